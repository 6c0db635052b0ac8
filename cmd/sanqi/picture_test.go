package main

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"sanqi/rules/gomoku/picture"
)

const picturedBoard = "x......../........./...o...../........./....x..../........./........./........./........."

var pictureBounds = image.Rect(0, 0, 300, 360)

// drawBoard draws picturedBoard on a ground. At says which of its pixels each of img's shows.
func drawBoard(img draw.Image, ground color.Color, at func(x, y int) (int, int)) draw.Image {
	const cell = 30
	for i := range img.Bounds().Dx() * img.Bounds().Dy() {
		toX, toY := i%img.Bounds().Dx(), i/img.Bounds().Dx()
		x, y := at(toX, toY)
		col, row := (x+cell/2)/cell-1, (y+cell/2)/cell-1
		dx, dy := x-(col+1)*cell, y-(row+1)*cell
		paint := ground
		if min(x, y) >= cell && max(x, y) <= 9*cell && dx*dy == 0 {
			paint = color.Black
		}
		if min(col, row) >= 0 && max(col, row) < 9 && dx*dx+dy*dy < 13*13 {
			if stone, ok := map[byte]color.Color{'x': color.Black, 'o': color.White}[picturedBoard[row*10+col]]; ok {
				paint = stone
			}
		}
		img.Set(toX, toY, paint)
	}
	return img
}

var wood = color.RGBA{210, 170, 100, 255}

func asDrawn(x, y int) (int, int) { return x, y }

func asPNG(img image.Image) string {
	var file strings.Builder
	_ = png.Encode(&file, img) // a Builder takes everything
	return file.String()
}

func tiff(orientation byte) string {
	return "II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(orientation) + "\x00\x00\x00"
}

func asTurnedPNG(img image.Image, orientation byte) string {
	const header = 33
	file, data := asPNG(img), "eXIf"+tiff(orientation)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(data)-4)), data...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE([]byte(data)))
	return file[:header] + string(chunk) + file[header:]
}

func asJPEG(img image.Image, orientation byte) string {
	var file strings.Builder
	_ = jpeg.Encode(&file, img, nil) // a Builder takes everything
	exif := "Exif\x00\x00" + tiff(orientation)
	return "\xff\xd8\xff\xe1\x00" + string(byte(len(exif)+2)) + exif + file.String()[2:]
}

func TestPictureReadsEveryKindOfFile(t *testing.T) {
	const right, bottom = 299, 359
	sideways := image.Rect(0, 0, bottom+1, right+1)
	for name, file := range map[string]string{
		"colour":       asPNG(drawBoard(image.NewRGBA(pictureBounds), wood, asDrawn)),
		"16 bits":      asPNG(drawBoard(image.NewRGBA64(pictureBounds), wood, asDrawn)),
		"grey":         asPNG(drawBoard(image.NewGray(pictureBounds), wood, asDrawn)),
		"paletted":     asPNG(drawBoard(image.NewPaletted(pictureBounds, palette.WebSafe), wood, asDrawn)),
		"transparent":  asPNG(drawBoard(image.NewNRGBA(pictureBounds), color.Transparent, asDrawn)),
		"JPEG":         asJPEG(drawBoard(image.NewRGBA(pictureBounds), wood, asDrawn), 1),
		"mirrored":     asJPEG(drawBoard(image.NewRGBA(pictureBounds), wood, func(x, y int) (int, int) { return right - x, y }), 2),
		"upside down":  asJPEG(drawBoard(image.NewRGBA(pictureBounds), wood, func(x, y int) (int, int) { return right - x, bottom - y }), 3),
		"on its left":  asJPEG(drawBoard(image.NewRGBA(sideways), wood, func(x, y int) (int, int) { return right - y, x }), 6),
		"turned PNG":   asTurnedPNG(drawBoard(image.NewRGBA(sideways), wood, func(x, y int) (int, int) { return right - y, x }), 6),
		"on its right": asJPEG(drawBoard(image.NewRGBA(sideways), wood, func(x, y int) (int, int) { return y, bottom - x }), 8),
	} {
		stdout, stderr, status := sanqi(file, "picture", "gomoku", "-")
		if stdout != picturedBoard+" o\n" || stderr != "" || status != exitDone {
			t.Errorf("%s: status %d, stdout %q, stderr %q", name, status, stdout, stderr)
		}
	}
}

func TestPictureNamesThePointsThatItCannotSee(t *testing.T) {
	img := drawBoard(image.NewRGBA(pictureBounds), wood, asDrawn)
	draw.Draw(img, image.Rect(165, 195, 255, 225), image.NewUniform(color.RGBA{0, 90, 200, 255}), image.Point{}, draw.Src)
	stdout, stderr, status := sanqi(asPNG(img), "picture", "gomoku")
	if status != exitBadInput || !strings.Contains(stderr, "f3 g3 h3") || !strings.HasPrefix(stdout, picturedBoard[:50]) {
		t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
}

func TestPictureRefusesWhatItCannotRead(t *testing.T) {
	blank := asPNG(image.NewGray(pictureBounds))
	huge := []byte(blank[:33]) // only the header
	binary.BigEndian.PutUint32(huge[16:], 30_000)
	binary.BigEndian.PutUint32(huge[20:], 20_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for _, c := range []struct{ file, want string }{
		{"", "not a whole PNG or JPEG"},
		{"h8 h9", "not a whole PNG or JPEG"},
		{blank[:len(blank)/2], "not a whole PNG or JPEG"},
		{asJPEG(image.NewGray(pictureBounds), 1)[:700], "not a whole PNG or JPEG"},
		{blank, "No board"},
		{string(huge), "50 megapixels"},
		{blank + strings.Repeat(" ", picture.MaxBytes), "32 MB"},
	} {
		if stdout, stderr, status := sanqi(c.file, "picture", "gomoku"); status != exitBadInput || stdout != "" || !strings.Contains(stderr, c.want) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("want %q: status %d, stdout %q, stderr %q", c.want, status, stdout, stderr)
		}
	}
}

func FuzzOrientation(f *testing.F) {
	f.Add([]byte(asJPEG(image.NewGray(image.Rect(0, 0, 1, 1)), 6)[2:]))
	f.Fuzz(func(t *testing.T, segments []byte) {
		turned := upright(image.NewRGBA(image.Rect(0, 0, 2, 3)), orientation(exif(append([]byte("\xff\xd8"), segments...))))
		if len(turned.Pix) != 2*3*4 {
			t.Errorf("it became %v", turned.Rect)
		}
	})
}

package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // likewise

	"sanqi/rules/diag"
	"sanqi/rules/gomoku/picture"
)

// decodePicture returns a PNG or a JPEG, the right way up. It refuses a large one by its header.
func decodePicture(file []byte) (*image.RGBA, error) {
	if len(file) > picture.MaxBytes {
		return nil, diag.New("terminal.picture.too-long", picture.MaxBytes>>20)
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, diag.New("terminal.picture.unreadable")
	}
	if int64(header.Width)*int64(header.Height) > picture.MaxPixels {
		return nil, diag.New("terminal.picture.too-large", header.Width, header.Height, picture.MaxPixels/1_000_000)
	}
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, diag.New("terminal.picture.unreadable")
	}
	img, isRGBA := decoded.(*image.RGBA)
	if !isRGBA {
		img = image.NewRGBA(decoded.Bounds())
		draw.Draw(img, img.Rect, decoded, img.Rect.Min, draw.Src)
	}
	if format == "png" {
		return upright(img, orientation(pngExif(file))), nil
	}
	return upright(img, orientation(exif(file))), nil
}

// pngExif returns a PNG's Exif data, or nil.
func pngExif(png []byte) []byte {
	const signature, wrapping = 8, 12 // a chunk has a length, a name and a checksum
	for rest := png[signature:]; len(rest) >= wrapping; {
		end := wrapping + int64(binary.BigEndian.Uint32(rest))
		if end > int64(len(rest)) {
			break
		}
		if string(rest[4:8]) == "eXIf" {
			return rest[8 : end-4]
		}
		rest = rest[end:]
	}
	return nil
}

// exif returns a JPEG's Exif data, or nil.
func exif(jpeg []byte) []byte {
	const app1, startOfScan = 0xe1, 0xda
	for rest := jpeg[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if data, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == app1 {
			return data
		}
		rest = rest[end:]
	}
	return nil
}

// orientation returns that tag of some Exif data, or 0.
func orientation(exif []byte) int {
	const tag, entrySize = 0x0112, 12
	if len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	first := int64(order.Uint32(exif[4:])) + 2
	if first > int64(len(exif)) {
		return 0
	}
	entries := exif[first:]
	for n := order.Uint16(exif[first-2:]); n > 0 && len(entries) >= entrySize; n-- {
		if order.Uint16(entries) == tag {
			return int(order.Uint16(entries[8:]))
		}
		entries = entries[entrySize:]
	}
	return 0
}

// upright turns and mirrors a picture as an Exif orientation asks.
func upright(img *image.RGBA, orientation int) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return img
	}
	turn := [...]struct{ flipX, flipY, swap bool }{
		2: {flipX: true},
		3: {flipX: true, flipY: true},
		4: {flipY: true},
		5: {swap: true},
		6: {flipY: true, swap: true},
		7: {flipX: true, flipY: true, swap: true},
		8: {flipX: true, swap: true},
	}[orientation]
	width, height := img.Rect.Dx(), img.Rect.Dy()
	bounds := img.Rect
	if turn.swap {
		bounds = image.Rect(0, 0, height, width)
	}
	turned := image.NewRGBA(bounds)
	for y := range height {
		for x := range width {
			to := image.Pt(x, y)
			if turn.flipX {
				to.X = width - 1 - x
			}
			if turn.flipY {
				to.Y = height - 1 - y
			}
			if turn.swap {
				to.X, to.Y = to.Y, to.X
			}
			turned.SetRGBA(to.X, to.Y, img.RGBAAt(x, y))
		}
	}
	return turned
}

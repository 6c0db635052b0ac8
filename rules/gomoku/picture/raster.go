package picture

import "image"

// A raster is an opaque copy of part of a picture, shrunk by a whole factor.
type raster struct {
	origin        image.Point // in the picture
	factor        int
	width, height int
	pixels        []pixel
}

type pixel struct{ light, red, blue uint8 }

// newRaster averages squares of factor×factor pixels. What is transparent
// gets the colour of wood, on which both black and white show.
func newRaster(img *image.RGBA, part image.Rectangle, factor int) *raster {
	part = part.Add(img.Rect.Min).Intersect(img.Rect)
	r := &raster{origin: part.Min.Sub(img.Rect.Min), factor: factor, width: part.Dx() / factor, height: part.Dy() / factor}
	r.pixels = make([]pixel, r.width*r.height)
	sums := make([]rgbaSum, r.width)
	perPixel := 1 / float32(factor*factor)
	for y := range r.height {
		clear(sums)
		for dy := range factor {
			addRow(sums, img.Pix[img.PixOffset(part.Min.X, part.Min.Y+y*factor+dy):], factor)
		}
		row := r.pixels[y*r.width:]
		for x, sum := range sums {
			row[x] = sum.mean(perPixel)
		}
	}
	return r
}

type rgbaSum struct{ red, green, blue, alpha int32 }

func addRow(sums []rgbaSum, row []uint8, factor int) {
	for x := range sums {
		s := sums[x]
		for range factor {
			p := row[:4]
			s = rgbaSum{s.red + int32(p[0]), s.green + int32(p[1]), s.blue + int32(p[2]), s.alpha + int32(p[3])}
			row = row[4:]
		}
		sums[x] = s
	}
}

func (s rgbaSum) mean(perPixel float32) pixel {
	red, green, blue := int32(float32(s.red)*perPixel), int32(float32(s.green)*perPixel), int32(float32(s.blue)*perPixel)
	if wood := 255 - int32(float32(s.alpha)*perPixel); wood > 1 {
		red, green, blue = min(red+wood*3/4, 255), min(green+wood*5/8, 255), min(blue+wood*3/8, 255)
	}
	light := (77*red + 150*green + 29*blue) >> 8
	return pixel{uint8(light), uint8(128 + (red-light)>>1), uint8(128 + (blue-light)>>1)}
}

// erase blanks a part of the picture.
func (r *raster) erase(part image.Rectangle) {
	part = part.Sub(r.origin)
	part = image.Rectangle{Min: part.Min.Div(r.factor), Max: part.Max.Div(r.factor)}.Intersect(image.Rect(0, 0, r.width, r.height))
	for y := part.Min.Y; y < part.Max.Y; y++ {
		clear(r.pixels[y*r.width:][part.Min.X:part.Max.X])
	}
}

// place returns where a spot of the picture lies among the raster's pixels.
func (r *raster) place(s Spot) Spot {
	scale := 1 / float64(r.factor)
	return Spot{(s.X-float64(r.origin.X))*scale - 0.5, (s.Y-float64(r.origin.Y))*scale - 0.5}
}

// holds reports whether a place is inside r.
func (r *raster) holds(at Spot) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < float64(r.width-1) && at.Y < float64(r.height-1)
}

// colourAt blends the four pixels round a place. Beyond its edges a raster goes on as it ends.
func (r *raster) colourAt(at Spot) colour {
	if !r.holds(at) {
		if r.width < 2 || r.height < 2 {
			return colour{}
		}
		at = Spot{within(at.X, float64(r.width)-1.001), within(at.Y, float64(r.height)-1.001)}
	}
	x, y := int(at.X), int(at.Y)
	right, down := int32((at.X-float64(x))*64), int32((at.Y-float64(y))*64)
	i := y*r.width + x
	a, b, c, d := r.pixels[i], r.pixels[i+1], r.pixels[i+r.width], r.pixels[i+r.width+1]
	blend := func(a, b, c, d uint8) float64 {
		top, bottom := int32(a)*(64-right)+int32(b)*right, int32(c)*(64-right)+int32(d)*right
		return float64(top*(64-down)+bottom*down) / (64 * 64)
	}
	return colour{
		blend(a.light, b.light, c.light, d.light),
		blend(a.red, b.red, c.red, d.red) - 128,
		blend(a.blue, b.blue, c.blue, d.blue) - 128,
	}
}

// within returns the number from 0 to most that is nearest to v, and 0 for NaN.
func within(v, most float64) float64 {
	if v > 0 {
		return min(v, most)
	}
	return 0
}

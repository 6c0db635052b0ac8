package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"
)

// An rgb is a paint.
type rgb [3]float64

func grey(v float64) rgb { return rgb{v, v, v} }

func (c rgb) mix(d rgb, part float64) rgb {
	return rgb{c[0] + (d[0]-c[0])*part, c[1] + (d[1]-c[1])*part, c[2] + (d[2]-c[2])*part}
}

func (c rgb) light() float64 { return 0.3*c[0] + 0.59*c[1] + 0.11*c[2] }

// opposite returns black or white, whichever shows better on c.
func (c rgb) opposite() rgb {
	if c.light() > 120 {
		return grey(10)
	}
	return grey(245)
}

// A canvas draws shapes with smooth edges.
type canvas struct{ *image.RGBA }

func newCanvas(width, height int) canvas {
	return canvas{image.NewRGBA(image.Rect(0, 0, width, height))}
}

// paint lays a colour on each pixel between two corners, as opaquely as shade says.
func (c canvas) paint(from, to Spot, shade func(Spot) (rgb, float64)) {
	box := image.Rect(int(from.X-1), int(from.Y-1), int(to.X+2), int(to.Y+2)).Intersect(c.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if paint, opacity := shade(Spot{float64(x) + 0.5, float64(y) + 0.5}); opacity > 0 {
				pixel := c.Pix[c.PixOffset(x, y):]
				for i := range paint {
					pixel[i] = uint8(within(float64(pixel[i])+(paint[i]-float64(pixel[i]))*min(opacity, 1)+0.5, 255))
				}
				pixel[3] = 255
			}
		}
	}
}

func (c canvas) box(from, to Spot, paint rgb) {
	c.paint(from, to, func(s Spot) (rgb, float64) {
		across := min(s.X+0.5, to.X) - max(s.X-0.5, from.X)
		return paint, max(across, 0) * (min(s.Y+0.5, to.Y) - max(s.Y-0.5, from.Y))
	})
}

// frame draws the four sides of a box.
func (c canvas) frame(from, to Spot, width float64, paint rgb) {
	half, a, b := Spot{width / 2, width / 2}, Spot{to.X, from.Y}, Spot{from.X, to.Y}
	for _, side := range [][2]Spot{{from, a}, {from, b}, {a, to}, {b, to}} {
		c.box(side[0].minus(half), side[1].plus(half), paint)
	}
}

// round paints within a radius of a centre. Shade is given the way from there.
func (c canvas) round(centre Spot, radius float64, shade func(Spot) (rgb, float64)) {
	reach := Spot{radius, radius}
	c.paint(centre.minus(reach), centre.plus(reach), func(s Spot) (rgb, float64) {
		paint, opacity := shade(s.minus(centre))
		return paint, opacity * within(radius+0.5-s.minus(centre).length(), 1)
	})
}

func (c canvas) disc(centre Spot, radius float64, paint rgb) {
	c.round(centre, radius, func(Spot) (rgb, float64) { return paint, 1 })
}

func (c canvas) ring(centre Spot, radius, width float64, paint rgb) {
	c.round(centre, radius, func(s Spot) (rgb, float64) { return paint, within(s.length()-radius+width+0.5, 1) })
}

// glow fades out from a radius to a greater one.
func (c canvas) glow(centre Spot, from, to float64, paint rgb, opacity float64) {
	c.round(centre, to, func(s Spot) (rgb, float64) { return paint, opacity * within((to-s.length())/(to-from), 1) })
}

// stroke joins some spots, which are measured from a centre in a unit.
func (c canvas) stroke(centre Spot, unit, width float64, paint rgb, spots ...Spot) {
	for i := range len(spots) - 1 {
		a, b := centre.step(spots[i], unit), centre.step(spots[i+1], unit)
		way := b.minus(a)
		c.paint(Spot{min(a.X, b.X) - width, min(a.Y, b.Y) - width}, Spot{max(a.X, b.X) + width, max(a.Y, b.Y) + width}, func(s Spot) (rgb, float64) {
			nearest := a.step(way, within(s.minus(a).dot(way)/way.dot(way), 1))
			return paint, min(width/2+0.5-s.minus(nearest).length(), width)
		})
	}
}

func (c canvas) cross(centre Spot, reach, width float64, paint rgb) {
	c.stroke(centre, reach, width, paint, quarters[0], quarters[2])
	c.stroke(centre, reach, width, paint, quarters[1], quarters[3])
}

// digits are strokes between the keys of a telephone.
var digits = [10]string{"13971", "428", "136479", "135697", "14639", "3146987", "317964", "138", "4139746", "641397"}

// write centres some digits on a spot.
func (c canvas) write(centre Spot, height float64, paint rgb, text string) {
	for i, digit := range text {
		var spots []Spot
		for _, key := range digits[digit-'0'] {
			spots = append(spots, Spot{float64((key-'1')%3-1) * 0.24, float64((key-'1')/3-1) * 0.45})
		}
		c.stroke(centre.step(right, (float64(i)-float64(len(text)-1)/2)*height*0.75), height, height/7, paint, spots...)
	}
}

// shrunk returns c at a smaller scale.
func (c canvas) shrunk(scale float64) canvas {
	const samples = 4
	small := newCanvas(int(float64(c.Rect.Dx())*scale), int(float64(c.Rect.Dy())*scale))
	small.paint(Spot{}, Spot{1e5, 1e5}, func(s Spot) (rgb, float64) {
		var mean rgb
		for i := range samples * samples {
			at := s.plus(Spot{(float64(i%samples)+0.5)/samples - 0.5, (float64(i/samples)+0.5)/samples - 0.5})
			mean = mean.mix(c.colour(at.times(1/scale)), 1/float64(i+1))
		}
		return mean, 1
	})
	return small
}

func (c canvas) colour(s Spot) rgb {
	p := c.RGBAAt(int(s.X), int(s.Y))
	return rgb{float64(p.R), float64(p.G), float64(p.B)}
}

// compressed returns what a JPEG keeps of c.
func (c canvas) compressed(quality int) canvas {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, c.RGBA, &jpeg.Options{Quality: quality}); err != nil {
		panic(err)
	}
	decoded, err := jpeg.Decode(&file)
	if err != nil {
		panic(err)
	}
	out := newCanvas(c.Rect.Dx(), c.Rect.Dy())
	draw.Draw(out.RGBA, out.Rect, decoded, image.Point{}, draw.Src)
	return out
}

// grain is a smooth noise from -1 to 1.
func grain(x, y float64) float64 {
	return (math.Sin(x*0.9+3*math.Sin(y*0.011+x*0.07)) + math.Sin(x*0.23+2*math.Sin(y*0.02)) + math.Sin(x*2.1+y*0.05)) / 3
}

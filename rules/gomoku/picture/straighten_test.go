package picture

import (
	"image"
	"image/color"
	"testing"

	"sanqi/rules/game"
)

func TestAStraightenedPointLiesInTheMiddleOfItsCell(t *testing.T) {
	g := Grid{9, [4]Spot{{60, 30}, {250, 50}, {290, 270}, {10, 240}}}
	img, red := image.NewRGBA(image.Rect(0, 0, 300, 300)), color.RGBA{255, 0, 0, 255}
	spot := g.At(game.Point{Col: 6, Row: 1})
	for i := range 25 {
		img.SetRGBA(int(spot.X)-2+i%5, int(spot.Y)-2+i/5, red)
	}
	straight := Straighten(img, g, 20)
	if got := straight.RGBAAt(6*20+10, 7*20+10); got != red || straight.Rect.Dx() != 180 {
		t.Errorf("g2 is %v, in a picture of %v", got, straight.Rect)
	}
	if got := straight.RGBAAt(0, 179); got != (color.RGBA{A: 255}) {
		t.Errorf("outside the picture it is %v", got)
	}
}

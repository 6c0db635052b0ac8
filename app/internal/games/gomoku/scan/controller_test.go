package scan

import (
	"errors"
	"image"
	"image/color"
	"math"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/screentest"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/picture"
)

func TestMain(m *testing.M) {
	screentest.AddMessages("../..")
	m.Run()
}

type fakeFile struct {
	bytes   int
	size    image.Point
	pixels  *image.RGBA
	decoded bool
}

func (f *fakeFile) Size() int { return f.bytes }

func (f *fakeFile) Pixels(_ int, check func(width, height int) error) (*image.RGBA, error) {
	if err := check(f.size.X, f.size.Y); err != nil {
		return nil, err
	}
	f.decoded = true
	return f.pixels, nil
}

const stones = "........./........./......o../........./....x..../...x...../........./........./........."

// drawn returns a picture of the stones, with cells of 40 pixels and the first point at 60, 60.
func drawn() *fakeFile {
	b, _, _ := gomoku.ParsePosition(stones)
	img := image.NewRGBA(image.Rect(0, 0, 440, 440))
	for i := range 440 * 440 {
		x, y := i%440, i/440
		shade := color.RGBA{220, 180, 110, 255}
		if min(x, y) >= 60 && max(x, y) <= 380 && (x%40 == 20 || y%40 == 20) {
			shade = color.RGBA{60, 40, 20, 255}
		}
		p := game.Point{Col: x/40 - 1, Row: 9 - y/40}
		if b.Contains(p) && b.At(p) != gomoku.Empty && math.Hypot(float64(x%40-20), float64(y%40-20)) < 18 {
			shade = map[gomoku.Stone]color.RGBA{gomoku.Black: {10, 10, 10, 255}, gomoku.White: {250, 250, 250, 255}}[b.At(p)]
		}
		img.SetRGBA(x, y, shade)
	}
	return &fakeFile{size: img.Rect.Size(), pixels: img}
}

func blank() *fakeFile {
	return &fakeFile{size: image.Pt(440, 440), pixels: image.NewRGBA(image.Rect(0, 0, 440, 440))}
}

func visit() *Controller { return NewController(func(*image.RGBA) string { return "data:," }) }

func opened(t *testing.T, file File) (*Controller, screentest.View) {
	nav.UseMemory("#/gomoku/picture?for=/gomoku/new")
	s := &Screen{Visit: page.Visit{L: i18n.English, Game: &page.Game{Rules: gomoku.Definition()}, Route: nav.Current()}, c: visit()}
	s.c.Open(file)
	return s.c, screentest.Of(t, s.Render)
}

func TestAPictureGivesItsPositionToTheScreenThatWantedIt(t *testing.T) {
	_, v := opened(t, drawn())
	v.WantPiece("g7", "o")
	v.WantContains(".scan-findings", "Black 2, White 1 · White to move")
	v.WantCount(`[data-notice="warning"]`, 0)
	v.WantAttr(".primary", "href", nav.To("/gomoku/new").With("p", stones).String())
}

func TestTapsGoRoundAndOutlastAReload(t *testing.T) {
	c, v := opened(t, drawn())
	a1 := screentest.Point("a1")
	c.result.Unsure = []game.Point{a1}
	v.WantCount(".unsure", 1)
	for _, want := range []string{"x", "o", ".", "x"} {
		c.Correct(a1)
		v.WantPiece("a1", want)
	}
	v.WantCount(".unsure", 0)
	v.WantText(`[data-notice="warning"]`, i18n.English.T("scan.uneven"))
	c.SwapColours()
	v.WantPiece("g7", "x")
	if again := visit().result; again.String() != c.result.String() {
		t.Errorf("after a reload it is %v", again)
	}
}

func TestTwoFivesCanOnlyBeJudged(t *testing.T) {
	c, v := opened(t, drawn())
	c.result.Stones = "xxxxx..../ooooo...." + stones[19:]
	v.WantCount(`[data-action="analyse"], [data-action="play-from-here"]`, 0)
	v.WantCount(`[data-action="judge"]`, 1)
	v.WantText(".scan-findings > p", "9 × 9 · Black 7, White 6")
}

func TestTooLargeOrSmallAPictureIsRefusedUndecodedAndNothingIsLost(t *testing.T) {
	for key, file := range map[string]*fakeFile{
		"scan.too-long":  {bytes: picture.MaxBytes + 1},
		"scan.too-large": {size: image.Pt(10_000, 10_000)},
		"scan.too-small": {size: image.Pt(3000, 2)},
	} {
		c, v := opened(t, drawn())
		c.Open(file)
		if file.decoded || !errors.Is(c.problem, diag.New(key)) {
			t.Errorf("%s: decoded is %v, and the problem %v", key, file.decoded, c.problem)
		}
		v.WantPiece("g7", "o")
	}
}

func TestWithoutAGridTheUserPlacesTheCorners(t *testing.T) {
	c, v := opened(t, blank())
	v.WantText(`[data-notice="warning"]`, i18n.English.T("scan.not-found"))
	c.corners.pixels, c.corners.Size = drawn().pixels, 9
	for _, to := range []picture.Spot{{X: 62, Y: 59}, {X: 378, Y: 61}, {X: 381, Y: 382}, {X: 59, Y: 379}} {
		c.corners.grab(to)
		from := c.corners.Corners[c.corners.held]
		c.corners.move(to.X-from.X, to.Y-from.Y)
	}
	c.ReadAtCorners()
	c.ReadAtCorners()
	v.WantAttr(".scan", "data-position", stones)
}

func TestACornerStaysInThePictureAndTheGridNeverFolds(t *testing.T) {
	c := corners{Grid: middleGrid(image.Pt(100, 100)), pixels: image.NewRGBA(image.Rect(0, 0, 100, 100))}
	c.move(-50, -50)
	c.move(95, 95)
	if c.Corners[0] != (picture.Spot{}) {
		t.Errorf("the corner is at %v", c.Corners[0])
	}
}

func TestCancellingTheCornersKeepsTheCorrections(t *testing.T) {
	c, v := opened(t, drawn())
	c.Correct(screentest.Point("a1"))
	c.PlaceCorners()
	c.corners.move(30, 30)
	c.CancelCorners()
	v.WantPiece("a1", "x")
}

func TestAPictureWithoutABoardLosesNoCorrection(t *testing.T) {
	c, v := opened(t, drawn())
	c.Correct(screentest.Point("a1"))
	c.Open(blank())
	v.WantText(`[data-notice="warning"]`, i18n.English.T("scan.not-found"))
	c.CancelCorners()
	v.WantPiece("a1", "x")
	c.PlaceCorners()
	c.ReadAtCorners()
	v.WantAttr(".scan", "data-position", stones)
}

func TestManyUnsurePointsLeadToTheCorners(t *testing.T) {
	c, v := opened(t, drawn())
	for count, key := range map[int]string{9: "scan.unsure", 10: "scan.many-unsure"} {
		c.result.Unsure = make([]game.Point, count)
		v.WantText(`[data-notice="warning"]`, i18n.English.T(key, count))
	}
}

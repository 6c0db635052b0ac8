package picture

import (
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

var (
	firstSeed = flag.Uint64("picture.seed", 0, "the first seed of the scenes")
	scenes    = flag.Int("picture.scenes", 8, "how many scenes to try in each way")
)

// A score counts how the readings of some pictures came out.
type score struct{ exact, unsure, notFound, wrong int }

// try reads the scenes after a change, which may also give the grid.
func try(t *testing.T, change func(*scene) (canvas, Grid)) score {
	var total score
	for i := range *scenes {
		seed := *firstSeed + uint64(i)
		s := newScene(seed)
		c, g := change(s)
		if g.Size == 0 {
			g, _ = Find(c.RGBA)
		}
		switch r := Read(c.RGBA, g); {
		case g.Size == 0:
			total.notFound++
		case !r.Sure():
			total.unsure++
		case r.Board == s.board:
			total.exact++
		default:
			total.wrong++
			t.Errorf("scene %d is surely\n%v, but shows\n%v", seed, &r.Board, &s.board)
		}
	}
	t.Logf("%+v", total)
	return total
}

func unaided(change func(*scene) canvas) func(*scene) (canvas, Grid) {
	return func(s *scene) (canvas, Grid) { return change(s), Grid{} }
}

func TestMostScenesAreReadAndNoneWrongly(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*scene) (canvas, Grid)
		least  float64
	}{
		"clean":        {unaided(func(s *scene) canvas { return s.canvas }), 0.85},
		"chatted":      {unaided((*scene).chatted), 0.7},
		"photographed": {(*scene).photographed, 0.8},
	} {
		t.Run(name, func(t *testing.T) {
			if got := try(t, c.change); float64(got.exact) < c.least*float64(*scenes) {
				t.Errorf("too few are exact: %+v", got)
			}
		})
	}
}

func TestASpoiltBoardIsNeverSure(t *testing.T) {
	for name, spoil := range map[string]func(*scene) canvas{
		"covered": (*scene).covered,
		"cropped": (*scene).cropped,
		"doubled": (*scene).doubled,
	} {
		t.Run(name, func(t *testing.T) {
			if got := try(t, unaided(spoil)); got.exact > 0 {
				t.Errorf("some are sure: %+v", got)
			}
		})
	}
}

// plainScene returns a few flat stones on wood, with cells of a size.
func plainScene(width, height int, cell float64) *scene {
	s := &scene{Rand: rand.New(rand.NewPCG(1, 1)), canvas: newCanvas(width, height), board: gomoku.NewBoard(15)}
	s.cell, s.radius, s.ground = Spot{cell, cell}, 0.45, rgb{220, 180, 100}
	s.stones[gomoku.White] = grey(250)
	for i, q := range quarters {
		s.grid.Corners[i] = Spot{float64(width) / 2, float64(height) / 2}.step(q, 7*cell)
	}
	s.grid.Size = 15
	for i := range 30 {
		p := game.Point{Col: i % 15, Row: i * 7 % 13}
		s.board.Set(p, gomoku.StoneOf(s.board.Turn()))
		s.moves = append(s.moves, p)
	}
	s.drawFurniture()
	s.drawBoard()
	s.drawStones()
	return s
}

func TestAStoneThatIsOnlyPointedAtIsUnsure(t *testing.T) {
	for _, paint := range []rgb{grey(0), grey(250)} {
		s, p := plainScene(500, 500, 30), game.Point{Col: 7, Row: 13}
		s.round(s.grid.At(p), 13.5, func(Spot) (rgb, float64) { return paint, 0.5 })
		if r := Read(s.RGBA, s.grid); !slices.Equal(r.Unsure, []game.Point{p}) {
			t.Errorf("for %v the unsure points are %v", paint, r.Unsure)
		}
	}
}

func TestAGridThatIsPartOfTheBoardIsDoubtful(t *testing.T) {
	s := plainScene(500, 500, 30)
	if r := Read(s.RGBA, s.grid); !r.Sure() || r.Board != s.board {
		t.Errorf("the whole is read as %+v", r)
	}
	for _, corner := range []Spot{{0, 0}, {1, 1}, {2, 0}, {0.5, 0.5}} {
		if r := Read(s.RGBA, s.grid.part(corner, 13)); r.Sure() {
			t.Errorf("the part at %v is sure", corner)
		}
	}
}

func TestLinesThatRunOnToAFrameAreDoubtful(t *testing.T) {
	s := plainScene(600, 600, 30)
	framed := s.grid.part(Spot{-1, -1}, 17)
	s.box(Spot{}, Spot{600, 600}, grey(110))
	s.box(framed.Corners[0], framed.Corners[2], s.ground)
	for i := range 16 {
		s.frame(framed.Corners[0], framed.Corners[2].step(right, -30*float64(i)), 2, grey(0))
		s.frame(framed.Corners[0], framed.Corners[2].step(down, -30*float64(i)), 2, grey(0))
	}
	s.drawStones()
	if r := Read(s.RGBA, framed); !r.Doubtful {
		t.Errorf("it is surely %v", &r.Board)
	}
}

func TestLargeStarPointsAreNoStones(t *testing.T) {
	s := plainScene(600, 600, 36)
	s.drawBoard()
	for _, p := range square(3) {
		s.disc(s.grid.view().at(Spot{3, 3}.step(p, 4)), 8.5, grey(0))
	}
	if r := Read(s.RGBA, s.grid); !r.Sure() || r.Board != gomoku.NewBoard(15) {
		t.Errorf("it is read as %v, unsure of %v", &r.Board, r.Unsure)
	}
}

func TestSmallBlurredScenesAreNotMisread(t *testing.T) {
	for seed, what := range map[uint64]string{
		1078: "crosses on paper",
		1082: "a numbered stone in a corner",
		1192: "a margin of one cell",
		5203: "labels on paper",
		6030: "16 empty cells a side",
		6117: "a label that has nearly White's colour",
		6147: "a label in a cell",
	} {
		s := newScene(seed)
		img := s.chatted().RGBA
		g, _ := Find(img)
		if r := Read(img, g); r.Sure() && r.Board != s.board {
			t.Errorf("with %s it is surely %v", what, &r.Board)
		}
	}
}

func TestNoiseAndWildGridsAreNeverSure(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	wild := []float64{0, 1e-300, -1e9, 1e150, math.Inf(1), math.NaN()}
	for i := range 120 {
		side := func() int { return random.IntN(1 << random.IntN(9)) }
		img := image.NewRGBA(image.Rect(0, 0, side(), side()).Add(image.Pt(side(), -side())))
		for j := range img.Pix {
			img.Pix[j] = uint8(random.Uint32())
		}
		g := Grid{Size: 5 + random.IntN(18)}
		for j, q := range quarters {
			g.Corners[j] = Spot{50, 50}.step(q, math.Pow(10, 4*random.Float64()-1))
		}
		if i%3 == 0 {
			g.Corners[2] = Spot{wild[i/3%len(wild)], wild[i/3%len(wild)]}
		}
		found, _ := Find(img)
		for _, grid := range []Grid{g, found} {
			if r := Read(img, grid); r.Sure() {
				t.Errorf("%v in noise of %v is sure", grid, img.Rect)
			}
		}
	}
}

func BenchmarkPhoneScreenshot(b *testing.B) {
	s := plainScene(1290, 2796, 80)
	for b.Loop() {
		g, _ := Find(s.RGBA)
		if r := Read(s.RGBA, g); !r.Sure() || r.Board != s.board {
			b.Fatalf("it is read as %+v", r)
		}
	}
}

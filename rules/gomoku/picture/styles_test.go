package picture

import (
	"image"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A sketch is a board of plain lines, to which a test adds one thing.
type sketch struct {
	canvas
	grid  Grid
	board gomoku.Board
}

const sketchCell = 26

var wood, black, white = rgb{220, 180, 100}, grey(10), grey(250)

func newSketch(size int, ground rgb) *sketch {
	side := (size + 3) * sketchCell
	s := &sketch{canvas: newCanvas(side, side), grid: Grid{Size: size}, board: gomoku.NewBoard(size)}
	middle := Spot{float64(side) / 2, float64(side) / 2}
	for i, q := range quarters {
		s.grid.Corners[i] = middle.step(q, float64(size-1)*sketchCell/2)
	}
	s.box(Spot{}, middle.times(2), ground)
	s.drawLines()
	return s
}

func (s *sketch) drawLines() {
	first, last := s.grid.Corners[0].minus(Spot{1, 1}), s.grid.Corners[2].plus(Spot{1, 1})
	for i := range s.grid.Size {
		offset := float64(i * sketchCell)
		s.box(first.step(right, offset), Spot{first.X + offset + 2, last.Y}, black)
		s.box(first.step(down, offset), Spot{last.X, first.Y + offset + 2}, black)
	}
}

// play scatters stones of each colour in turn, and returns where the last one is.
func (s *sketch) play(count int) (last Spot) {
	for i := range count {
		place := (i*37 + 4) % (s.grid.Size * s.grid.Size)
		p := game.Point{Col: place % s.grid.Size, Row: place / s.grid.Size}
		s.board.Set(p, gomoku.StoneOf(s.board.Turn()))
		last = s.grid.At(p)
		s.disc(last, 0.46*sketchCell, [2]rgb{black, white}[i%2])
	}
	return last
}

func (s *sketch) read() Reading {
	g, _ := Find(s.RGBA)
	return Read(s.RGBA, g)
}

func TestAwkwardStylesAreRead(t *testing.T) {
	for name, c := range map[string]struct {
		size   int
		ground rgb
		draw   func(*sketch)
	}{
		"a crowded small board":   {9, wood, func(s *sketch) { s.play(50) }},
		"white on nearly white":   {15, grey(240), func(s *sketch) { s.play(20) }},
		"a black ring on a white": {15, wood, func(s *sketch) { s.ring(s.play(20), 10, 3, black) }},
		"a frame close to the lines": {13, wood, func(s *sketch) {
			s.frame(s.grid.Corners[0].minus(Spot{5, 5}), s.grid.Corners[2].plus(Spot{5, 5}), 5, black)
			s.play(20)
		}},
		"lines that run half a cell on to the edges": {15, wood, func(s *sketch) {
			own := s.grid
			s.grid = own.part(Spot{-1, -1}, 17)
			s.drawLines()
			s.grid = own
			s.play(20)
			s.RGBA = s.SubImage(s.Rect.Inset(3 * sketchCell / 2)).(*image.RGBA)
		}},
		"lines that stop short of a frame": {13, wood, func(s *sketch) {
			own := s.grid
			s.grid = own.part(Spot{-1, -1}, 15)
			s.drawLines()
			s.frame(own.view().at(Spot{-0.75, -0.75}), own.view().at(Spot{12.75, 12.75}), 0.42*sketchCell, wood)
			s.grid = own
			s.play(20)
		}},
		"an empty board with star points": {11, wood, func(s *sketch) {
			for _, p := range square(2) {
				s.disc(s.grid.view().at(Spot{2, 2}.step(p, 6)), 3.5, black)
			}
		}},
	} {
		s := newSketch(c.size, c.ground)
		c.draw(s)
		if r := s.read(); !r.Sure() || r.Board != s.board {
			t.Errorf("%s is read as %v, unsure of %v, doubtful %v", name, &r.Board, r.Unsure, r.Doubtful)
		}
	}
}

func TestAChessBoardIsNoEmptyBoardOfNineLines(t *testing.T) {
	s := newSketch(9, grey(240))
	for _, p := range square(8) {
		if int(p.X+p.Y)%2 == 1 {
			s.box(s.grid.view().at(p), s.grid.view().at(p.plus(Spot{1, 1})), grey(205))
		}
	}
	s.drawLines()
	if r := s.read(); r.Sure() {
		t.Errorf("it is surely %v", &r.Board)
	}
}

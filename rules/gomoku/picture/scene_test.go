package picture

import (
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"strconv"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A scene is a screenshot of an imaginary app, which a seed chooses.
type scene struct {
	*rand.Rand
	canvas
	board gomoku.Board
	moves []game.Point
	grid  Grid

	cell         Spot
	play         layout
	signs        bool
	ground, line rgb
	wood         float64
	stones       [3]rgb
	radius       float64 // in cells
	gloss        float64
	outlined     bool
	shadowed     bool
	numbered     bool
}

func newScene(seed uint64) *scene {
	s := &scene{Rand: rand.New(rand.NewPCG(seed, 1))}
	s.chooseGame()
	s.chooseStyle()
	span := s.cell.times(float64(s.board.Size() - 1))
	room := pick(s, Spot{2.2, 2.2}, Spot{3, 16}, Spot{16, 5}, Spot{s.between(3, 12), s.between(3, 12)})
	s.canvas = newCanvas(int(span.X+room.X*s.cell.X), int(span.Y+room.Y*s.cell.Y))
	corner := Spot{s.between(1.1, room.X-1.1) * s.cell.X, s.between(1.1, room.Y-1.1) * s.cell.Y}
	s.grid = Grid{s.board.Size(), [4]Spot{corner, corner.step(right, span.X), corner.plus(span), corner.step(down, span.Y)}}
	s.drawFurniture()
	s.drawBoard()
	s.drawLabels()
	s.drawStones()
	return s
}

func (s *scene) between(least, most float64) float64 { return least + s.Float64()*(most-least) }
func (s *scene) oneIn(n int) bool                    { return s.IntN(n) == 0 }
func pick[T any](s *scene, choices ...T) T           { return choices[s.IntN(len(choices))] }

func (s *scene) anyColour(least, most float64) rgb {
	return rgb{s.between(least, most), s.between(least, most), s.between(least, most)}
}

// chooseGame scatters the stones, or lets them grow from one place as a game does.
func (s *scene) chooseGame() {
	size := pick(s, 15, 15, 15, 19, 19, gomoku.MinSize+s.IntN(gomoku.MaxSize-gomoku.MinSize+1))
	s.board = gomoku.NewBoard(size)
	count := pick(s, s.IntN(3), 3+s.IntN(20), 3+s.IntN(20), 20+s.IntN(50), 20+s.IntN(50), s.IntN(size*size*9/10))
	scattered := s.oneIn(3)
	for len(s.moves) < count {
		p := game.Point{Col: s.IntN(size), Row: s.IntN(size)}
		if len(s.moves) > 0 && !scattered {
			p = pick(s, s.moves...).Step(game.Point{Col: s.IntN(3) - 1, Row: s.IntN(3) - 1}, 1)
		}
		if s.board.Contains(p) && s.board.At(p) == gomoku.Empty {
			s.board.Set(p, gomoku.StoneOf(s.board.Turn()))
			s.moves = append(s.moves, p)
		}
	}
}

func (s *scene) chooseStyle() {
	side := s.between(20, 52)
	s.cell = Spot{side, side * pick(s, 1, 1, 1, s.between(0.93, 1.08))}
	s.stones = [3]rgb{gomoku.Black: grey(s.between(0, 45)), gomoku.White: grey(s.between(225, 255))}
	s.radius = pick(s, s.between(0.4, 0.5), s.between(0.4, 0.5), s.between(0.3, 0.4))
	s.gloss = pick(s, 0, s.between(0.2, 0.7))
	s.outlined, s.shadowed, s.numbered = s.oneIn(3), s.oneIn(3), s.oneIn(2)
	switch s.IntN(6) {
	case 0, 1:
		s.ground, s.wood = rgb{225, 180, 105}.mix(s.anyColour(60, 230), 0.25), pick(s, 0, s.between(3, 14))
	case 2:
		s.ground, s.outlined = s.anyColour(238, 255), true
	case 3:
		s.ground = s.anyColour(15, 65)
		s.outlined = s.outlined || s.ground.light() < s.stones[gomoku.Black].light()+25
	default:
		s.ground = s.anyColour(70, 215)
	}
	s.line = s.ground.mix(s.ground.opposite(), s.between(0.2, 1))
	if s.oneIn(5) {
		s.play, s.radius = inCells, min(s.radius, 0.46)
		s.signs = s.oneIn(3)
	}
	if s.oneIn(12) && len(s.moves)%2 == 1 && len(s.moves) > 1 { // only the counts say which colour began
		s.stones, s.outlined = [3]rgb{gomoku.Black: {215, 40, 40}, gomoku.White: {40, 100, 230}}, true
	}
}

// drawFurniture fills the screen with bars, text, portraits and a table.
func (s *scene) drawFurniture() {
	size := Spot{float64(s.Rect.Dx()), float64(s.Rect.Dy())}
	back := pick(s, grey(250), grey(25), s.anyColour(0, 255))
	s.box(Spot{}, size, back)
	for range s.IntN(16) {
		at := Spot{s.between(-50, size.X), s.between(-50, size.Y)}
		height := s.between(8, 20)
		switch s.IntN(4) {
		case 0:
			s.box(at, at.plus(Spot{s.between(40, size.X), s.between(20, 80)}), s.anyColour(0, 255))
		case 1:
			s.disc(at, height*1.5, pick(s, grey(0), grey(255), s.anyColour(0, 255)))
		case 2:
			for row := range 3 + s.IntN(10) {
				s.write(at.step(down, float64(row)*height*1.6), height, back.opposite(), strconv.Itoa(s.Int()))
			}
		default:
			for i := range 36 {
				corner := at.plus(Spot{float64(i%3) * height * 5, float64(i/3) * height * 2})
				s.frame(corner, corner.plus(Spot{height * 5, height * 2}), 1, grey(128))
			}
		}
	}
}

func (s *scene) drawBoard() {
	half := s.cell.times(0.5 * float64(s.play))
	first, last := s.grid.Corners[0].minus(half), s.grid.Corners[2].plus(half)
	margin := pick(s, 0.55, 1, s.between(0.6, 1.1))
	from, to := first.step(s.cell, -margin), last.step(s.cell, margin)
	slope := pick(s, 0, 0, s.between(0.05, 0.25))
	s.paint(from, to, func(at Spot) (rgb, float64) {
		shade := s.ground.mix(grey(0), slope*(at.X-from.X+at.Y-from.Y)/(to.X-from.X+to.Y-from.Y))
		if s.wood > 0 {
			shade = shade.mix(grey(0), s.wood*grain(at.X, at.Y)/200)
		}
		return shade, 1
	})
	width := pick(s, 1, 1, max(1, s.cell.X*s.between(0.02, 0.07)))
	snap := pick(s, func(v float64) float64 { return v }, func(v float64) float64 { return math.Round(v-width/2) + width/2 })
	overhang := s.cell.times(pick(s, 0, 0, 0, 0, 0.5) * float64(1-s.play))
	for i := range s.grid.Size + int(s.play) {
		x, y := snap(first.X+float64(i)*s.cell.X), snap(first.Y+float64(i)*s.cell.Y)
		s.box(Spot{x - width/2, first.Y - overhang.Y}, Spot{x + width/2, last.Y + overhang.Y}, s.line)
		s.box(Spot{first.X - overhang.X, y - width/2}, Spot{last.X + overhang.X, y + width/2}, s.line)
	}
	if s.oneIn(2) && overhang.X == 0 {
		gap := pick(s, 0, s.between(0.1, 0.3), margin)
		s.frame(first.step(s.cell, -gap), last.step(s.cell, gap), 2*width, s.line)
	}
	if s.play == onLines && !s.oneIn(4) {
		far, radius := s.grid.Size-4, s.cell.X*s.between(0.07, 0.15)
		for _, p := range [][2]int{{3, 3}, {3, far}, {far, 3}, {far, far}, {s.grid.Size / 2, s.grid.Size / 2}} {
			s.disc(s.grid.At(game.Point{Col: p[0], Row: p[1]}), radius, s.line)
		}
	}
	if margin > 0.8 && !s.oneIn(4) {
		for i := range s.grid.Size {
			name, out := strconv.Itoa(i+1), margin*0.7+0.5*float64(s.play)
			s.write(s.grid.At(game.Point{Row: i}).step(right, -out*s.cell.X), s.cell.X*0.3, s.line, name)
			s.write(s.grid.At(game.Point{Col: i}).step(down, out*s.cell.Y), s.cell.X*0.3, s.line, name)
		}
	}
}

// drawLabels marks some empty points as forbidden, or with the figures of an analysis.
func (s *scene) drawLabels() {
	if s.signs || len(s.moves) < 6 || !s.oneIn(4) {
		return
	}
	for range 3 {
		p := game.Point{Col: s.IntN(s.grid.Size), Row: s.IntN(s.grid.Size)}
		switch {
		case s.board.At(p) != gomoku.Empty:
		case s.oneIn(2):
			s.cross(s.grid.At(p), s.cell.X*s.between(0.12, 0.22), s.cell.X/14, rgb{220, 30, 30})
		default:
			s.write(s.grid.At(p), s.cell.X*0.33, pick(s, s.ground.opposite(), rgb{20, 90, 220}), strconv.Itoa(s.IntN(100)))
		}
	}
}

func (s *scene) drawStones() {
	radius := s.radius * min(s.cell.X, s.cell.Y)
	for _, p := range s.moves {
		if s.shadowed && !s.signs {
			s.glow(s.grid.At(p).step(Spot{0.1, 0.14}, radius), 0.85*radius, 1.15*radius, grey(0), 0.4)
		}
	}
	red := s.oneIn(6)
	for i, p := range s.moves {
		at, paint := s.grid.At(p), s.stones[s.board.At(p)]
		switch {
		case s.signs && s.board.At(p) == gomoku.Black:
			s.cross(at, radius*0.75, radius/4, s.ground.opposite().mix(rgb{0, 0, 255}, 0.3))
		case s.signs:
			s.ring(at, radius*0.9, radius/4, s.ground.opposite().mix(rgb{255, 0, 0}, 0.3))
		default:
			s.drawStone(at, radius, paint)
		}
		if s.numbered && !s.signs {
			ink, number := paint.opposite(), strconv.Itoa(i+1)
			if red || i == len(s.moves)-1 {
				ink = rgb{230, 40, 40}
			}
			s.write(at, radius*[]float64{1: 0.9, 0.8, 0.62}[len(number)], ink, number)
		}
		if i == len(s.moves)-1 && !s.signs {
			s.markLast(at, radius, pick(s, paint.opposite(), rgb{230, 30, 30}, rgb{30, 200, 90}))
		}
	}
}

func (s *scene) drawStone(at Spot, radius float64, paint rgb) {
	s.round(at, radius, func(way Spot) (rgb, float64) {
		fromLight := way.times(1 / radius).minus(Spot{-0.35, -0.35}).length()
		return paint.mix(grey(0), s.gloss*0.25*fromLight).mix(grey(255), s.gloss*max(1-fromLight*1.3, 0)), 1
	})
	if s.outlined {
		s.ring(at, radius, max(1, radius/14), s.ground.mix(s.ground.opposite(), 0.7))
	}
}

func (s *scene) markLast(at Spot, radius float64, ink rgb) {
	width := max(1, radius/7)
	switch s.IntN(8) {
	case 0:
		s.disc(at, radius*s.between(0.2, 0.4), ink)
	case 1:
		s.cross(at, radius*0.4, width, ink)
	case 2:
		s.stroke(at, radius*0.55, width, ink, Spot{0, -1}, Spot{0.87, 0.5}, Spot{-0.87, 0.5}, Spot{0, -1})
	case 3:
		s.ring(at, radius*s.between(0.5, 1.15), width, ink)
	case 4:
		reach := radius * pick(s, 0.4, 1)
		s.frame(at.step(quarters[0], reach), at.step(quarters[2], reach), width, ink)
	case 5:
		s.round(at, 1.4*radius, func(way Spot) (rgb, float64) {
			return rgb{255, 220, 60}, within(way.length()-radius, 1) * (1.4 - way.length()/radius) * 2
		})
	}
}

// chatted returns the scene as a chat app passes it on: shrunk to 12 to 20 pixels a cell, and compressed.
func (s *scene) chatted() canvas {
	return s.shrunk(s.between(12, 20) / s.cell.X).compressed(40 + s.IntN(40))
}

// photographed returns the scene at a slant and in uneven light, and its grid as a finger would set it.
func (s *scene) photographed() (canvas, Grid) {
	const side = 800
	seen := Grid{Size: s.grid.Size}
	for i, q := range quarters {
		seen.Corners[i] = Spot{side/2 + q.X*s.between(260, 340), side/2 + q.Y*s.between(260, 340)}
	}
	photo, toPhoto, toScene := newCanvas(side, side), seen.view(), s.grid.view()
	photo.paint(Spot{}, Spot{side, side}, func(at Spot) (rgb, float64) {
		var mean rgb
		for i, q := range quarters {
			mean = mean.mix(s.colour(toScene.at(toPhoto.cells(at.step(q, 0.3)))), 1/float64(i+1))
		}
		return mean.mix(grey(0), 0.4*(at.X+at.Y/2)/(1.5*side)+s.between(0, 0.04)), 1
	})
	cell := seen.cell()
	for i := range seen.Corners {
		sin, cos := math.Sincos(s.between(0, 2*math.Pi))
		seen.Corners[i] = seen.Corners[i].step(Spot{cos, sin}, cell/5)
	}
	return photo.compressed(80), seen
}

// cells undoes at.
func (v view) cells(s Spot) Spot {
	a, b, c := v.right.step(s, -v.tilt.X), v.down.step(s, -v.tilt.Y), s.minus(v.origin)
	return Spot{c.cross(b), a.cross(c)}.times(1 / a.cross(b))
}

// covered returns the scene with a dialog over some of its points.
func (s *scene) covered() canvas {
	from := s.grid.At(game.Point{Col: s.IntN(s.grid.Size - 3), Row: 2 + s.IntN(s.grid.Size-2)}).step(s.cell, -s.Float64())
	to := from.plus(Spot{s.between(4, 12) * s.cell.X, s.between(3, 7) * s.cell.Y})
	paint := pick(s, grey(255), grey(30), s.ground, s.anyColour(0, 255))
	s.box(from, to, paint)
	s.write(from.plus(to).times(0.5), s.cell.Y/2, paint.opposite(), "12345")
	return s.canvas
}

// cropped returns the scene without some of its lines, on one side or on two.
func (s *scene) cropped() canvas {
	part, lost := s.Rect, s.cell.times(s.between(0.6, 5))
	from, to := s.grid.Corners[0].plus(lost), s.grid.Corners[2].minus(lost)
	switch s.IntN(4) {
	case 0:
		part.Min.X = int(from.X)
	case 1:
		part.Max.Y = int(to.Y)
	case 2:
		part.Min.X, part.Min.Y = int(from.X), int(from.Y)
	default:
		part.Max.X, part.Max.Y = int(to.X), int(to.Y)
	}
	return canvas{s.SubImage(part).(*image.RGBA)}
}

// doubled returns the scene beside another, or above it.
func (s *scene) doubled() canvas {
	other := newScene(s.Uint64())
	corner := pick(s, image.Pt(s.Rect.Dx(), 0), image.Pt(0, s.Rect.Dy()))
	both := canvas{image.NewRGBA(s.Rect.Union(other.Rect.Add(corner)))}
	draw.Draw(both.RGBA, s.Rect, s.RGBA, image.Point{}, draw.Src)
	draw.Draw(both.RGBA, other.Rect.Add(corner), other.RGBA, image.Point{}, draw.Src)
	return both
}

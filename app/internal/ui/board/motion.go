package board

import (
	"cmp"
	"math"
	"time"

	"sanqi/rules/game"
)

// A Motion is the move that led to a View. Give it with every drawing of the
// position: a Board plays it only when it has just shown the position before, so
// not after a reload, a redraw or an undo. The points hold their new pieces at
// once, and take picks throughout.
type Motion struct {
	Ply int // the position's place in its line, which counts even without a Path

	// Path holds the points through which a piece travelled. On a Path of one point
	// a piece landed or, if there is a Before, was turned over.
	Path []game.Point
	// Before draws the position before the move, with no more than the viewer may
	// know. The pieces that travel and fall are copied from it.
	Before func() View
	// Either of these makes the end of the Path a collision.
	MoverFalls, TargetFalls bool

	// Previous, if set, is the move before. It is played first where the two arrive together.
	Previous *Motion
	// Wait holds the move back, and lets the one before play on meanwhile.
	Wait time.Duration
	// Unseen asks a Board that has only just appeared to play the move all the same.
	Unseen bool
}

const (
	landingTime = 170 * time.Millisecond
	turningTime = 260 * time.Millisecond
	fallingTime = 700 * time.Millisecond
	// Once this much of a fall has been seen, the next move may begin.
	fallSeenTime = 450 * time.Millisecond
	// An answer that arrives with its move waits so long, or the two would look like one.
	answerPause = 150 * time.Millisecond

	shortestTravel = 150 * time.Millisecond
	longestTravel  = 480 * time.Millisecond
	travelPerPoint = 35 * time.Millisecond
)

// Travels reports whether a piece goes from one point to another.
func (m *Motion) Travels() bool { return len(m.Path) > 1 && m.Before != nil }

// Collides reports whether the piece travels into another.
func (m *Motion) Collides() bool { return m.Travels() && (m.MoverFalls || m.TargetFalls) }

// Arrival returns how long the piece takes to reach its point, once it has begun.
// It depends on the Path alone, which every player sees.
func (m *Motion) Arrival() time.Duration {
	if !m.Travels() {
		return 0
	}
	points := 0
	for i, p := range m.Path[1:] {
		cols, rows := p.Col-m.Path[i].Col, p.Row-m.Path[i].Row
		points += max(cols, -cols, rows, -rows)
	}
	return min(shortestTravel+time.Duration(points)*travelPerPoint, longestTravel)
}

// Duration returns how long the move must be left alone to be seen, once it has begun.
func (m *Motion) Duration() time.Duration {
	switch {
	case len(m.Path) == 0:
		return 0
	case m.Collides():
		return m.Arrival() + fallSeenTime
	case m.Travels():
		return m.Arrival()
	case m.Before != nil:
		return turningTime
	}
	return landingTime
}

// Since returns the moves that lead here from the position at some ply, each with
// the Wait that lets the one before be seen. It returns none unless that position
// is the one before, or the one before the Previous move.
func (m *Motion) Since(ply int) []Motion {
	switch {
	case ply == m.Ply-1:
		return []Motion{*m}
	case ply == m.Ply-2 && m.Previous != nil:
		answer := *m
		answer.Wait = m.Previous.Duration() + answerPause
		return []Motion{*m.Previous, answer}
	}
	return nil
}

// progress returns how far along a path each of its points lies, from 0 to 1, so
// that a piece keeps its speed round a corner.
func (v *View) progress(path []game.Point) []float64 {
	shares := make([]float64, len(path))
	for i := 1; i < len(path); i++ {
		dx, dy := v.between(path[i-1], path[i])
		shares[i] = shares[i-1] + math.Sqrt(dx*dx+dy*dy)
	}
	if length := shares[len(path)-1]; length > 0 {
		for i := range shares {
			shares[i] /= length
		}
	}
	return shares
}

// A direction is a way across the screen. Each part is -1, 0 or 1.
type direction struct{ x, y int }

// knocks returns the ways in which pieces that collide at the end of a path fall:
// the target onward, or at the board's edge aside, and the mover back.
func (v *View) knocks(path []game.Point) (onward, back direction) {
	from, at := path[len(path)-2], path[len(path)-1]
	towards := func(p game.Point) direction {
		dx, dy := v.between(at, p)
		return direction{cmp.Compare(dx, 0), cmp.Compare(dy, 0)}
	}
	step := game.Point{Col: cmp.Compare(at.Col, from.Col), Row: cmp.Compare(at.Row, from.Row)}
	for _, way := range []game.Point{step, {Col: step.Row, Row: -step.Col}, {Col: -step.Row, Row: step.Col}, {Col: -step.Col}} {
		if next := at.Step(way, 1); v.Contains(next) {
			return towards(next), towards(from)
		}
	}
	return direction{}, towards(from)
}

// between returns the way from one point to another, in the units of the backdrop.
func (v *View) between(from, to game.Point) (dx, dy float64) {
	x1, y1 := v.Centre(from)
	x2, y2 := v.Centre(to)
	return x2 - x1, y2 - y1
}

// alongWin returns how far along the first winning line a point lies, from 0 to 1.
func (v *View) alongWin(p game.Point) float64 {
	for _, stroke := range v.Strokes {
		if stroke.Style == WinningLine {
			lineX, lineY := v.between(stroke.Points[0], stroke.Points[len(stroke.Points)-1])
			x, y := v.between(stroke.Points[0], p)
			return max(0, min(1, (x*lineX+y*lineY)/(lineX*lineX+lineY*lineY)))
		}
	}
	return 0
}

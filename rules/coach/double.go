package coach

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// shapeOf names the double threat that a deed makes, or returns "". A four that
// Black is forbidden to block counts as one.
func shapeOf(deed Reason) diag.Term {
	switch deed.Code {
	case "deed.double-four":
		return "double.fours"
	case "deed.trap":
		return "double.trap"
	case "deed.four-three":
		return "double.four-three"
	case "deed.double-three":
		return "double.threes"
	}
	return ""
}

// quietDeed describes a move that neither makes nor blocks a three or a four. All that
// can be said for certain is whether it prevents or prepares a double threat.
func quietDeed(before, after gomoku.State, p game.Point) Reason {
	mover := before.Turn()
	if theirs := doubles(before, mover.Other()); len(theirs) > 0 && len(doubles(after, mover.Other())) == 0 {
		return because("deed.prevent", theirs[0].Rows, shapeOf(theirs[0].Reason), theirs[0].at.String())
	}
	for _, d := range doubles(after, mover) {
		if slices.Contains(d.Rows[1], p) {
			d.Rows[0], d.Rows[1] = d.Rows[1], d.Rows[0]
		}
		if slices.Contains(d.Rows[0], p) {
			return because("deed.prepare", d.Rows, shapeOf(d.Reason), d.at.String())
		}
	}
	return about("deed.quiet")
}

// A double is a point that makes a double threat, with the deed of playing there.
type double struct {
	Reason
	at game.Point
}

// doubles returns those that a side could play if it were to move, with those that make a four first.
func doubles(s gomoku.State, side game.Side) []double {
	b := s.Board()
	s, _ = gomoku.NewState(b, side, s.Rule()) // the board is that of a State
	var fours, threes []double
	for p, stone := range b.All() {
		if stone != gomoku.Empty {
			continue
		}
		if most, next := fullness(&b, p, side); most < 3 && next < 2 {
			continue
		}
		after, err := s.Play(p.String())
		if err != nil {
			continue
		}
		if deed := attackDeed(after.(gomoku.State), p); deed.Code == "deed.double-three" {
			threes = append(threes, double{deed, p})
		} else if shapeOf(deed) != "" {
			fours = append(fours, double{deed, p})
		}
	}
	return append(fours, threes...)
}

// fullness returns the most stones that a side has in any five points of a line with the empty
// point p and none of the other side's stones, and the most on another line.
func fullness(b *gomoku.Board, p game.Point, side game.Side) (most, next int) {
	for _, d := range []game.Point{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}} {
		fullest := 0
		room, stones := 0, 0 // in the last five points, since the edge or the other side was in the way
		for i := -4; i <= 4; i++ {
			q := p.Step(d, i)
			if !b.Contains(q) || b.At(q) == gomoku.StoneOf(side.Other()) {
				room, stones = 0, 0
				continue
			}
			if b.At(q) != gomoku.Empty {
				stones++
			}
			room++
			if room > 5 && b.At(q.Step(d, -5)) != gomoku.Empty {
				stones--
			}
			if room >= 5 {
				fullest = max(fullest, stones)
			}
		}
		most, next = max(most, fullest), max(next, min(most, fullest))
	}
	return most, next
}

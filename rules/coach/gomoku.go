package coach

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// threats returns the threats of one side, strongest first.
func threats(s gomoku.State, side game.Side) []gomoku.Threat {
	b := s.Board()
	return slices.DeleteFunc(b.Threats(s.Rule()), func(t gomoku.Threat) bool { return t.Stone.Side() != side })
}

// gomokuDeed describes the move p, which leads from before to after.
func gomokuDeed(before, after gomoku.State, p game.Point) Reason {
	var fours, threes []gomoku.Threat
	for _, t := range threats(after, before.Turn()) {
		switch {
		case !slices.Contains(t.Stones, p):
		case t.Kind == gomoku.Five:
			return about("deed.five", t.Stones)
		case t.Kind.IsFour():
			fours = append(fours, t)
		default:
			threes = append(threes, t)
		}
	}
	if len(fours) > 0 {
		return fourDeed(after, fours, threes)
	}
	if len(threes) > 1 {
		return about("deed.double-three", threes[0].Stones, threes[1].Stones)
	}
	for _, t := range threats(before, after.Turn()) {
		switch {
		case t.Kind.IsFour() && slices.Contains(t.Completes, p):
			return about("deed.block-four", t.Stones)
		case slices.Contains(t.Blocks, p) && len(threes) > 0:
			return about("deed.block-and-three", t.Stones, threes[0].Stones)
		case slices.Contains(t.Blocks, p):
			return about("deed.block-three", t.Stones)
		}
	}
	if len(threes) > 0 {
		return about("deed.three", threes[0].Stones)
	}
	return quietDeed(before, p)
}

func fourDeed(after gomoku.State, fours, threes []gomoku.Threat) Reason {
	four := fours[0]
	switch {
	case four.Kind == gomoku.OpenFour:
		return about("deed.open-four", four.Stones)
	case slices.ContainsFunc(fours, func(t gomoku.Threat) bool { return t.Completes[0] != four.Completes[0] }):
		return about("deed.double-four", four.Stones, fours[len(fours)-1].Stones)
	case len(four.Blocks) == 0:
		b := after.Board()
		foul, _ := b.Forbidden(four.Completes[0])
		r := about("deed.trap", four.Stones)
		r.Args, r.Rows = append(r.Args, foul.Point.String()), append(r.Rows, foul.Rows...)
		return r
	case len(threes) > 0:
		return about("deed.four-three", four.Stones, threes[0].Stones)
	}
	return about("deed.four", four.Stones)
}

// quietDeed describes a move that neither makes nor meets a threat, by the
// fullest rows of either side that pass through it.
func quietDeed(s gomoku.State, p game.Point) Reason {
	b, own := s.Board(), gomoku.StoneOf(s.Turn())
	ours, theirs := rowsThrough(&b, p, own), rowsThrough(&b, p, gomoku.StoneOf(s.Turn().Other()))
	switch {
	case len(theirs) > 1 && len(theirs[1]) > 2:
		return about("deed.cut-two", theirs[0], theirs[1])
	case len(theirs) > 0 && len(theirs[0]) > 2:
		return about("deed.cut", theirs[0])
	case len(ours) > 1:
		return about("deed.build-two", ours[0], ours[1])
	case len(ours) > 0:
		return about("deed.build", ours[0])
	case len(theirs) > 0:
		return about("deed.cut", theirs[0])
	case b.Count(gomoku.Empty) == b.Size()*b.Size():
		return about("deed.opens")
	}
	return about("deed.apart")
}

// rowsThrough returns, for each line through the empty point p on which a five
// of stone could still be made with p, the fullest such five's stones and p.
// The longest comes first, and lines with no stone yet are left out.
func rowsThrough(b *gomoku.Board, p game.Point, stone gomoku.Stone) (rows [][]game.Point) {
	for _, d := range []game.Point{{Col: 1}, {Row: -1}, {Col: 1, Row: -1}, {Col: -1, Row: -1}} {
		var fullest []game.Point
		for from := -4; from <= 0; from++ {
			if row := within(b, p, d, from, stone); len(row) > len(fullest) {
				fullest = row
			}
		}
		if len(fullest) > 1 {
			rows = append(rows, fullest)
			for i := len(rows) - 1; i > 0 && len(rows[i]) > len(rows[i-1]); i-- {
				rows[i], rows[i-1] = rows[i-1], rows[i]
			}
		}
	}
	return rows
}

// within returns p and the stones among the five points that start from steps
// away from it, or nil if the edge or the other side is in the way.
func within(b *gomoku.Board, p, d game.Point, from int, stone gomoku.Stone) (row []game.Point) {
	for i := from; i < from+5; i++ {
		switch q := p.Step(d, i); {
		case !b.Contains(q) || b.At(q) != gomoku.Empty && b.At(q) != stone:
			return nil
		case i == 0 || b.At(q) == stone:
			row = append(row, q)
		}
	}
	return row
}

// Fours returns the points at which the side to move makes a four, in reading
// order.
func Fours(s gomoku.State) (points []game.Point) {
	for _, move := range s.Moves() {
		p, placed := game.ParsePoint(move)
		after, err := s.Play(move)
		if placed && err == nil && slices.ContainsFunc(threats(after.(gomoku.State), s.Turn()), func(t gomoku.Threat) bool {
			return t.Kind.IsFour() && slices.Contains(t.Stones, p)
		}) {
			points = append(points, p)
		}
	}
	return points
}

// foursToWin returns how many fours in a row a line wins with, or 0 if it needs a
// quieter move or stops short of the win.
func foursToWin(s gomoku.State, line []string) int {
	var state game.State = s
	for i, move := range line {
		if i%2 == 0 {
			switch Describe(state, move).Code {
			case "deed.five":
				return i / 2
			case "deed.open-four", "deed.double-four", "deed.trap":
				return i/2 + 1
			case "deed.four", "deed.four-three":
			default:
				return 0
			}
		}
		var err error
		if state, err = state.Play(move); err != nil {
			return 0
		}
	}
	return 0
}

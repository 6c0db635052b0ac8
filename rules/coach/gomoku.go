package coach

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// threats returns the threats of one side, strongest first.
func threats(s gomoku.State, side game.Side) (own []gomoku.Threat) {
	b := s.Board()
	for _, t := range b.Threats(s.Rule()) {
		if t.Stone.Side() == side {
			own = append(own, t)
		}
	}
	return own
}

// gomokuDeed describes the move p, which leads from before to after.
func gomokuDeed(before, after gomoku.State, p game.Point) Reason {
	attack := attackDeed(after, p)
	if attack.Concrete() && attack.Code != "deed.three" {
		return attack
	}
	for _, t := range threats(before, after.Turn()) {
		switch {
		case t.Kind.IsFour() && slices.Contains(t.Completes, p):
			return about("deed.block-four", t.Stones)
		case slices.Contains(t.Blocks, p) && attack.Concrete():
			return about("deed.block-and-three", t.Stones, attack.Rows[0])
		case slices.Contains(t.Blocks, p):
			return about("deed.block-three", t.Stones)
		}
	}
	if attack.Concrete() {
		return attack
	}
	return quietDeed(before, after, p)
}

// attackDeed describes the five, the fours and the threes that the stone at p has just made.
func attackDeed(after gomoku.State, p game.Point) Reason {
	var fours, threes []gomoku.Threat
	for _, t := range threats(after, after.Turn().Other()) {
		switch {
		case !slices.Contains(t.Stones, p):
		case t.Kind == gomoku.Five:
			return about("deed.five", t.Stones)
		case t.Kind.IsFour():
			fours = append(fours, t)
		case len(threes) == 0 || !inLine(threes[0], t): // one stone stops two threes in a line
			threes = append(threes, t)
		}
	}
	switch {
	case len(fours) > 0:
		return fourDeed(after, fours, threes)
	case len(threes) > 1:
		return about("deed.double-three", threes[0].Stones, threes[1].Stones)
	case len(threes) > 0:
		return about("deed.three", threes[0].Stones)
	}
	return about("deed.quiet")
}

// inLine reports whether two threats that share a stone lie in one line.
func inLine(a, b gomoku.Threat) bool {
	along, other := a.Stones[1].Step(a.Stones[0], -1), b.Stones[1].Step(b.Stones[0], -1)
	return along.Col*other.Row == along.Row*other.Col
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

// Fours returns the points at which the side to move makes a four, in reading
// order.
func Fours(s gomoku.State) (points []game.Point) {
	b := s.Board()
	for p, stone := range b.All() {
		if most, _ := fullness(&b, p, s.Turn()); stone == gomoku.Empty && most >= 3 && makesFour(s, p.String()) {
			points = append(points, p)
		}
	}
	return points
}

// makesFour reports whether a move is a legal one of Gomoku that makes a four.
func makesFour(s game.State, move string) bool {
	p, placed := game.ParsePoint(move)
	played, _ := s.Play(move)
	after, ok := played.(gomoku.State)
	return placed && ok && slices.ContainsFunc(threats(after, s.Turn()), func(t gomoku.Threat) bool {
		return t.Kind.IsFour() && slices.Contains(t.Stones, p)
	})
}

// attacks returns the attackDeed of every move that the side to move has in a line.
func attacks(s game.State, line []string) (deeds []Reason) {
	for i, move := range line {
		var err error
		s, err = s.Play(move)
		if err != nil {
			break
		}
		if p, placed := game.ParsePoint(move); i%2 == 0 && placed {
			deeds = append(deeds, attackDeed(s.(gomoku.State), p))
		} else if i%2 == 0 {
			deeds = append(deeds, about("deed.quiet"))
		}
	}
	return deeds
}

// foursToWin returns how many fours in a row some attacks win with, or 0 if they need a
// quieter move or stop short of the win.
func foursToWin(attacks []Reason) int {
	for i, deed := range attacks {
		switch deed.Code {
		case "deed.five":
			return i
		case "deed.open-four", "deed.double-four", "deed.trap":
			return i + 1
		case "deed.four", "deed.four-three":
		default:
			return 0
		}
	}
	return 0
}

// winningDeed describes a line that wins, whose first move has the given deed. It
// tells where the attack leads, unless that move is a double threat itself.
func winningDeed(s gomoku.State, line []string, first Reason) Reason {
	if first.Code == "deed.four-three" {
		return first
	}
	deeds := attacks(s, line)
	if n := foursToWin(deeds); n > 1 {
		return because("deed.fours", first.Rows, n)
	}
	if shapeOf(first) != "" {
		return first
	}
	for i := len(deeds) - 1; i > 0; i-- {
		if shape := shapeOf(deeds[i]); shape != "" {
			return because("deed.attack", first.Rows, shape, line[2*i])
		}
	}
	return because("deed.forced-win", first.Rows)
}

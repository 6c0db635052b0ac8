package coach

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/tomek"
)

// A Reason is a remark about a move, and the rows on the board that it names.
// A code that starts with "why." is a sentence. One that starts with "deed."
// lacks its subject, the move, as in "makes an open three, h8–j10".
type Reason struct {
	*diag.Diagnostic
	Rows [][]game.Point // each in reading order
}

// Concrete reports whether r points to something on the board, or to a proof. One that
// does not is true, but explains nothing: a line of play says more.
func (r Reason) Concrete() bool {
	switch r.Code {
	case "deed.nothing", "deed.quiet", "why.ends", "why.answered", "why.falls",
		"why.better-move", "why.better-line", "why.longer-line", "why.winning-line":
		return false
	}
	return true
}

func because(code string, rows [][]game.Point, args ...any) Reason {
	return Reason{diag.New(code, args...), rows}
}

// about returns a reason whose arguments are its rows, named by their ends.
func about(code string, rows ...[]game.Point) Reason {
	r := because(code, rows)
	for _, row := range rows {
		from, to := row[0], row[len(row)-1]
		if to.Col < from.Col || to.Col == from.Col && to.Row < from.Row {
			from, to = to, from
		}
		r.Args = append(r.Args, from.String()+"–"+to.String())
	}
	return r
}

// Describe returns the deed of a move: the strongest thing that it does.
func Describe(s game.State, move string) Reason {
	after, err := s.Play(move)
	p, placed := game.ParsePoint(move)
	if err == nil && placed {
		switch s := s.(type) {
		case gomoku.State:
			return gomokuDeed(s, after.(gomoku.State), p)
		case tomek.State:
			return tomekDeed(s, after.(tomek.State), p)
		}
	}
	return about("deed.nothing")
}

// Plan is Describe for the first move of a line, but it tells when that move
// starts a win by continuous fours, or where a longer attack leads.
func Plan(s game.State, v Value) Reason {
	deed := Describe(s, v.Move())
	if state, ok := s.(gomoku.State); ok && v.WinIn > 3 {
		return winningDeed(state, v.Line, deed)
	}
	return deed
}

// Refute says how the other side punishes the first move of a line.
func Refute(s game.State, v Value) Reason {
	after, err := s.Play(v.Move())
	if err != nil || len(v.Line) < 2 {
		return about("why.ends")
	}
	reply := Value{Chance: Certain - v.Chance, Line: v.Line[1:]}
	if v.WinIn < 0 {
		reply.WinIn = -v.WinIn - 1
	}
	deed := Plan(after, reply)
	if ignored, ok := unanswered(s, after, deed); ok {
		return ignored
	}
	switch own := Describe(s, v.Move()); {
	case v.WinIn < 0 && own.Code == "deed.four" && shapeOf(deed) == "":
		return because("why.four-loses", own.Rows, reply.Move(), reply.WinIn)
	case v.WinIn < 0 && (deed.Code == "deed.forced-win" || !deed.Concrete()):
		return because("why.loses-to", deed.Rows, reply.Move(), reply.WinIn)
	case v.WinIn < 0:
		return because("why.loses", deed.Rows, reply.Move(), deed.Diagnostic, reply.WinIn)
	case deed.Code == "deed.block-four":
		return because("why.wasted-four", deed.Rows, reply.Move())
	case deed.Code == "deed.block-three" && slices.Contains(own.Args, deed.Args[0]):
		return because("why.wasted-three", deed.Rows, deed.Args[0], reply.Move())
	case shapeOf(deed) != "" || deed.Code == "deed.prepare" || deed.Code == "deed.block-and-three":
		return because("why.allows", deed.Rows, reply.Move(), deed.Diagnostic)
	}
	return because("why.answered", nil, reply.Move())
}

// unanswered finds a threat that stood before a move, and that the reply, whose
// deed is given, carries out.
func unanswered(before, after game.State, reply Reason) (Reason, bool) {
	if reply.Code == "deed.line" {
		return about("why.ignores-line", reply.Rows[0]), true
	}
	state, ok := before.(gomoku.State)
	if !ok || reply.Code != "deed.five" && reply.Code != "deed.open-four" {
		return Reason{}, false
	}
	for _, t := range threats(state, after.Turn()) {
		if !slices.ContainsFunc(t.Stones, func(p game.Point) bool { return !slices.Contains(reply.Rows[0], p) }) {
			if t.Kind != gomoku.OpenFour && len(t.Blocks) == 0 {
				return about("why.cannot-block", t.Stones), true
			}
			if t.Kind.IsFour() {
				return about("why.ignores-four", t.Stones), true
			}
			return about("why.ignores-three", t.Stones), true
		}
	}
	return Reason{}, false
}

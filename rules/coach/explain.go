package coach

import (
	"slices"
	"strings"
)

// quoted is how many moves of a line a sentence gives, the better move included.
const quoted = 5

// Fault says what is wrong with the move, without naming the better one.
func (n Note) Fault() Reason {
	if n.Best.WinIn > plainWin && n.mayWinToo() {
		return because("why.surer-win", nil, n.Best.WinIn)
	}
	if n.Best.WinIn > 0 && n.Played.WinIn >= 0 {
		return because("why.missed-win", nil, n.Best.WinIn)
	}
	from, to := Percent(n.Best.Chance), Percent(n.Played.Chance)
	switch why := Refute(n.Before, n.Played); {
	case from <= to:
		return why
	case why.Code == "why.wasted-four":
		return because("why.spent-four", why.Rows, n.Played.Line[1], from, to)
	case why.Code == "why.wasted-three":
		return because("why.spent-three", why.Rows, n.Played.Line[1], from, to)
	case why.Concrete():
		return why
	}
	return because("why.falls", nil, from, to)
}

// Merit names the better move and says what it does. Where that would not explain
// why it is better, it says how the line goes on.
func (n Note) Merit() Reason {
	deed, move := Plan(n.Before, n.Best), n.Best.Move()
	wins, loses := n.Best.WinIn > 0, n.Best.WinIn < 0
	switch {
	case deed.Code == "deed.forced-win":
	case wins && deed.Concrete():
		return because("why.wins", deed.Rows, move, deed.Diagnostic)
	case !deed.Concrete(), deed.Code == "deed.three", deed.Code == "deed.four":
	case deed.Code == "deed.block-three" && slices.Contains(Describe(n.Before, n.Played.Move()).Args, deed.Args[0]):
		return because("why.other-block", deed.Rows, deed.Args[0], move)
	case loses:
		return because("why.holds-longer", deed.Rows, move, deed.Diagnostic)
	default:
		return because("why.better", deed.Rows, move, deed.Diagnostic)
	}
	if loses {
		return because("why.longer-line", nil, move)
	}
	if len(n.Best.Line) < 2 {
		return because("why.better-move", nil, move)
	}
	rest := strings.Join(n.Best.Line[1:min(len(n.Best.Line), quoted)], " ")
	if wins {
		return because("why.winning-line", nil, move, rest)
	}
	return because("why.better-line", nil, move, rest)
}

// Package advice holds what the coach's screens share: the layers that draw a
// line of play and a reason on the board, and the words for a value.
package advice

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/look"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Draw shows moves that have not been played as numbered pieces, from the
// position s. The points stay empty, and can still be picked.
func Draw(l i18n.Lang, v *board.View, s game.State, moves []string) {
	side := s.Turn()
	for i, move := range moves {
		if p, ok := game.ParsePoint(move); ok && v.Contains(p) {
			v.Ghosts = append(v.Ghosts, board.Ghost{Point: p, Side: side, Number: i + 1, Spoken: l.T("coach.planned", i+1, look.Side(l, s, side))})
		}
		side = side.Other()
	}
}

// Show draws the rows that a reason names, and returns its words.
func Show(l i18n.Lang, v *board.View, r coach.Reason) string {
	for _, row := range r.Rows {
		v.Stroke(board.ReasonLine, row[0], row[len(row)-1])
	}
	return l.Cause(r.Diagnostic)
}

// Percent rounds a chance, but never to a certainty.
func Percent(chance int) int { return min(max((chance+5)/10, 1), 99) }

// Standing says in a sentence how the position s stands, given its value.
func Standing(l i18n.Lang, s game.State, v coach.Value) string {
	leader := s.Turn()
	if v.Chance < coach.Certain/2 {
		leader = leader.Other()
	}
	_, estimated := s.(gomoku.State)
	switch result := s.Result(); {
	case result.Over:
		return look.Outcome(l, s, result)
	case v.WinIn != 0:
		return l.T("coach.wins-in", max(v.WinIn, -v.WinIn), look.Side(l, s, leader))
	case !estimated:
		return l.T("coach.drawn")
	}
	return l.T("coach.chance", look.Side(l, s, leader), Percent(v.ChanceOf(leader, s.Turn())))
}

// Card says and announces how things stand. Its emblem is that of a side.
func Card(s game.State, side game.Side, sentence, detail string) app.HTMLDiv {
	return ui.StatusCard(look.Emblem(s, side), sentence, detail)
}

// Package advice holds what the coach's screens share: the search in the worker, the layers
// that draw a line of play and a reason on the board, and the words for a value. They serve
// games with no secrets, in which a State is its own View.
package advice

import (
	"slices"
	"strconv"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// DrawMoves shows moves that have not been played as numbered pieces, from the
// position s. The points stay empty, and can still be picked.
func DrawMoves(visit page.Visit, v *board.View, s game.State, moves []string) {
	side := s.Turn()
	for i, move := range slices.DeleteFunc(slices.Clone(moves), game.IsChoice) {
		if p, ok := game.ParsePoint(move); ok && v.Contains(p) {
			spoken := visit.L.T("coach.planned", i+1, visit.Game.Side(visit.L, s, side).Name)
			v.Ghosts = append(v.Ghosts, board.Ghost{Point: p, Side: side, Text: strconv.Itoa(i + 1), Spoken: spoken})
		}
		side = side.Other()
	}
}

// DrawReason draws the rows that a reason names, and returns its words.
func DrawReason(l i18n.Lang, v *board.View, r coach.Reason) string {
	for _, row := range r.Rows {
		v.Stroke(board.ReasonLine, row[0], row[len(row)-1])
	}
	return l.Cause(r.Diagnostic)
}

// Standing says in a sentence how the position s stands, given its value. A
// value that is exact and no win is a draw.
func Standing(visit page.Visit, s game.State, v coach.Value, exact bool) string {
	l, leader := visit.L, Leader(s, v)
	name := visit.Game.Side(l, s, leader).Name
	switch result := s.Result(); {
	case result.Over:
		return visit.Game.Outcome(l, s, result)
	case v.WinIn != 0:
		return l.T("coach.wins-in", max(v.WinIn, -v.WinIn), name)
	case exact:
		return l.T("coach.drawn")
	}
	return l.T("coach.chance", name, coach.Percent(v.ChanceOf(leader, s.Turn())))
}

// Leader returns the side that a position's value favours.
func Leader(s game.State, v coach.Value) game.Side {
	if v.Chance < coach.Certain/2 {
		return s.Turn().Other()
	}
	return s.Turn()
}

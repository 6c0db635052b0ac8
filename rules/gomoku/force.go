package gomoku

import (
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Force implements game.Forcer, for a stone or a pass. A forbidden move loses the
// game, and one that has been won stays won. A stone on a point that is taken only
// uses up the turn. Any opening rule ends.
func (s State) Force(move string) (game.State, error) {
	p, isPoint := game.ParsePoint(move)
	if move != Pass && (!isPoint || !s.board.Contains(p)) {
		return nil, diag.New("game.no-such-point", move)
	}
	stone, isDecided := StoneOf(s.turn), s.five != nil || s.foul != nil
	s.turn, s.progress = s.turn.Other(), s.progress.ended()
	if move == Pass || s.board.At(p) != Empty {
		return s, nil
	}
	switch {
	case isDecided:
	case !s.board.allows(p, stone, s.rule):
		s.foul = []game.Point{p}
	default:
		s.five = s.board.winningRows(p, stone, s.rule)
	}
	s.board.Set(p, stone)
	s.empty, s.passes = s.empty-1, 0
	return s, nil
}

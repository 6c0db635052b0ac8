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
	if move == Pass || s.board.At(p) != Empty {
		s.turn, s.progress = s.turn.Other(), s.progress.ended()
	} else {
		s.forceStone(p)
	}
	return s, nil
}

// forceStone puts a stone on an empty point, and reports whether only an opening rule could have refused that.
func (s *State) forceStone(p game.Point) (isAllowed bool) {
	stone, isDecided := StoneOf(s.turn), s.five != nil || s.foul != nil
	isAllowed = !isDecided && s.passes < 2
	switch {
	case isDecided:
	case !s.board.allows(p, stone, s.rule):
		s.foul, isAllowed = []game.Point{p}, false
	default:
		s.five = s.board.winningRows(p, stone, s.rule)
	}
	s.board.Set(p, stone)
	s.turn, s.progress = s.turn.Other(), s.progress.ended()
	s.empty, s.passes = s.empty-1, 0
	return isAllowed
}

// Advance changes s as a book's move does: as Play would or, where that refuses, as Force would.
// It makes no new State for a stone, and so suits a reader of millions of moves.
func (s *State) Advance(move string) (forced bool) {
	if p, isPoint := game.ParsePoint(move); isPoint && s.progress == nil && s.board.holds(p, Empty) {
		return !s.forceStone(p)
	}
	after, refusal := s.Play(move)
	if refusal != nil {
		after, _ = s.Force(move) // a move that means nothing changes nothing
	}
	if after != nil {
		*s = after.(State)
	}
	return refusal != nil
}

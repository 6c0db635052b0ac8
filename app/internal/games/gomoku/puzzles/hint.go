package puzzles

import (
	"slices"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/puzzle"
)

// The steps of a hint. Only the last counts as a miss, but after any the solution is not clean.
const (
	hintChoices = iota + 1 // every point that attacks, or the threat to defend against
	hintPlace              // the stones that the move joins, or the points around it
	hintMove
)

// drawHint marks the board, and returns the words that go with the marks.
func (s *Screen) drawHint(v *board.View) string {
	state, spoken := s.state(), s.L.T("board.hint")
	move, _ := game.ParsePoint(s.win.Move())
	deed := coach.Describe(state, s.win.Move())
	if s.hints == hintMove {
		v.Mark(board.Hint, spoken, move)
	}
	defends := s.puzzle.Kind == puzzle.Defence
	switch {
	case s.hints == hintMove && s.isOwnDefence():
		return s.L.T("puzzle.hint-holds", s.win.Move())
	case s.hints == hintMove && defends:
		return s.L.T("puzzle.hint-defence", s.win.Move())
	case s.hints == hintMove:
		return s.L.T("coach.deed", s.win.Move(), advice.DrawReason(s.L, v, deed))
	case s.hints == hintPlace && (defends || len(deed.Rows) == 0):
		v.Mark(look.OpenEnd, spoken, vicinity(state, move)...)
		return s.L.T("puzzle.hint-near")
	case s.hints == hintPlace:
		v.Mark(look.Answer, spoken, slices.DeleteFunc(deed.Rows[0], func(p game.Point) bool { return p == move })...)
		return s.L.T("puzzle.hint-row")
	case s.atOnce:
		return s.L.T("puzzle.hint-five")
	case s.isOwnDefence():
		advice.DrawMoves(s.Visit, v, state, s.mistake().loss().Line)
		return s.L.T("puzzle.hint-loss", look.Figure(s.L, state.Turn().Other()).Name, s.mistake().Played)
	case defends:
		passed, _ := state.Play(gomoku.Pass) // a puzzle has no opening rule
		advice.DrawMoves(s.Visit, v, passed, s.puzzle.Threat)
		return s.L.T("puzzle.hint-threat", look.Figure(s.L, passed.Turn()).Name)
	}
	points, words := choices(state, move, s.puzzle.Kind)
	v.Mark(look.OpenEnd, spoken, points...)
	return s.L.T(words)
}

// choices returns the points among which a winning move is to be sought, and the key of
// the words for them.
func choices(s gomoku.State, move game.Point, kind puzzle.Kind) (points []game.Point, words string) {
	b := s.Board()
	if slices.ContainsFunc(b.Threats(s.Rule()), func(t gomoku.Threat) bool { return t.Kind.IsFour() && t.Stone.Side() != s.Turn() }) {
		return nil, "puzzle.hint-block"
	}
	points = coach.Fours(s)
	if kind == puzzle.Fours && slices.Contains(points, move) {
		return points, "puzzle.hint-fours"
	}
	points = attacks(s)
	if slices.Contains(points, move) {
		return points, "puzzle.hint-attacks"
	}
	return nil, "puzzle.hint-quiet"
}

// attacks returns the points at which the side to move makes a four or an open three.
func attacks(s gomoku.State) (points []game.Point) {
	for _, move := range s.Moves() {
		if p, placed := game.ParsePoint(move); placed {
			b := s.Board()
			b.Set(p, gomoku.StoneOf(s.Turn()))
			if slices.ContainsFunc(b.Threats(s.Rule()), func(t gomoku.Threat) bool { return slices.Contains(t.Stones, p) }) {
				points = append(points, p)
			}
		}
	}
	return points
}

// vicinity returns the empty points of a square of three by three that holds p. The
// squares tile the board, so that their middle gives nothing away.
func vicinity(s gomoku.State, p game.Point) (points []game.Point) {
	b := s.Board()
	for q, stone := range b.All() {
		if stone == gomoku.Empty && q.Col/3 == p.Col/3 && q.Row/3 == p.Row/3 {
			points = append(points, q)
		}
	}
	return points
}

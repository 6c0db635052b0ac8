package analysis

import (
	"slices"
	"strings"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/screen/advice"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file puts the advice under an opening rule into words.

// actor returns the colour of the player who is to act, who may place a stone of the other.
func actor(s gomoku.State) game.Side {
	if steps := s.Steps(); len(steps) > 0 {
		return steps[0].By
	}
	return s.Turn()
}

// optionWords names the best move of the step that is due, and says whose the chances are.
func (s *Screen) optionWords() (sentence, detail string) {
	state := s.c.search.of
	steps, best := state.Steps(), s.optionName(s.c.search.bestMove())
	name := look.Figure(s.L, actor(state)).Name
	switch {
	case state.IsBalancedLater():
		return s.L.T("advice.any"), s.L.T("advice.balanced-later")
	case steps[0].Kind == gomoku.Choose:
		return s.L.T("advice.best", best), s.L.T("advice.chooser")
	case slices.ContainsFunc(steps, func(step gomoku.Step) bool { return step.Kind == gomoku.Choose }):
		return s.L.T("advice.best", best), s.L.T("advice.even")
	case steps[0].Kind == gomoku.Offer:
		return s.L.T("advice.best-for", name, best), s.L.T("advice.if-kept")
	}
	return s.L.T("advice.best-for", name, best), s.L.T("advice.chances", name)
}

// optionName names a move of the step that is due. A colour is chosen in the words of its button, and an offer by its letter.
func (s *Screen) optionName(move string) string {
	state := s.c.search.of
	if i := slices.Index(game.PointNames(state.Offers()), move); i >= 0 {
		return look.OfferLetter(i) + " (" + move + ")"
	}
	for _, choice := range look.Choices(s.L, state) {
		if choice.Move == move && state.Steps()[0].Kind == gomoku.Choose {
			return choice.Label
		}
	}
	return look.Move(s.L, move)
}

// lineWords names the moves of a line. Under an opening rule some have several words, so commas part them.
func (s *Screen) lineWords(v coach.Value) string {
	moves := advice.Moves(v)
	if s.c.search.of.IsFree() {
		return strings.Join(moves, " ")
	}
	names := []string{s.optionName(moves[0])}
	for _, move := range moves[1:] {
		names = append(names, look.Move(s.L, move))
	}
	return strings.Join(names, s.L.T("ui.comma"))
}

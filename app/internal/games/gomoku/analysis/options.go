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
	name, steps := look.Figure(s.L, actor(state)).Name, state.Steps()
	sentence = s.L.T("option.best", name, s.optionName(s.c.search.bestMove()))
	switch {
	case steps[0].Kind == gomoku.Offer:
		return sentence, s.L.T("option.if-kept")
	case steps[0].Kind == gomoku.Choose:
		return sentence, s.L.T("option.chooser")
	case slices.ContainsFunc(steps, func(step gomoku.Step) bool { return step.Kind == gomoku.Choose }):
		return sentence, s.L.T("option.even")
	}
	return sentence, s.L.T("option.chances", name)
}

// optionName names a move of the step that is due. A colour is chosen in the words of its button.
func (s *Screen) optionName(move string) string {
	if move == gomoku.Stay || move == gomoku.SwapColours {
		for _, choice := range look.Choices(s.L, s.c.search.of) {
			if choice.Move == move {
				return choice.Label
			}
		}
	}
	return look.Move(s.L, move)
}

// lineWords names the moves of a line. Where some have several words, commas part them.
func (s *Screen) lineWords(v coach.Value) string {
	moves := advice.Moves(v)
	if !slices.ContainsFunc(moves, game.IsChoice) {
		return strings.Join(moves, " ")
	}
	names := []string{s.optionName(moves[0])}
	for _, move := range moves[1:] {
		names = append(names, look.Move(s.L, move))
	}
	return strings.Join(names, s.L.T("ui.comma"))
}

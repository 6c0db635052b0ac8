package search

import (
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A history remembers which moves have refuted others, by the side that made them.
type history struct {
	anywhere [2]model.Bonus
	answer   [2][field.Room]model.Bonus // by the last move
}

// at returns what applies to the position on f.
func (h *history) at(f *field.Field) model.Bonuses {
	return model.Bonuses{Anywhere: &h.anywhere[f.Turn&1], Answer: &h.answer[f.Turn&1][f.Now().Last&field.Mask]}
}

// reward raises the rank of c, which refuted the last move, and lowers that
// of the other moves tried.
func (s *Searcher) reward(c field.Cell, tried []model.Move, depth int) {
	learn := func(bonus *model.Bonus, gain, most int) {
		step := min(gain*(depth+onePly)/onePly, 512)
		for _, m := range tried {
			b := &bonus[m.Cell()]
			if m.Cell() != c {
				*b -= int16((most + int(*b)) * step / 1024)
			}
		}
		b := &bonus[c&field.Mask]
		*b += int16((most - int(*b)) * step / 1024)
	}
	t, bonuses := &s.Tuning, s.history.at(&s.Field)
	s.plyState().killer = c
	learn(bonuses.Anywhere, t.HistoryGain, t.HistoryMax)
	learn(bonuses.Answer, t.AnswerGain, t.AnswerMax)
}

package search

import (
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A picker hands out ranked moves, best first. Most nodes want only a few, so
// it sets aside those far below the best and never sorts.
type picker struct {
	moves *[field.Room]model.Move
	ready bool
	top   int // the best rank
	// moves[:taken] are handed out, moves[:likely] are close to the best,
	// and moves[:all] are all.
	taken, likely, all int
}

// rank fills the picker with the given cells.
func (s *Searcher) rank(p *picker, cells *field.Set, threatened bool) {
	bonus, killer := &s.history[s.Field.Turn&1], s.level().killer&field.Mask
	bonus[killer] += int16(s.Tuning.KillerBonus)
	n, top := s.judge.Rank(p.moves, cells, threatened, bonus)
	bonus[killer] -= int16(s.Tuning.KillerBonus)
	p.ready, p.all, p.top = true, n, top.Rank()
}

// next returns the best move left that is within widest of the top or, if
// desperate, any.
func (p *picker) next(widest int, desperate bool) (model.Move, bool) {
	moves := p.moves
	floor := int64(model.Ranked(0, p.top-widest))
	if p.taken == 0 {
		n := 0
		for i := range p.all { // a partition without a branch
			m := moves[i&field.Mask]
			moves[i&field.Mask], moves[n&field.Mask] = moves[n&field.Mask], m
			n += int(uint64(floor-1-int64(m)) >> 63)
		}
		p.likely = n
	}
	end := p.likely
	if p.taken >= end {
		if end = p.all; !desperate || p.taken == end {
			return 0, false
		}
	}
	best := int64(-1 << 62)
	for i := p.taken; i < end; i++ {
		best = max(best, int64(moves[i&field.Mask])<<9|int64(i))
	}
	moves[best&field.Mask], moves[p.taken&field.Mask] = moves[p.taken&field.Mask], model.Move(best>>9)
	p.taken++
	return model.Move(best >> 9), true
}

// reward raises the rank of c, which refuted the last move, and lowers that
// of the other moves tried.
func (s *Searcher) reward(c field.Cell, tried []model.Move, depth int) {
	t, history := &s.Tuning, &s.history[s.Field.Turn&1]
	s.level().killer = c
	step := min(t.HistoryGain*(depth+onePly)/onePly, 512)
	for _, m := range tried {
		if h := &history[m.Cell()]; m.Cell() != c {
			*h -= int16((t.HistoryMax + int(*h)) * step / 1024)
		}
	}
	h := &history[c&field.Mask]
	*h += int16((t.HistoryMax - int(*h)) * step / 1024)
}

package search

import (
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A picker hands out the moves of a node, best first. Most nodes want only a
// few, so it sets aside those far below the best and never sorts.
type picker struct {
	cells      field.Set
	threatened bool
	urgent     bool       // the position is so poor that only a threat can help
	hint       field.Cell // goes first, and often spares ranking the others

	tried, most int // moves so far, and how many deserve it
	top, widest int // the best rank, and how far below it a move may be

	// Once ranked, moves[:taken] are handed out, moves[:likely] are close to
	// the best, and moves[:all] are all.
	ranked             bool
	taken, likely, all int
	moves              [field.Room]model.Move
}

// picker readies this ply's picker for a search to the given depth.
func (s *Searcher) picker(hint field.Cell, depth int) *picker {
	t, p := &s.Tuning, &s.plyState().picker
	p.cells, p.threatened = s.Field.Candidates()
	p.hint, p.tried, p.taken, p.ranked = hint, 0, 0, false
	p.most = (t.CountBase + t.CountSlope*depth/onePly) / 16
	p.widest = t.GapBase + t.GapSlope*depth/onePly
	return p
}

// pick returns the next legal move worth trying, or None, and how far it ranks
// below the best. If all moves so far have lost, any move is worth it.
func (s *Searcher) pick(p *picker, lost bool) (c field.Cell, gap int) {
	f := &s.Field
	if p.tried == 0 && p.hint != field.None {
		p.tried++
		return p.hint, 0
	}
	for lost || p.tried < p.most {
		if !p.ranked {
			s.rank(p)
		}
		end := p.likely
		if p.taken >= end {
			end = p.all
			if !lost || p.taken == end {
				break
			}
		}
		m := p.take(end)
		if !lost && p.top-m.Rank() > p.widest {
			break
		}
		c = m.Cell()
		if c == p.hint || f.Forbidden(c) {
			continue
		}
		p.tried++
		if lost || p.threatened || !p.urgent || f.Shapes(f.Turn, c)[0] >= field.OpenThree {
			return c, max(p.top-m.Rank(), 0)
		}
	}
	return field.None, 0
}

// rank ranks the picker's cells, and brings the likely ones to the front.
func (s *Searcher) rank(p *picker) {
	bonuses, killer := s.history.at(&s.Field), s.plyState().killer&field.Mask
	bonuses.Anywhere[killer] += int16(s.Tuning.KillerBonus)
	all, top := s.evaluator.Rank(&p.moves, &p.cells, p.threatened, bonuses)
	bonuses.Anywhere[killer] -= int16(s.Tuning.KillerBonus)

	floor, n := int64(model.Ranked(0, top.Rank()-p.widest-s.Tuning.RefineMargin)), 0
	sift := func(i int) { // a step of a partition, without a branch
		m := p.moves[i&field.Mask]
		p.moves[i&field.Mask], p.moves[n&field.Mask] = p.moves[n&field.Mask], m
		n += int(uint64(floor-1-int64(m)) >> 63)
	}
	for i := range all % 4 {
		sift(i)
	}
	for i := all % 4; i < all; i += 4 {
		sift(i)
		sift(i + 1)
		sift(i + 2)
		sift(i + 3)
	}
	p.ranked, p.likely, p.all, p.top = true, n, all, s.evaluator.Refine(p.moves[:n], p.threatened).Rank()
}

// take hands out the best move left in moves[:end].
func (p *picker) take(end int) model.Move {
	best := int64(-1 << 62)
	for i := p.taken; i < end; i++ {
		best = max(best, int64(p.moves[i&field.Mask])<<9|int64(i))
	}
	p.moves[best&field.Mask], p.moves[p.taken&field.Mask] = p.moves[p.taken&field.Mask], model.Move(best>>9)
	p.taken++
	return model.Move(best >> 9)
}

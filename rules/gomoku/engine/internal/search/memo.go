package search

// A memo is what has been worked out about a position without looking ahead. Each round of
// deepening passes through the positions of the last, so many are met again.
type memo struct {
	check   uint32 // the top of the key
	value   int16
	valued  bool
	noFours bool // the quick look has found no win by fours
}

// memos are few, so that they stay in the processor's cache.
type memos [1 << 15]memo

// memo returns that of the present position. It is good until a move is made.
func (s *Searcher) memo() *memo {
	key := s.Field.Now().Key
	m := &s.memos[key%uint64(len(s.memos))]
	if check := uint32(key >> 32); m.check != check {
		*m = memo{check: check}
	}
	return m
}

// modelValue returns the model's value of the position.
func (s *Searcher) modelValue() int {
	m := s.memo()
	if !m.valued {
		m.value, m.valued = int16(s.evaluator.Value()), true
	}
	return int(m.value)
}

// winByFours is fours for a node of the search.
func (s *Searcher) winByFours() int {
	if !s.Field.HasFours(s.Field.Turn) || s.memo().noFours {
		return -infinity
	}
	score := s.fours(true)
	if score < 0 && !s.Stopped {
		s.memo().noFours = true
	}
	return score
}

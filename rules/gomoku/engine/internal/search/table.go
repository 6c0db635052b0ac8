package search

import (
	"math/bits"

	"sanqi/rules/gomoku/engine/internal/field"
)

// A bound says how a stored score relates to the true one.
type bound uint64

const (
	atLeast bound = 1 + iota
	atMost
	exact
)

// An entry is one word of the hash table. From the top: 24 bits of the key,
// 3 of age, 2 of bound, 10 of depth, 9 of move and 16 of score. Zero is no entry.
type entry uint64

const maxStoredDepth = 1<<10 - 1

func (e entry) score() int       { return int(int16(e)) }
func (e entry) move() field.Cell { return field.Cell(e>>16) & field.Mask }
func (e entry) depth() int       { return int(e>>25) & maxStoredDepth }
func (e entry) bound() bound     { return bound(e>>35) & 3 }
func (e entry) age() uint64      { return uint64(e>>37) & 7 }

func (e entry) matches(key uint64) bool { return (uint64(e)^key)>>40 == 0 }

// A table remembers positions in pairs of entries. Its memory is claimed only
// as searches need it.
type table struct {
	pairs [][2]entry // the length is a power of two
	limit int        // the most pairs allowed
	age   uint64
}

const pairBytes = 16

// reset forgets everything, and makes room for a search of so many nodes, or
// all the room allowed if nodes is 0.
func (t *table) reset(nodes int64) {
	n := t.sizeFor(nodes)
	if n > cap(t.pairs) {
		t.pairs = make([][2]entry, n)
	} else {
		t.pairs = t.pairs[:n]
		clear(t.pairs)
	}
	t.age = 0
}

func (t *table) sizeFor(nodes int64) int {
	n := int64(t.limit)
	if nodes > 0 {
		n = min(n, max(nodes, 1024))
	}
	return 1 << (bits.Len64(uint64(max(n, 1))) - 1)
}

func (t *table) probe(key uint64) entry {
	pair := &t.pairs[key&uint64(len(t.pairs)-1)]
	if pair[0].matches(key) {
		return pair[0]
	}
	if pair[1].matches(key) {
		return pair[1]
	}
	return 0
}

// store keeps the deeper or newer entry first in its pair, and the latest second.
func (t *table) store(key uint64, score int, move field.Cell, depth int, b bound) {
	pair := &t.pairs[key&uint64(len(t.pairs)-1)]
	depth = min(max(depth, 0), maxStoredDepth)
	e := entry(key>>40<<40 | t.age&7<<37 | uint64(b)<<35 | uint64(depth)<<25 | uint64(move)<<16 | uint64(uint16(score)))
	switch first := pair[0]; {
	case first.matches(key):
		if b == exact || depth+2*onePly >= first.depth() || decisive(score) {
			pair[0] = e
		}
	case first.age() != t.age&7 || depth >= first.depth():
		pair[0], pair[1] = e, first
	default:
		pair[1] = e
	}
}

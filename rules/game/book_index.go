package game

import (
	"math"
	"sort"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
	"sanqi/rules/progress"
)

// blockSize is how many bytes of a book's text each block of its index stands for. To
// find where a variation ends, no more than two blocks of text are read.
const blockSize = 512

// An index lets the reader of a book's text pass over whole variations.
type index struct {
	blocks     []block  // and a last one, which holds only the end
	hasSibling []uint64 // a bit for each move, which is set if a sibling follows it
}

// A block tells of the moves that begin within it.
type block struct {
	first  entry // in this block or, if it has no move, in a later one
	lowest int32 // the least ply of its moves
	lower  int32 // the next block whose lowest is less
}

// end returns the entry that comes after the last move.
func (x *index) end() entry { return x.blocks[len(x.blocks)-1].first }

// firstReaching returns the first entry of the first block, from some block on, that has a move of no more than some ply.
func (x *index) firstReaching(from, ply int32) entry {
	for x.blocks[from].lowest > ply {
		from = x.blocks[from].lower
	}
	return x.blocks[from].first
}

// firstBefore returns the first entry of the block that has the move with some number.
func (x *index) firstBefore(number int32) entry {
	later := sort.Search(len(x.blocks), func(i int) bool { return x.blocks[i].first.number > number })
	return x.blocks[later-1].first
}

// hasLaterSibling reports whether another move from the same position follows an entry.
func (x *index) hasLaterSibling(e entry) bool { return x.hasSibling[e.number/64]>>(e.number%64)&1 != 0 }

// An indexer goes through a text word by word.
type indexer struct {
	index
	moves int32
	path  []fork // from the root to the last move
}

// A fork counts the children of a node, and has the number of the last of them.
type fork struct{ children, last int32 }

func newIndex(text string, report progress.Func) (index, *diag.Diagnostic) {
	x := indexer{path: []fork{{}}}
	x.blocks, x.hasSibling = make([]block, 0, len(text)/blockSize+2), []uint64{0}
	meter := progress.Meter{Func: report, Of: len(text)}
	for at := 0; at < len(text); {
		meter.Reach(at)
		end := wordEndAt(text, at)
		if fault := x.word(text[at:end], int32(at)); fault != nil {
			return index{}, fault
		}
		at = end + 1
	}
	x.blocks = append(x.blocks, block{first: entry{at: int32(len(text)), number: x.moves + 1}})
	x.link()
	return x.index, nil
}

func (x *indexer) word(word string, at int32) *diag.Diagnostic {
	switch parent := &x.path[len(x.path)-1]; {
	case word == "":
		return diag.New("tree.damaged", word)
	case word[0] == wordBack:
		steps := int(stepsBack(word[1:]))
		if steps < 1 || steps >= len(x.path) {
			return diag.New("tree.damaged", excerpt.Of(word, maxWord))
		}
		x.path = x.path[:len(x.path)-steps]
	case !startsMove(word[0]):
	case x.moves == MaxBookMoves:
		return diag.New("tree.too-many-moves", MaxBookMoves)
	case len(x.path) > MaxPly:
		return diag.New("tree.too-deep", MaxPly)
	case parent.children >= MaxChildren:
		return diag.New("tree.too-wide", MaxChildren)
	default:
		x.moves++
		x.add(entry{at, x.moves, int32(len(x.path))}, parent)
	}
	return nil
}

func (x *indexer) add(e entry, parent *fork) {
	if e.number%64 == 0 {
		x.hasSibling = append(x.hasSibling, 0)
	}
	if parent.children > 0 {
		x.hasSibling[parent.last/64] |= 1 << (parent.last % 64)
	}
	*parent = fork{parent.children + 1, e.number}
	x.path = append(x.path, fork{})

	for len(x.blocks) <= int(e.at/blockSize) {
		x.blocks = append(x.blocks, block{first: e, lowest: math.MaxInt32})
	}
	own := &x.blocks[len(x.blocks)-1]
	own.lowest = min(own.lowest, e.ply)
}

// link gives each block its lower one. The last block is lower than any other.
func (x *indexer) link() {
	for i := len(x.blocks) - 2; i >= 0; i-- {
		lower := int32(i + 1)
		for x.blocks[lower].lowest >= x.blocks[i].lowest {
			lower = x.blocks[lower].lower
		}
		x.blocks[i].lower = lower
	}
}

// stepsBack reads the digits of a word that goes back. It returns 0 if they are no number of moves.
func stepsBack(digits string) (steps int32) {
	for _, c := range []byte(digits) {
		if c < '0' || c > '9' || steps > MaxPly {
			return 0
		}
		steps = 10*steps + int32(c-'0')
	}
	return steps
}

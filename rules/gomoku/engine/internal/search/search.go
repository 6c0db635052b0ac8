// Package search looks ahead: a selective alpha-beta search that the model
// guides and threats narrow.
package search

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/budget"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// Win is the score of a five made now. A five n moves away scores Win-n.
const Win = 30000

const (
	infinity = Win + 1
	sureWin  = Win - 1000 // scores beyond this are proved
	maxPly   = 128        // a power of two
	maxDepth = 60
)

func decisive(score int) bool { return score > sureWin || score < -sureWin }

// Distance returns in how many moves a score promises five: positive for the
// side to move, negative for the other, and 0 if nothing is proved.
func Distance(score int) int {
	switch {
	case score > sureWin:
		return Win - score
	case score < -sureWin:
		return -Win - score
	}
	return 0
}

// Limits end a search. A zero field sets no limit.
type Limits struct {
	budget.Limits
	Depth int

	// Each first move gets a bonus of up to Noise points, drawn from Seed.
	Noise int
	Seed  uint64
}

// A Result is what a search found.
type Result struct {
	Line  []field.Cell // best play, and empty only if there is no legal move
	Score int
	Depth int
}

// A Searcher holds all the memory of a search. It serves one at a time.
type Searcher struct {
	Field         field.Field
	Model         *model.Model
	Tuning        Tuning
	budget.Budget // counts the moves made since Load

	evaluator model.Evaluator
	table     table
	history   history
	stack     [maxPly]plyState

	corrections corrections
	memos       memos

	noise int
	seed  uint64

	Controls Controls
}

// Controls steer every search until they are changed.
type Controls struct {
	Stop    func() bool  // as in budget.Limits
	Blocked field.Set    // cells that are not to be the first move
	Round   func(Result) // unless nil, is given Search's answer after each round of deepening
}

// A plyState is the working memory of one ply.
type plyState struct {
	picker
	fours  [field.Room]field.Cell
	line   [maxPly]field.Cell
	length int // of line
	killer field.Cell
	value  int // of the position, or -infinity if it was not asked for
}

// New returns a searcher guided by m, whose hash table will take at most
// hashBytes.
func New(hashBytes int, m *model.Model) *Searcher {
	s := &Searcher{Model: m, Tuning: Tuned()}
	s.table.limit = hashBytes / pairBytes
	return s
}

// Forget drops all that earlier searches learnt, and sizes the hash table for
// searches of so many nodes. With 0 it takes all the memory allowed.
func (s *Searcher) Forget(nodes int64) {
	s.table.reset(nodes)
	s.history = history{}
	s.corrections = corrections{}
	s.memos = memos{}
}

// Load sets the position to search.
func (s *Searcher) Load(b *gomoku.Board, turn game.Side, rule gomoku.Rule) {
	s.Field.Load(b, turn, rule)
	s.evaluator.Attach(s.Model, &s.Field)
	s.Budget = budget.Budget{}
}

// start arms the limits.
func (s *Searcher) start(limits Limits) {
	limits.Stop = s.Controls.Stop
	s.Start(limits.Limits)
	s.noise, s.seed = limits.Noise, limits.Seed
}

// play makes a move and counts it.
func (s *Searcher) play(c field.Cell) {
	s.Field.Play(c)
	s.Count()
}

// plyState returns the working memory of the present ply.
func (s *Searcher) plyState() *plyState { return &s.stack[s.Field.Ply&(maxPly-1)] }

// extend makes the best line of this ply c, followed by that of the next.
func (s *Searcher) extend(c field.Cell) {
	here, next := s.plyState(), &s.stack[(s.Field.Ply+1)&(maxPly-1)]
	here.line[0] = c
	here.length = 1 + copy(here.line[1:], next.line[:next.length])
}

// Package puzzle holds the Gomoku puzzles: wins by continuous fours, mined from
// the engine's games against itself. It does not import the engine.
package puzzle

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

//go:generate go run ./internal/mine -out puzzles.tsv

// table has a puzzle a line: its rule, the moves of its game on a 15×15 board,
// its solution, and "trap" or "-". Tabs part the columns and spaces the moves.
//
//go:embed puzzles.tsv
var table string

const size = 15

// A Puzzle is a position that the side to move wins by continuous fours.
type Puzzle struct {
	// ID names the puzzle for good: it depends on nothing but the position.
	ID    string
	Start gomoku.State
	// Last is the move that led to Start.
	Last game.Point
	// Solution is a shortest win: each four and its forced reply, and last a
	// four that cannot be stopped.
	Solution []string
	// Trap is set if Black cannot stop that four because the block is forbidden.
	Trap bool
}

// Moves returns the number of fours in the solution, which is the puzzle's grade.
func (p *Puzzle) Moves() int { return (len(p.Solution) + 1) / 2 }

// All returns the puzzles, shortest first. The caller must not change them.
func All() []*Puzzle { return all() }

var all = sync.OnceValue(func() (puzzles []*Puzzle) {
	for _, e := range entries() {
		puzzles = append(puzzles, e.puzzle())
	}
	return puzzles
})

// An entry is a line of the table. It is read only when it is wanted, since a
// page that shows the daily puzzle should not wait for all the others.
type entry struct {
	moves  int
	puzzle func() *Puzzle
}

var entries = sync.OnceValue(func() (list []entry) {
	for line := range strings.Lines(table) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		moves := (&Puzzle{Solution: strings.Fields(columns[2])}).Moves()
		list = append(list, entry{moves, sync.OnceValue(func() *Puzzle { return read(columns) })})
	}
	return list
})

// read trusts its columns: they are embedded, and the tests prove every line.
func read(columns []string) *Puzzle {
	rule, _ := gomoku.ParseRule(columns[0])
	p := &Puzzle{Solution: strings.Fields(columns[2]), Trap: columns[3] == "trap"}
	b, turn := gomoku.NewBoard(size), game.First
	for move := range strings.FieldsSeq(columns[1]) {
		p.Last, _ = game.ParsePoint(move)
		b.Set(p.Last, gomoku.StoneOf(turn))
		turn = turn.Other()
	}
	p.Start, _ = gomoku.NewState(b, turn, rule)
	hash := uint32(2166136261) // FNV-1a, without the weight of package hash in the page
	for _, c := range []byte(rule.String() + " " + p.Start.String()) {
		hash = (hash ^ uint32(c)) * 16777619
	}
	p.ID = fmt.Sprintf("%08x", hash)
	return p
}

// Daily returns the puzzle of the date that t has in its own time zone. It is
// one of three to seven moves, and none returns until all of those have had
// their day.
func Daily(t time.Time) *Puzzle {
	pool := slices.DeleteFunc(slices.Clone(entries()), func(e entry) bool { return e.moves < 3 || e.moves > 7 })
	year, month, day := t.Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	const stride = 1009 // a prime beyond the pool's size, so its multiples visit all of it
	return pool[(days%len(pool)+len(pool))*stride%len(pool)].puzzle()
}

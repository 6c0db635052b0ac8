// Package puzzle holds the Gomoku puzzles: wins by continuous fours, wins by threats
// and only defences, mined from the engine's games against itself. It does not
// import the engine.
package puzzle

import (
	_ "embed"
	"fmt"
	"sync"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/puzzle/internal/table"
)

//go:generate go run ./internal/mine

// packed is puzzles.tsv in the form that table.Pack gives it.
//
//go:embed puzzles.bin
var packed string

// A Kind says what a puzzle asks for.
type Kind uint8

// The kinds of puzzle.
const (
	// Fours asks for a win by continuous fours.
	Fours Kind = table.Fours
	// Threats asks for a win in which each move makes a four or threatens a win by
	// fours. There is no win by fours alone.
	Threats Kind = table.Threats
	// Defence asks for the one move after which the other side has no win by threats.
	Defence Kind = table.Defence
)

// String returns "fours", "threats" or "defence".
func (k Kind) String() string { return table.KindNames[k] }

// Hardest is the greatest Difficulty. The least is 1.
const Hardest = table.Hardest

// A Puzzle is a position on a 15×15 board, with a task for the side to move.
type Puzzle struct {
	// ID names the puzzle for good: it depends on nothing but the position.
	ID    string
	Start gomoku.State
	// Last is the move that led to Start.
	Last game.Point
	// Solution is a shortest win: each four or threat and the reply that holds out
	// longest, and last a four that cannot be stopped. For a Defence it is the one move.
	Solution []string
	// Trap is set if Black cannot stop that four because the block is forbidden.
	Trap bool

	Kind Kind
	// Threat is, for a Defence, how the other side would win if it were to move.
	Threat []string
	// Difficulty says how hard the solution is to find, from 1 to Hardest, on one
	// scale for all kinds.
	Difficulty int

	// blocks is how many of the solver's moves only block a four.
	blocks int
}

// Moves returns the puzzle's length: the number of fours and threats in the solution.
// That of a Defence is 1.
func (p *Puzzle) Moves() int { return (len(p.Solution)+1)/2 - p.blocks }

// WinsByFours returns the wins by continuous fours, shortest first. The caller must not change them.
func WinsByFours() []*Puzzle { return Collection()[:fours:fours] }

// fours is the number of wins by fours, which come first in the table. It is final,
// since the daily puzzle of every date follows from them.
const fours = 400

// Collection returns the puzzles of every kind, beginning with those of WinsByFours. Later
// releases only add to its end. The caller must not change them.
func Collection() []*Puzzle { return collection() }

var collection = sync.OnceValue(func() (puzzles []*Puzzle) {
	for _, e := range entries() {
		puzzles = append(puzzles, e.puzzle())
	}
	return puzzles
})

// An entry is a row of the table. It is read only when it is wanted, since a
// page that shows the daily puzzle should not wait for all the others.
type entry struct {
	moves  int
	puzzle func() *Puzzle
}

var entries = sync.OnceValue(func() (list []entry) {
	for _, row := range table.Unpack(packed) {
		list = append(list, entry{row.Length, sync.OnceValue(func() *Puzzle { return read(&row) })})
	}
	return list
})

// read trusts its row: that is embedded, and the tests prove every one.
func read(row *table.Row) *Puzzle {
	p := &Puzzle{
		Last: row.Game[len(row.Game)-1], Solution: game.PointNames(row.Solution), Trap: row.Trap,
		Kind: Kind(row.Kind), Threat: game.PointNames(row.Threat), Difficulty: row.Difficulty, blocks: (len(row.Solution)+1)/2 - row.Length,
	}
	b, turn := row.Position()
	p.Start, _ = gomoku.NewState(b, turn, row.Rule)
	p.ID = IDOf(p.Start)
	return p
}

// IDOf returns the ID of the puzzle that starts from a position.
func IDOf(start gomoku.State) string {
	hash := uint32(2166136261) // FNV-1a, without the weight of package hash in the page
	for _, c := range []byte(start.Rule().String() + " " + start.String()) {
		hash = (hash ^ uint32(c)) * 16777619
	}
	return fmt.Sprintf("%08x", hash)
}

// Daily returns the puzzle of the date that t has in its own time zone. It is a
// win by three to seven fours, and none returns until all of those have had
// their day.
func Daily(t time.Time) *Puzzle {
	var pool []entry
	for _, e := range entries()[:fours] {
		if e.moves >= 3 && e.moves <= 7 {
			pool = append(pool, e)
		}
	}
	year, month, day := t.Date()
	days := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	const stride = 1009 // a prime beyond the pool's size, so its multiples visit all of it
	return pool[(days%len(pool)+len(pool))*stride%len(pool)].puzzle()
}

// Mine finds the puzzles in quick games of the engine against itself, at most
// one a game, until every grade has its share. The same engine and seed give
// the same file.
//
//	go generate ./rules/gomoku/puzzle
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/internal/selfplay"
)

func main() {
	out := flag.String("out", "puzzles.tsv", "the `file` to write")
	games := flag.Int("games", 24_000, "the most `games` to play")
	seed := flag.Uint64("seed", 1, "the `seed` of the games")
	flag.Parse()

	m := newMiner(*seed)
	played := 0
	for ; played < *games && m.wanted(gomoku.Freestyle)+m.wanted(gomoku.Renju) > 0; played++ {
		m.dig()
	}
	log.Printf("%d puzzles from %d games; %d short", len(m.found), played, m.wanted(gomoku.Freestyle)+m.wanted(gomoku.Renju))
	if err := os.WriteFile(*out, []byte(m.table()), 0o644); err != nil {
		log.Fatal(err)
	}
}

type miner struct {
	engine *engine.Engine
	random *rand.Rand
	room   map[group]int   // how many more of each sort are wanted
	seen   map[string]bool // by shape
	found  []*find
}

func newMiner(seed uint64) *miner {
	m := &miner{engine: engine.New(0), random: rand.New(rand.NewPCG(seed, 0)), room: map[group]int{}, seen: map[string]bool{}}
	for moves := 1; moves <= longest; moves++ {
		m.room[group{gomoku.Freestyle, moves, false}] = 20
		m.room[group{gomoku.Renju, moves, false}] = 14
		if moves <= longestTrap {
			m.room[group{gomoku.Renju, moves, true}] = 10
		}
	}
	return m
}

func (m *miner) wanted(rule gomoku.Rule) (n int) {
	for s, room := range m.room {
		if s.rule == rule {
			n += room
		}
	}
	return n
}

// dig plays a game, at levels weak enough to let wins arise and stand, and
// keeps its rarest puzzle.
func (m *miner) dig() {
	rule := gomoku.Renju
	if m.random.IntN(m.wanted(gomoku.Freestyle)+m.wanted(gomoku.Renju)) < m.wanted(gomoku.Freestyle) {
		rule = gomoku.Freestyle
	}
	level, seed := 2+m.random.IntN(2), m.random.Uint64()
	var best *find
	selfplay.Play(rule, m.random, func(pos engine.Position, moves []game.Point) (game.Point, bool) {
		if f := m.examine(pos, moves); f != nil && (best == nil || f.rarity() > best.rarity()) {
			best = f
		}
		p, ok := m.engine.Play(pos, level, seed)
		return p, ok && len(moves) < mostStones
	})
	if best != nil {
		m.room[best.group()]--
		m.seen[shape(&best.Board)] = true
		m.found = append(m.found, best)
	}
}

// table returns the file that package puzzle embeds: the shortest puzzles
// first, and among equals those with the fewest stones.
func (m *miner) table() string {
	slices.SortStableFunc(m.found, func(a, b *find) int {
		return cmp.Or(cmp.Compare(len(a.line), len(b.line)), cmp.Compare(len(a.moves), len(b.moves)))
	})
	var b strings.Builder
	for _, f := range m.found {
		ending := "-"
		if f.trap {
			ending = "trap"
		}
		fmt.Fprintf(&b, "%s\t%s\t%s\t%s\n", f.Rule, names(f.moves), names(f.line), ending)
	}
	return b.String()
}

func names(points []game.Point) string { return strings.Trim(fmt.Sprint(points), "[]") }

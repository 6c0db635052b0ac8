// Mine keeps the table of puzzles. It adds those that the shares in groups.go still
// have room for, from quick games of the engine against itself, and packs the table
// for package puzzle. A puzzle that is in the table stays as it is, and where it is.
//
//	go generate ./rules/gomoku/puzzle
package main

import (
	"cmp"
	"flag"
	"log"
	"os"
	"slices"
	"strings"

	"sanqi/rules/gomoku/puzzle/internal/table"
)

type options struct {
	file   string
	games  int
	seed   uint64
	rerate bool
}

func main() {
	var o options
	flag.StringVar(&o.file, "out", "puzzles.tsv", "the `file` to add to; its packed copy ends in .bin")
	flag.IntVar(&o.games, "games", 24_000, "the most `games` to play")
	flag.Uint64Var(&o.seed, "seed", 1, "the `seed` of the games")
	flag.BoolVar(&o.rerate, "rerate", false, "work out every puzzle's difficulty again, after a change to difficulty.go")
	flag.Parse()
	if err := run(o, shares()); err != nil {
		log.Fatalf("%s: %v", o.file, err)
	}
}

func run(o options, shares map[group]int) error {
	text, err := os.ReadFile(o.file)
	if err != nil {
		return err
	}
	rows, err := table.Parse(string(text))
	if err != nil {
		return err
	}
	m := newMiner(rows, shares, o.seed)
	for i := 0; o.rerate && i < len(rows); i++ {
		rows[i].Difficulty = m.difficulty(&rows[i])
	}
	played := 0
	for ; played < o.games && m.wanted(anyGroup) > 0; played++ {
		m.playGame()
	}
	log.Printf("%d puzzles kept, and %d added from %d games; %d short", len(rows), len(m.found), played, m.wanted(anyGroup))
	slices.SortStableFunc(m.found, func(a, b table.Row) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Length, b.Length), cmp.Compare(a.Difficulty, b.Difficulty))
	})
	rows = append(rows, m.found...)
	if err := os.WriteFile(o.file, []byte(table.Format(rows)), 0o644); err != nil {
		return err
	}
	return os.WriteFile(strings.TrimSuffix(o.file, ".tsv")+".bin", table.Pack(rows), 0o644)
}

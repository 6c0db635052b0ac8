package main

import (
	"fmt"
	"strings"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// benchGames are early and middle games, under each rule and on three sizes.
var benchGames = []struct {
	size  int
	rule  gomoku.Rule
	moves string
}{
	{15, gomoku.Freestyle, "c3 e4 d6 f6 g3"},
	{15, gomoku.Freestyle, "h8 h7 j6 i8 g6 j9 k10 i9 i7 k5"},
	{15, gomoku.Freestyle, "l12 k10 m9 j12 i11 k13 k11 l14"},
	{15, gomoku.Renju, "h8 h9 j10 i9 g9 i7 i10 j8"},
	{19, gomoku.Standard, "j10 k11 m10 k9 k10 l10"},
	{20, gomoku.Freestyle, "b2 d3 e5 c6 g4"},
}

// runBench searches fixed positions to a fixed depth. The node count signs the
// search: it is the same on every target, and changes only with the engine.
func runBench(c *call) error {
	depth := c.flags.Int("[-depth N]", "flag.bench.depth", 17)
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	e, nodes, began := engine.New(0), int64(0), time.Now()
	for _, g := range benchGames {
		pos := engine.Position{Board: gomoku.NewBoard(g.size), Rule: g.rule}
		for move := range strings.FieldsSeq(g.moves) {
			p, _ := game.ParsePoint(move)
			pos.Board.Set(p, gomoku.StoneOf(pos.Turn))
			pos.Turn = pos.Turn.Other()
		}
		nodes += e.Search(pos, engine.Limits{Depth: max(*depth, 1)}).Nodes
	}
	fmt.Fprintf(c.stdout, "nodes %d\nnodes/s %.0f\n", nodes, float64(nodes)/max(time.Since(began).Seconds(), 1e-6))
	return nil
}

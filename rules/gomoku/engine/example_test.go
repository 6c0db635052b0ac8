package engine_test

import (
	"fmt"

	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

func Example() {
	board, turn, err := gomoku.ParsePosition("........./........./........./oxxx...../....x..../....x..../........./..o....../o.......o x")
	if err != nil {
		panic(err)
	}
	pos := engine.Position{Board: board, Turn: turn, Rule: gomoku.Freestyle}
	e := engine.New(0)

	r := e.Search(pos, engine.Limits{Nodes: 10_000})
	fmt.Println(r.Move, "makes five within", r.WinIn, "moves")
	fmt.Println(e.SolveVCF(pos, engine.Limits{}).Line)
	// Output:
	// e6 makes five within 5 moves
	// [e6 f6 e7]
}

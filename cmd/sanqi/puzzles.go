package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sanqi/rules/gomoku/puzzle"
)

// runPuzzles lists the wins by fours in three columns, which scripts rely on. With
// -kind it lists that kind, and adds each puzzle's kind, length, difficulty and ID.
func runPuzzles(c *call) error {
	puzzles := puzzle.WinsByFours()
	c.flags.Func("[-kind fours|threats|defence|all]", "flag.puzzles.kind", func(kind string) error {
		puzzles = slices.DeleteFunc(slices.Clone(puzzle.Collection()), func(p *puzzle.Puzzle) bool { return kind != "all" && kind != p.Kind.String() })
		if len(puzzles) == 0 {
			return errors.New(c.lang.T("terminal.puzzle-kind"))
		}
		return nil
	})
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	for _, p := range puzzles {
		task := "win"
		if p.Kind == puzzle.Defence {
			task = "defend"
		}
		fmt.Fprintf(c.stdout, "%s\t%s\t%s %s", p.Start, p.Start.Rule(), task, strings.Join(p.Solution, " "))
		if c.flags.given("kind") {
			fmt.Fprintf(c.stdout, "\t%s\t%d\t%d\t%s", p.Kind, p.Moves(), p.Difficulty, p.ID)
		}
		fmt.Fprintln(c.stdout)
	}
	return nil
}

package main

import (
	"fmt"

	"sanqi/rules/tomek"
	"sanqi/rules/tomek/solver"
)

// runSolveTomek prints values. Like the judge, it answers for a board that
// play could not reach, and warns.
func runSolveTomek(c *call) error {
	return c.eachPosition(func(line string) (string, error) {
		board, err := tomek.ParseBoard(line)
		if err != nil {
			return "", err
		}
		state, err := tomek.NewState(board, board.Turn())
		if err != nil {
			return "", err
		}
		verdict, _ := board.Judge() // NewState has accepted the board
		if warning := board.Warning(verdict); warning != nil {
			fmt.Fprintf(c.stderr, "sanqi: %s: %s\n", line, c.lang.Explain(warning))
		}
		return solver.Solve(state).String(), nil
	})
}

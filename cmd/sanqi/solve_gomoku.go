package main

import (
	"errors"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

func runSolveGomoku(c *call) error {
	rule := gomoku.Freestyle
	c.flags.Func("rule", "", func(name string) error {
		var ok bool
		if rule, ok = gomoku.ParseRule(name); !ok {
			return errors.New(c.lang.T("engine.rule"))
		}
		return nil
	})
	nodes := c.flags.Int64("nodes", 20_000_000, "")
	solver := engine.New(0)
	return c.eachPosition(func(line string) (string, error) {
		board, turn, err := gomoku.ParsePosition(line)
		if err != nil {
			return "", err
		}
		state, err := gomoku.NewState(board, turn, rule)
		if err != nil {
			return "", err
		}
		if result := state.Result(); result.Over && !result.Drawn {
			return "", diag.New("engine.game-over")
		}
		solution := solver.SolveVCF(engine.Position{Board: board, Turn: turn, Rule: rule}, engine.Limits{Nodes: max(*nodes, 1)})
		switch {
		case solution.Unknown:
			return "unknown", nil
		case solution.Line == nil:
			return "none", nil
		}
		words := []string{"win"}
		for _, p := range solution.Line {
			words = append(words, p.String())
		}
		return strings.Join(words, " "), nil
	})
}

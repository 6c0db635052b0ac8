package main

import (
	"errors"
	"strings"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

var gomokuSolvers = map[string]func(*engine.Engine, engine.Position, engine.Limits) engine.Solution{
	"fours": (*engine.Engine).SolveVCF,
	"threats": func(e *engine.Engine, pos engine.Position, limits engine.Limits) engine.Solution {
		return e.SolveVCT(pos, engine.ThreatQuery{Limits: limits}).Solution
	},
}

func runSolveGomoku(c *call) error {
	rule := gomoku.Freestyle
	c.flags.Func("[-rule freestyle|standard|renju]", "flag.solve.rule", func(name string) error {
		var ok bool
		rule, ok = gomoku.ParseRule(name)
		if !ok {
			return errors.New(c.lang.T("engine.rule"))
		}
		return nil
	})
	solve := (*engine.Engine).SolveVCF
	c.flags.Func("[-by fours|threats]", "flag.solve.by", func(name string) error {
		solve = gomokuSolvers[name]
		if solve == nil {
			return errors.New(c.lang.T("engine.by"))
		}
		return nil
	})
	var limit time.Duration
	c.flags.Func("[-time D]", "flag.solve.time", func(text string) (err error) {
		limit, err = time.ParseDuration(text)
		if err != nil || limit <= 0 {
			return errors.New(c.lang.T("engine.time"))
		}
		return nil
	})
	nodes := c.flags.Int64("[-nodes N]", "flag.solve.nodes", 20_000_000)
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
		limits := engine.Limits{Time: limit}
		if limit == 0 || c.flags.given("nodes") {
			limits.Nodes = max(*nodes, 1)
		}
		solution := solve(solver, engine.Position{Board: board, Turn: turn, Rule: rule}, limits)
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

package threats

import (
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/puzzle"
)

// The puzzles are checked here because the checker is.
func eachPuzzle(kind puzzle.Kind, check func(*puzzle.Puzzle)) {
	for _, p := range puzzle.Collection() {
		if p.Kind == kind {
			check(p)
		}
	}
}

func TestPuzzlesOfThreatsAreWonByTheRulesAlone(t *testing.T) {
	eachPuzzle(puzzle.Threats, func(p *puzzle.Puzzle) {
		if _, err := start(testSolver, p.Start.Board(), p.Start.Turn(), p.Start.Turn(), p.Start.Rule(), 100_000).check(); err != nil {
			t.Errorf("%s: %v", p.ID, err)
		}
	})
}

func TestEveryWrongDefenceLosesByTheRulesAlone(t *testing.T) {
	eachPuzzle(puzzle.Defence, func(p *puzzle.Puzzle) {
		before, defender := newPlain(p.Start.Board(), p.Start.Rule()), p.Start.Turn()
		var threat []game.Point
		for _, move := range p.Threat {
			at, _ := game.ParsePoint(move)
			threat = append(threat, at)
		}
		lost := []*plain{before} // after a pass
		for _, at := range before.moves(defender) {
			if after := before.after(at, defender); at.String() != p.Solution[0] && !after.replays(threat, defender.Other()) {
				lost = append(lost, after)
			}
		}
		for _, after := range lost {
			if _, err := start(testSolver, after.board, defender.Other(), defender.Other(), after.rule, 20_000).check(); err != nil {
				t.Errorf("%s: %v", p.ID, err)
			}
		}
	})
}

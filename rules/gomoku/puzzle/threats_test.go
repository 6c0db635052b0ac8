package puzzle

import (
	"fmt"
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// enough is far more than any proof takes, so that other weights cannot exhaust it.
var enough = engine.Limits{Nodes: 2_000_000}

func ofKind(kind Kind) []*Puzzle {
	return slices.DeleteFunc(slices.Clone(Collection()), func(p *Puzzle) bool { return p.Kind != kind })
}

func playOut(t *testing.T, s game.State, moves ...string) game.State {
	t.Helper()
	for _, move := range moves {
		var err error
		s, err = s.Play(move)
		if err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func TestEveryWinByThreatsIsShortestAndIsResistedLongest(t *testing.T) {
	solver := engine.New(1 << 20)
	for _, p := range ofKind(Threats) {
		if byFours := solver.SolveVCF(engine.PositionOf(p.Start), enough); byFours.Line != nil || byFours.Unknown {
			t.Errorf("%s: fours alone give %+v", p.ID, byFours)
		}
		left := p.Moves()
		for i := 0; i < len(p.Solution); i += 2 {
			s := playOut(t, p.Start, p.Solution[:i]...)
			if win := solver.SolveVCT(engine.PositionOf(s), engine.ThreatQuery{Limits: enough, Shortest: true}); !win.Won || !win.Shortest || win.Threats != left {
				t.Errorf("%s, with %d threats left: %+v", p.ID, left, win)
			}
			after := playOut(t, s, p.Solution[i])
			if b := engine.PositionOf(s).Board; !slices.ContainsFunc(b.Threats(p.Start.Rule()), isFour) || fives(after, s.Turn()) != nil {
				left-- // it is more than a block
			}
			if i == len(p.Solution)-1 && (left != 0 || prove(&Puzzle{Start: s.(gomoku.State), Solution: p.Solution[i:], Trap: p.Trap}) != nil) {
				t.Errorf("%s does not end as it says, or has %d threats left", p.ID, left)
			}
		}
	}
}

func isFour(t gomoku.Threat) bool { return t.Kind.IsFour() }

func TestEveryDefenceHoldsAndIsTheOnlyOne(t *testing.T) {
	solver := engine.New(1 << 20)
	for _, p := range ofKind(Defence) {
		before, after := p.Start.Board(), engine.PositionOf(playOut(t, p.Start, p.Solution...)).Board
		if slices.ContainsFunc(append(before.Threats(p.Start.Rule()), after.Threats(p.Start.Rule())...), isFour) {
			t.Errorf("%s blocks or makes a four", p.ID)
		}
		found := solver.Defences(engine.PositionOf(p.Start), engine.DefenceQuery{ThreatQuery: engine.ThreatQuery{Limits: enough}})
		if len(found) != 1 || !found[0].Proved || !slices.Equal(p.Solution, []string{found[0].Move.String()}) {
			t.Errorf("%s: %v, but the solver has %v", p.ID, p.Solution, found)
		}
		if end := playOut(t, playOut(t, p.Start, gomoku.Pass), p.Threat...); !solver.SolveAfterAttack(engine.PositionOf(end), engine.ThreatQuery{Limits: engine.Limits{Nodes: 100}}).Won {
			t.Errorf("%s: %v is no win", p.ID, p.Threat)
		}
	}
}

func TestTheKindsAreSpreadOverRulesLengthsAndDifficulties(t *testing.T) {
	counts := map[string]int{}
	for i, p := range Collection() {
		if (p.Kind == Fours) != (i < len(WinsByFours())) || (p.Kind == Defence) != (p.Threat != nil) {
			t.Errorf("%s is out of place", p.ID)
		}
		counts[fmt.Sprint("difficulty ", p.Difficulty)]++
		if p.Kind != Fours {
			counts[fmt.Sprint(p.Kind, p.Start.Rule(), p.Moves(), p.Trap)]++
		}
	}
	if len(ofKind(Threats)) < 300 || len(ofKind(Defence)) < 150 || len(counts) != Hardest+3*6+2 {
		t.Errorf("got %v", counts)
	}
	for sort, n := range counts {
		if n < 5 {
			t.Errorf("%s: only %d", sort, n)
		}
	}
}

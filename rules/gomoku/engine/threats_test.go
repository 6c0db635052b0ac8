package engine_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/engine/internal/sample"
)

// twoTwos is won by the double three on j8.
func twoTwos(turn game.Side) engine.Position {
	return setUp(gomoku.Freestyle, turn, "h8 i8 j9 j10", "")
}

func TestThreatsAreCounted(t *testing.T) {
	e := engine.New(0)
	for _, c := range []struct {
		why          string
		rule         gomoku.Rule
		black, white string
		threats      int
		moves, winIn int
	}{
		{"a five", gomoku.Renju, "a1 a2 a3 a4", "", 0, 1, 1},
		{"an open four", gomoku.Standard, "h8 i8 j8", "", 1, 1, 3},
		{"a double three", gomoku.Freestyle, "h8 i8 j9 j10", "", 2, 3, 5},
		{"idle fours add nothing", gomoku.Freestyle, "h8 i8 j9 j10", "a1 a2 a3", 2, 3, 7},
	} {
		got := e.SolveVCT(setUp(c.rule, game.First, c.black, c.white), engine.ThreatQuery{Shortest: true})
		if !got.Won || !got.Shortest || got.Threats != c.threats || len(got.Line) != c.moves || got.WinIn != c.winIn {
			t.Errorf("%s: %+v", c.why, got)
		}
	}
	if got := e.SolveVCT(twoTwos(game.First), engine.ThreatQuery{Limits: engine.Limits{Depth: 1}}); got.Line != nil || got.Unknown {
		t.Errorf("within one threat: %+v", got)
	}
	if got := e.SolveVCT(setUp(gomoku.Renju, game.First, "h8 i8 j9 j10", ""), engine.ThreatQuery{Limits: engine.Limits{Depth: 2}}); got.Line != nil || got.Unknown {
		t.Errorf("a forbidden double three: %+v", got)
	}
	if got := e.SolveVCT(engine.Position{}, engine.ThreatQuery{Limits: engine.Limits{}}); got.Line != nil {
		t.Errorf("no board: %+v", got)
	}
}

func TestThreatSolverAdmitsItsLimit(t *testing.T) {
	pos := setUp(gomoku.Freestyle, game.First, "a1 b1 c1 a15 b15 c15 m1 n1 o1 o15 o14 o13", "h8")
	for _, limits := range []engine.Limits{{Nodes: 10}, {Time: time.Nanosecond}} {
		if got := engine.New(0).SolveVCT(pos, engine.ThreatQuery{Limits: limits}); !got.Unknown || got.Line != nil {
			t.Errorf("%+v: %+v", limits, got)
		}
	}
}

func TestThreatSolverForgetsEarlierSearches(t *testing.T) {
	random, used := rand.New(rand.NewPCG(5, 5)), engine.New(1<<20)
	for i := range 40 {
		pos := engine.Position{Turn: game.Side(i & 1), Rule: sample.Rules[i%3]}
		pos.Board = sample.Board(random, 9+i%4*3, pos.Rule, 0.07, 0.07)
		q := engine.ThreatQuery{Limits: engine.Limits{Nodes: 1000 << (i % 6)}}
		if got, want := used.SolveVCT(pos, q), engine.New(1<<20).SolveVCT(pos, q); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, but from a new engine %+v", got, want)
		}
	}
}

func TestSolveAfterAttack(t *testing.T) {
	e := engine.New(0)
	for _, c := range []struct{ why, black, white, want string }{
		{"a double three", "h8 i8 j8 j9 j10", "", "true 1 2"},
		{"an open four", "h8 i8 j8 k8", "", "true 0 0"},
		{"a lone three", "h8 i8 j8", "", "false 0 0"},
		{"no threat", "h8 i8 j9 j10", "", "false 0 0"},
		{"a double three that is too slow", "h8 i8 j8 j9 j10", "b2 c2 d2", "false 0 0"},
	} {
		got := e.SolveAfterAttack(setUp(gomoku.Freestyle, game.Second, c.black, c.white), engine.ThreatQuery{Shortest: true})
		if fmt.Sprint(got.Won, got.Threats, len(got.Line)) != c.want || got.Unknown {
			t.Errorf("%s: %+v", c.why, got)
		}
	}
}

func TestDefencesAgreeWithTheSolver(t *testing.T) {
	random, e, mixed := rand.New(rand.NewPCG(6, 6)), engine.New(0), 0
	q := engine.ThreatQuery{Limits: engine.Limits{Depth: 3, Nodes: 30_000}}
	for i := range 45 {
		pos := engine.Position{Turn: game.Side(i & 1), Rule: sample.Rules[i%3]}
		pos.Board = sample.Board(random, 9, pos.Rule, 0.1, 0.1)
		found, lost := e.Defences(pos, engine.DefenceQuery{ThreatQuery: q}), 0
		for p := range pos.Board.All() {
			listed := slices.Contains(found, engine.Defence{Move: p, Proved: true})
			unsure := slices.Contains(found, engine.Defence{Move: p})
			next := pos
			if !legal(&pos, p) {
				if listed || unsure {
					t.Errorf("%v is illegal in %s", p, pos.Board.String())
				}
				continue
			}
			next = next.After(p)
			if sample.Wins(&pos.Board, p, gomoku.StoneOf(pos.Turn), pos.Rule) || sample.Fives(&next.Board, pos.Turn, pos.Rule) != nil {
				continue
			}
			got := e.SolveVCT(next, q)
			if got.Won {
				lost++
			}
			if !got.Unknown && !unsure && listed == got.Won {
				t.Errorf("%v in %s %v under %v: listed %v, but %+v", p, pos.Board.String(), pos.Turn, pos.Rule, listed, got)
			}
		}
		if lost > 0 && len(found) > 0 {
			mixed++
		}
	}
	if mixed < 3 {
		t.Errorf("only %d boards had both good and bad moves", mixed)
	}
}

func TestAFourDefendsOnlyIfADefenceIsLeft(t *testing.T) {
	for _, c := range []struct{ black, white, want string }{
		{"h8 i8 j8", "a1 a2 a3", "[a4 a5 g8 k8]"},
		{"h8 i8 j8 h12 i12 j12", "a1 a2 a3", "[]"},
		{"h8 i8 j8 k8", "a1 a2 a3 a4", "[a5]"},
	} {
		var got []string
		for _, d := range engine.New(0).Defences(setUp(gomoku.Freestyle, game.Second, c.black, c.white), engine.DefenceQuery{}) {
			got = append(got, d.Move.String())
			if !d.Proved {
				t.Errorf("%s: %v is not proved", c.black, d.Move)
			}
		}
		slices.Sort(got)
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, want %s", c.black, got, c.want)
		}
	}
}

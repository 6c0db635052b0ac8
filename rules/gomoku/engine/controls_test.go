package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// stopAfter returns a Stop that says no so many times.
func stopAfter(times int) func() bool {
	return func() bool {
		times--
		return times < 0
	}
}

func TestStopEndsEveryKindOfSearchWithAMove(t *testing.T) {
	pos, endless := setUp(gomoku.Renju, game.Second, "h8 i7", "i9"), engine.Limits{Nodes: 1 << 50}
	e := engine.New(1 << 20)
	for name, search := range map[string]func() engine.Result{
		"Search":  func() engine.Result { return e.Search(pos, endless) },
		"Analyse": func() engine.Result { return e.Analyse(pos, engine.Query{Limits: endless, Moves: 3})[0] },
		"Balance": func() engine.Result { return e.Balance(pos, engine.BalanceQuery{Limits: endless, Pair: true}) },
	} {
		for _, times := range []int{0, 5} {
			e.Control(engine.Controls{Stop: stopAfter(times)})
			if r := search(); len(r.Line) == 0 || !legal(&pos, r.Move) || r.Nodes > int64(times+1)*512 {
				t.Errorf("%s, stopped after %d, gives %+v", name, times, r)
			}
		}
	}
}

func TestWatchingASearchDoesNotChangeIt(t *testing.T) {
	pos, limits := setUp(gomoku.Freestyle, game.Second, "h8 i7", "i9"), engine.Limits{Depth: 5}
	e := engine.New(1 << 20)
	want := e.Search(pos, limits)
	var rounds []engine.Result
	e.Control(engine.Controls{Stop: func() bool { return false }, Progress: func(r engine.Result) { rounds = append(rounds, r) }})
	if got := e.Search(pos, limits); !reflect.DeepEqual(got, want) || len(rounds) != 5 || !reflect.DeepEqual(rounds[4], want) {
		t.Errorf("got %+v after %+v, want %+v", got, rounds, want)
	}
}

func TestABlockedPointIsNeverChosen(t *testing.T) {
	for name, pos := range map[string]engine.Position{
		"the centre":     setUp(gomoku.Freestyle, game.First, "", ""),
		"a five":         setUp(gomoku.Freestyle, game.First, "d8 e8 f8 g8", "c8 a1 a15 o1"),
		"a four's block": setUp(gomoku.Renju, game.Second, "d8 e8 f8 g8", "c8 a1 a15"),
		"a quiet move":   setUp(gomoku.Standard, game.Second, "h8 i7", "i9"),
	} {
		e, limits := engine.New(1<<20), engine.Limits{Nodes: 500}
		blocked := []game.Point{e.Search(pos, limits).Move, {Col: 19, Row: 19}}
		e.Control(engine.Controls{Blocked: blocked})
		for _, r := range append(e.Analyse(pos, engine.Query{Limits: limits, Moves: 3}), e.Search(pos, limits)) {
			if slices.Contains(blocked, r.Move) || !legal(&pos, r.Move) || r.WinIn == 1 {
				t.Errorf("with %s blocked: %+v", name, r)
			}
		}
	}
}

func TestTheLastPointThatIsNotBlockedIsChosen(t *testing.T) {
	pos, e := setUp(gomoku.Freestyle, game.Second, "h8", ""), engine.New(1<<20)
	var all []game.Point
	for p := range pos.Board.All() {
		all = append(all, p)
	}
	e.Control(engine.Controls{Blocked: all[1:]})
	if r := e.Search(pos, engine.Limits{Nodes: 100}); r.Move != all[0] {
		t.Errorf("%+v", r)
	}
	e.Control(engine.Controls{Blocked: all})
	if r := e.Search(pos, engine.Limits{Nodes: 100}); r.Line != nil {
		t.Errorf("with every point blocked: %+v", r)
	}
}

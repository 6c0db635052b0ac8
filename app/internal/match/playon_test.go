package match_test

import (
	"errors"
	"strings"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/rules/game"
)

var draw = game.Result{Over: true, Drawn: true}

func imported(t *testing.T, moves string, result game.Result) *match.Match {
	t.Helper()
	tree, _ := game.ParseTree(start(open).Start().State(), moves)
	m, err := match.Import(open, match.Record{Tree: tree, Result: result})
	if err != nil {
		t.Fatal(err)
	}
	m.Save()
	return m
}

func playedLine(m *match.Match) string {
	var moves []string
	for _, at := range m.PlayedLine()[1:] {
		moves = append(moves, at.Move())
	}
	return strings.Join(moves, " ")
}

func TestAMoveAfterTheEndOfARecordIsAVariation(t *testing.T) {
	for moves, c := range map[string]struct {
		result     game.Result
		line, want string
	}{
		"a1.a1":          {draw, "a1 a1", "a1.a1.S.B1.b1.a1.B2.c1.H"},
		"a1.a1.F":        {game.Result{}, "a1 a1", "a1.a1.F.S.B1.b1.a1.B2.c1.H"},
		"a1.a1.resign-2": {game.Result{}, "a1 a1 resign-2", "a1.a1.resign-2.B1.b1.a1.B2.c1.H"},
	} {
		for _, studied := range []bool{false, true} {
			emptyStore()
			m := imported(t, moves, c.result)
			add := func(moves string) { play(t, m, moves) }
			if studied {
				add = func(moves string) { _ = study(t, m, -1).Add(strings.Fields(moves)...) }
			}
			add("b1 a1")
			m.Show(m.MainLine()[3])
			add("c1")
			linked, _ := match.FromRoute(open, m.Link("/"))
			for _, m := range []*match.Match{reload(t, open, m.ID()), linked} {
				if movesOf(m) != c.want || playedLine(m) != c.line || m.StatedResult().Over != c.result.Over {
					t.Errorf("%s, studied %v: got %s and %+v", moves, studied, movesOf(m), m.StatedResult())
				}
			}
		}
	}
}

func TestARecordThatIsPlayedOnKeepsItsOwnMoves(t *testing.T) {
	emptyStore()
	m := imported(t, "a1.a1", game.Result{})
	for i, step := range []struct {
		do          func()
		line, moves string
	}{
		{func() { play(t, m, "b1") }, "a1 a1 b1", "a1.a1.b1"},
		{func() { m.Undo() }, "a1 a1", "a1.a1.H.S.B1.b1.E"},
		{func() { m.Undo(); play(t, m, "c1") }, "a1 a1", "a1.a1.S.B1.b1.B2.c1.H"},
		{func() { m.Show(m.MainLine()[2]); play(t, m, "c1 a1") }, "a1 a1 c1 a1", "a1.a1.c1.a1.B2.b1.B2.c1"},
		{func() { m.Undo(); play(t, m, "b1") }, "a1 a1 c1 b1", "a1.a1.c1.b1.B1.a1.B2.b1.B2.c1"},
		{func() { m.Show(m.Start()); play(t, m, "b1").Undo() }, "a1 a1 c1 b1", "H.a1.a1.c1.b1.B1.a1.B2.b1.B2.c1.B2.b1.E"},
	} {
		step.do()
		if m = reload(t, open, m.ID()); playedLine(m) != step.line || movesOf(m) != step.moves {
			t.Fatalf("step %d: the game is %s, in %s", i, playedLine(m), movesOf(m))
		}
	}
	if !study(t, m, -1).IsCopy {
		t.Error("what was played on should be studied in a copy")
	}
}

func TestOnesOwnResignationStands(t *testing.T) {
	emptyStore()
	for _, m := range []*match.Match{play(t, start(open), "a1"), imported(t, "a1", game.Result{})} {
		if err := m.Resign(); err != nil || m.CanMove() || m.Play("a1") == nil {
			t.Errorf("got %s, %v", movesOf(m), err)
		}
	}
}

func TestAPlayerCannotSetUp(t *testing.T) {
	if err := start(open).Play(game.NoMove); !errors.Is(err, match.ErrNotAllowed) {
		t.Errorf("got %v", err)
	}
}

func TestAStatedResultBelongsToItsLine(t *testing.T) {
	emptyStore()
	rules := open
	rules.ReadStart = func(rule, position string) (game.State, error) {
		state, err := open.ReadStart(rule, position)
		return spelt{State: state}, err
	}
	rules.Seating = func(s game.State) game.Seating { return open.Seating(s.(spelt).State) }
	m, _ := match.FromRoute(rules, nav.Parse("#/?result=draw&result-at=2&moves=a1.a1.B1.b1.H"))
	s := study(t, m, -1)
	other := func() { s.Show(s.Current().Variations()[1]) }
	for i, step := range []struct {
		edit   func()
		stands bool
	}{
		{s.Promote, false},
		{func() { other(); s.Promote() }, true},
		{s.Delete, false},
		{s.Restore, true},
		{func() { _ = s.Add("c1"); s.Promote() }, false},
		{s.Delete, true},
	} {
		step.edit()
		linked, _ := match.FromRoute(rules, s.Link("/"))
		if reload(t, rules, s.ID()).StatedResult().Over != step.stands || linked.StatedResult().Over != step.stands {
			t.Fatalf("step %d: %+v at %s", i, s.StatedResult(), movesOf(s.Match))
		}
	}
	if got := movesOf(s.Match); got != "a1.a1.B1.b1" {
		t.Errorf("a variation that is deleted leaves %s", got)
	}
}

// spelt is a game whose positions differ as their moves do.
type spelt struct {
	game.State
	moves string
}

func (s spelt) String() string { return s.moves }

func (s spelt) Play(move string) (game.State, error) {
	next, err := s.State.Play(move)
	return spelt{next, s.moves + move}, err
}

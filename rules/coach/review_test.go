package coach

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
	"sanqi/rules/tomek/solver"
)

func exact(s game.State, except string, _ bool) (best Value) {
	for _, o := range solver.Options(s.(tomek.State)) {
		sign := int(o.Value.Outcome)
		v := Value{Chance: (1 + sign) * Certain / 2, WinIn: sign * o.Value.Moves, Line: []string{o.Point.String()}}
		if v.Move() != except && (best.Line == nil || v.Better(best)) {
			best = v
		}
	}
	return best
}

func reviewOf(r Reviewer, start game.State, moves []string) (Review, error) {
	g, err := NewGame(start, moves)
	if err != nil {
		return Review{}, err
	}
	return r.Review(g, func(questions []Question) (answers [][]Value, _ error) {
		for _, q := range questions {
			answers = append(answers, r.Answer(g, q))
		}
		return answers, nil
	})
}

// With an exact oracle, the review must say just what the solver does.
func TestReviewsOfRandomGamesAgreeWithTheSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		var b tomek.Board
		b[random.IntN(len(b))] = tomek.T
		start, _ := tomek.NewState(b, game.First)
		states, moves := []game.State{start}, []string(nil)
		for s := states[0]; !s.Result().Over; states = append(states, s) {
			moves = append(moves, s.Moves()[random.IntN(len(s.Moves()))])
			s, _ = s.Play(moves[len(moves)-1])
		}
		review, err := reviewOf(Reviewer{Oracle: exact}, start, moves)
		if err != nil {
			t.Fatal(err)
		}
		result := states[len(moves)].Result()
		notes := review.Notes(start, moves, result)
		losing := 0
		for i := range moves {
			before, after := solver.Solve(states[i].(tomek.State)), solver.Solve(states[i+1].(tomek.State))
			if review.Values[i].WinIn != int(before.Outcome)*before.Moves {
				t.Errorf("%v, position %d: %+v, want %v", moves, i, review.Values[i], before)
			}
			if -after.Outcome < before.Outcome && !slices.ContainsFunc(notes, func(n Note) bool { return n.Ply == i+1 }) {
				t.Errorf("%v: move %d has no note", moves, i+1)
			}
			if !result.Drawn && states[i].Turn() != result.Winner && before.Outcome != solver.Loss {
				losing = i + 1
			}
		}
		for _, n := range notes {
			if (n.Kind == Losing) != (n.Ply == losing) || !n.IsFixedBy(n.Best) || n.IsFixedBy(n.Played) {
				t.Errorf("%v: %+v, and the game was lost at move %d", moves, n, losing)
			}
		}
	}
}

func TestAReviewRefusesAnIllegalMove(t *testing.T) {
	if _, err := reviewOf(Reviewer{Oracle: exact}, tomek.State{}, []string{"a1", "a1"}); err == nil {
		t.Error("no error")
	}
}

func TestADeepLookClearsAMoveThatOnlySeemedBad(t *testing.T) {
	fickle := func(_ game.State, except string, deep bool) Value {
		if except == "a1" && !deep {
			return Value{Chance: 900, Line: []string{"d4"}}
		}
		return Value{Chance: 500, Line: []string{"d4"}}
	}
	moves := []string{"a1", "b1"}
	review, _ := reviewOf(Reviewer{Oracle: fickle}, tomek.State{}, moves)
	if notes := review.Notes(tomek.State{}, moves, game.Result{}); len(notes) > 0 {
		t.Errorf("%+v", notes)
	}
}

func TestTheLosingMove(t *testing.T) {
	moves := strings.Fields("a1 b1 c1 d1 a2 b2")
	for _, c := range []struct {
		chances []int // the first player's, who resigns
		want    string
	}{
		{[]int{500, 100, 100, 90, 90, 10, 10}, "[1 losing]"},
		{[]int{500, 100, 400, 400, 400, 50, 50}, "[1 mistake 2 mistake 5 losing]"},
		{[]int{260, 240, 240, 60, 60, 10, 10}, "[3 losing]"},
		{[]int{500, 480, 480, 470, 470, 450, 450}, "[]"},
		{[]int{500, 480, 480, 470, 470, 100, 450}, "[5 mistake 6 mistake]"},
	} {
		var values []Value
		for i, chance := range c.chances {
			values = append(values, Value{Chance: Value{Chance: chance}.ChanceOf(game.Side(i%2), game.First), Line: []string{"d4"}})
		}
		got := []any{}
		for _, n := range (Review{Values: values}).Notes(tomek.State{}, moves, game.Result{Over: true, Winner: game.Second}) {
			got = append(got, n.Ply, n.Kind)
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%v: got %v, want %s", c.chances, got, c.want)
		}
	}
}

func TestIsFixedBy(t *testing.T) {
	value := func(move string, chance, winIn int) Value { return Value{chance, winIn, []string{move}} }
	for _, c := range []struct {
		best, played, tried Value
		want                bool
	}{
		{value("a1", 1000, 5), value("b1", 600, 0), value("c1", 1000, 15), true},
		{value("a1", 1000, 5), value("b1", 600, 0), value("c1", 990, 0), false},
		{value("a1", 500, 0), value("b1", 100, 0), value("c1", 450, 0), true},
		{value("a1", 500, 0), value("b1", 100, 0), value("c1", 300, 0), false},
		{value("a1", 50, 0), value("b1", 0, -4), value("c1", 0, -8), false},
		{value("a1", 0, -12), value("b1", 0, -2), value("c1", 0, -10), true},
		{value("a1", 0, -12), value("b1", 0, -2), value("c1", 0, -2), false},
	} {
		if got := (Note{Best: c.best, Played: c.played}).IsFixedBy(c.tried); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

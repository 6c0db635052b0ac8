package solver

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/internal/outside"
	"sanqi/rules/tomek"
)

func Example() {
	board, _ := tomek.ParseBoard("XX.T/OO../..../....")
	state, _ := tomek.NewState(board, game.First)
	fmt.Println(Solve(state), Options(state)[0])
	// Output: win 1 {c4 win 1}
}

func stateOf(t testing.TB, position string) tomek.State {
	t.Helper()
	board, err := tomek.ParseBoard(position)
	if err != nil {
		t.Fatal(err)
	}
	state, err := tomek.NewState(board, board.Turn())
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func play(s tomek.State, p game.Point) tomek.State {
	next, err := s.Play(p.String())
	if err != nil {
		panic(err)
	}
	return next.(tomek.State)
}

// starts returns the board without a T and the 16 with one, X to move.
func starts() []tomek.State {
	states := []tomek.State{{}}
	for i := range squares {
		s, _ := tomek.NewState(tomek.Board{}.With(tomek.PointOf(i), tomek.T), game.First)
		states = append(states, s)
	}
	return states
}

// randomState returns a board with so many marks, in any numbers, and either
// side to move.
func randomState(random *rand.Rand, marks int) tomek.State {
	for {
		var b tomek.Board
		for i, square := range random.Perm(squares)[:marks] {
			b[square] = tomek.MarkOf(game.Side(random.IntN(2)))
			if i == 0 && random.IntN(4) > 0 {
				b[square] = tomek.T
			}
		}
		if s, err := tomek.NewState(b, game.Side(random.IntN(2))); err == nil {
			return s
		}
	}
}

// A minimax knows only the rules, and tries every move.
type minimax map[tomek.State]Value

func (m minimax) option(s tomek.State, p game.Point) Value {
	v := m.value(play(s, p))
	if v.Outcome == Draw {
		return v
	}
	return Value{Outcome: -v.Outcome, Moves: v.Moves + 1}
}

func (m minimax) value(s tomek.State) Value {
	best, known := m[s]
	if known {
		return best
	}
	rank := func(v Value) int { return int(v.Outcome) * (100 - v.Moves) }
	if result := s.Result(); !result.Drawn {
		best.Outcome = Loss
		if result.Over && result.Winner == s.Turn() {
			best.Outcome = Win
		}
	}
	for _, move := range s.Moves() {
		p, _ := game.ParsePoint(move)
		if v := m.option(s, p); rank(v) > rank(best) {
			best = v
		}
	}
	m[s] = best
	return best
}

func TestValuesAgreeWithMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	m := minimax{}
	for i := range 40 {
		m.value(randomState(random, 7+i%4))
	}
	m.value(stateOf(t, "X.../.T../..O./.X.O"))
	for s, want := range m {
		if got := Solve(s); got != want {
			t.Fatalf("%s, side %d: got %s, want %s", s, s.Turn(), got, want)
		}
		for _, option := range Options(s) {
			if want := m.option(s, option.Point); option.Value != want {
				t.Fatalf("%s, side %d: got %v, want %s", s, s.Turn(), option, want)
			}
		}
	}
}

func TestEveryStartIsADraw(t *testing.T) {
	for _, s := range starts() {
		if got := Solve(s); got.String() != "draw" || len(Options(s)) != s.Board().Count(tomek.Empty) {
			t.Errorf("%s: %s, %v", s, got, Options(s))
		}
	}
}

func TestOutsideValues(t *testing.T) {
	for _, row := range outside.Table(t, "tomek/solved.tsv") {
		if got := Solve(stateOf(t, row[0])); got.String() != row[1] {
			t.Errorf("%s: got %s, want %s", row[0], got, row[1])
		}
	}
}

// BenchmarkOptions values every square. The solver keeps nothing between
// calls, so each is a cold start. The last position is the slowest known.
func BenchmarkOptions(b *testing.B) {
	for _, position := range []string{"..../..../..../....", ".T../..../..../....", "T..O/..../..../...O"} {
		s := stateOf(b, position)
		b.Run(position, func(b *testing.B) {
			for b.Loop() {
				Options(s)
			}
		})
	}
}

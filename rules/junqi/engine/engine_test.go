package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func ExamplePlayer_Choose() {
	state, _ := junqi.ParseStart("open", ".z.../h..../...../...../...../...../...../...../...../...../A..../.Z... red")
	view := state.View(state.Turn())
	fmt.Println(Hard.Choose(&view, 1))
	// Output: a2-a11 true
}

// start sets out pieces written as "Aa6 zb12", with Red to move, and plays moves.
func start(t testing.TB, rules, pieces, moves string) junqi.State {
	t.Helper()
	var p junqi.Position
	for word := range strings.FieldsSeq(pieces) {
		square, _ := junqi.ParseSquare(word[1:])
		p.Board[square] = junqi.Token(strings.IndexByte(".ABCDEFGHIMXZabcdefghimxz", word[0]))
	}
	s, err := junqi.ParseStart(rules, p.String())
	if err != nil {
		t.Fatal(err)
	}
	for move := range strings.FieldsSeq(moves) {
		s = after(t, s, move)
	}
	return s
}

func after(t testing.TB, s junqi.State, move string) junqi.State {
	t.Helper()
	next, err := s.Play(move)
	if err != nil {
		t.Fatalf("%s in %s: %v", move, s, err)
	}
	return next.(junqi.State)
}

func choose(p Player, s junqi.State, seed uint64) string {
	view := s.View(s.Turn())
	move, _ := p.Choose(&view, seed)
	return move.String()
}

// playOut returns every state of a game between two players.
func playOut(t testing.TB, s junqi.State, players [2]Player) []junqi.State {
	t.Helper()
	states := []junqi.State{s}
	for !s.Result().Over {
		s = after(t, s, choose(players[s.Turn()], s, uint64(len(states))))
		states = append(states, s)
	}
	return states
}

func randomStart(mode junqi.Mode, seed uint64) junqi.State {
	return junqi.RandomStart(junqi.Rules{Mode: mode}, rand.New(rand.NewPCG(seed, 0)))
}

func TestTactics(t *testing.T) {
	for _, test := range []struct{ name, rules, pieces, moves, want string }{
		{"takes the flag before a marshal", "open", "Zb1 Hb11 Xa6 zb12 aa7 he7", "", "b11-b12"},
		{"takes a flag that has been shown", "hidden", "Zb1 Hb11 Aa6 zb12 hd12 ba7 he7", "", "b11-b12"},
		{"spends a bomb on the marshal", "open", "Zb1 Ma1 Mc1 Mb2 Xc6 Bc4 zb12 hc7 ad6 ge11", "", "c6-d6"},
		{"digs the mine with an engineer", "open", "Zb1 Ma1 Mc1 Mb2 Ie6 Bc4 zb12 ma12 mc12 mb11 hc9", "", "e6-b11"},
		{"stops a raid on its flag", "open", "Zb1 Ma1 Mc1 Bb3 Aa6 zb12 hb2 ba7", "", "b3-b2"},
		{"stops a hidden raid on its flag", "hidden", "Zb1 Ma1 Mc1 Bb3 Aa6 zb12 hd12 hb2 ba7", "", "b3-b2"},
		{"sends an engineer, not the general, at a proved mine", "hidden", "Zb1 Ma1 Mc1 Mb2 Bb10 Aa11 Ie2 zb12 ma12 mc12 hd12 mb11 gc9", "a11-b11 c9-c8", "e2-b11"},
	} {
		s := start(t, test.rules, test.pieces, test.moves)
		for seed := range uint64(5) {

			if got := choose(Hard, s, seed); got != test.want {
				t.Errorf("%s: seed %d plays %s", test.name, seed, got)
			}
		}
	}
}

func TestWhoShouldAttackWhat(t *testing.T) {
	view := randomStart(junqi.Hidden, 1).View(game.First)
	thought := newThought(&view, rand.New(rand.NewPCG(1, 0)))
	thought.plan()
	for _, test := range []struct {
		target        string
		better, worse junqi.Kind
	}{
		{"b11", junqi.Engineer, junqi.Lieutenant}, // it is likely to be a mine
		{"b11", junqi.Lieutenant, junqi.Marshal},
		{"a7", junqi.Lieutenant, junqi.Engineer}, // it cannot be one
		{"a7", junqi.Lieutenant, junqi.Bomb},
	} {
		target, _ := junqi.ParseSquare(test.target)
		if better, worse := thought.prospect(junqi.Red, test.better, target), thought.prospect(junqi.Red, test.worse, target); better <= worse {
			t.Errorf("on %s, %s expects %.0f and %s %.0f", test.target, test.better, better, test.worse, worse)
		}
	}
}

func TestPressesAWonGameHome(t *testing.T) {
	const pieces = "Zb1 Ma1 Mc1 Mb2 Aa2 Cc3 Ie2 Id2 Hd1 zb12 ma12 mc12 mb11 hd12 fc9 gd10"
	for _, rules := range []string{"hidden", "open"} {
		states := playOut(t, start(t, rules, pieces, ""), [2]Player{Hard, Hard})
		if r := states[len(states)-1].Result(); r.Drawn || r.Winner != game.First || len(states) > junqi.QuietLimit {
			t.Errorf("%s: %+v after %d moves", rules, r, len(states)-1)
		}
	}
}

func TestEveryLevelBeatsRandomMoves(t *testing.T) {
	for mode := range junqi.Flip + 1 {
		for _, level := range []Player{Easy, Medium, Hard} {
			states := playOut(t, randomStart(mode, 1), [2]Player{Random, level})
			if r := states[len(states)-1].Result(); r.Drawn || r.Winner != game.Second {
				t.Errorf("%s, %s: %+v", mode, level, r)
			}
		}
	}
}

func TestSecretsDoNotChangeTheMove(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		own := junqi.RandomLayout(random)
		var moves []string
		for range 2 {
			hidden, _ := junqi.Start(junqi.Rules{}, junqi.Setup(own, junqi.RandomLayout(random)))
			moves = append(moves, choose(Hard, hidden, seed)+" "+choose(Hard, junqi.RandomStart(junqi.Rules{Mode: junqi.Flip}, random), seed))
		}
		if moves[0] != moves[1] {
			t.Errorf("seed %d: %q", seed, moves)
		}
	}
}

func TestTheOddsFitTheEvidence(t *testing.T) {
	for s := range slices.Chunk(playOut(t, randomStart(junqi.Hidden, 2), [2]Player{Easy, Easy}), 10) {
		view := s[0].View(game.First)
		thought := newThought(&view, rand.New(rand.NewPCG(1, 0)))
		for square := range junqi.Squares {
			p, stands := view.At(square)
			sum := 0.0
			for kind, chance := range thought.odds[square] {
				sum += chance
				if p.Kinds.Has(junqi.Kind(kind)) != (chance > 0) {
					t.Fatalf("%s: %s has the odds %v", &view, square, thought.odds[square])
				}
			}
			if stands && math.Abs(sum-1) > 1e-9 {
				t.Fatalf("%s: the odds of %s add up to %g", &view, square, sum)
			}
		}
	}
}

func FuzzChoose(f *testing.F) {
	for mode := range junqi.Flip + 1 {
		states := playOut(f, randomStart(mode, 3), [2]Player{Greedy, Greedy})
		view := states[len(states)/2].View(game.First)
		f.Add(view.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		view, err := junqi.ParseView(text)
		if err != nil {
			return
		}
		if move, ok := Medium.Choose(&view, 1); ok != (view.Check(move) == nil) {
			t.Errorf("plays %s, %v", move, ok)
		}
	})
}

// BenchmarkHard reports the top level's time a move over one game in each mode.
func BenchmarkHard(b *testing.B) {
	for mode := range junqi.Flip + 1 {
		b.Run(mode.String(), func(b *testing.B) {
			states := playOut(b, randomStart(mode, 1), [2]Player{Medium, Medium})
			for i := 0; b.Loop(); i++ {
				choose(Hard, states[i*37%(len(states)-1)], 1)
			}
		})
	}
}

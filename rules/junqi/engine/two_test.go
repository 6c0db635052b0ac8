package engine

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/terrain"
)

// start sets out pieces written as "Aa6 zb12", with Red to move, and plays moves.
func start(t testing.TB, rules, pieces, moves string) junqi.State {
	t.Helper()
	p := junqi.Position{Board: junqi.Two}
	for word := range strings.FieldsSeq(pieces) {
		p.Tokens[square(junqi.Two, word[1:])] = junqi.Token(strings.IndexByte(".ABCDEFGHIMXZabcdefghimxz", word[0]))
	}
	s, err := junqi.Two.ParseStart(rules, p.String())
	if err != nil {
		t.Fatal(err)
	}
	for move := range strings.FieldsSeq(moves) {
		s = after(t, s, move)
	}
	return s
}

func TestTacticsOfTwoArmies(t *testing.T) {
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
			for _, level := range []Player{Hard, Expert} {
				if got := choose(level, s, seed); got != test.want {
					t.Errorf("%s: %s with seed %d plays %s", test.name, level, seed, got)
				}
			}
		}
	}
}

func TestWhoShouldAttackWhat(t *testing.T) {
	view := randomStart(junqi.Two, junqi.Hidden, 1).View(junqi.Red)
	a, planner := analyse(&view, seeded(1))
	a.valueSquares()
	planner.hunt()
	for _, test := range []struct {
		target        string
		better, worse junqi.Kind
	}{
		{"b11", junqi.Engineer, junqi.Lieutenant}, // it is likely to be a mine
		{"b11", junqi.Lieutenant, junqi.Marshal},
		{"a7", junqi.Lieutenant, junqi.Engineer}, // it cannot be one
		{"a7", junqi.Lieutenant, junqi.Bomb},
	} {
		target := square(junqi.Two, test.target)
		if better, worse := a.attackValue(junqi.Red, test.better, target), a.attackValue(junqi.Red, test.worse, target); better <= worse {
			t.Errorf("on %s, %s expects %.0f and %s %.0f", test.target, test.better, better, test.worse, worse)
		}
	}
}

func TestPressesAWonGameHome(t *testing.T) {
	const pieces = "Zb1 Ma1 Mc1 Mb2 Aa2 Cc3 Ie2 Id2 Hd1 zb12 ma12 mc12 mb11 hd12 fc9 gd10"
	for _, rules := range []string{"hidden", "open"} {
		for _, level := range []Player{Hard, Expert} {
			states := playOut(t, start(t, rules, pieces, ""), [2]Player{level, Hard})
			if r := states[len(states)-1].Result(); r.Drawn || r.Winner != game.First || len(states) > junqi.Two.QuietLimit {
				t.Errorf("%s, %s: %+v after %d moves", rules, level, r, len(states)-1)
			}
		}
	}
}

func TestSecretsDoNotChangeTheFirstMove(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		own := junqi.RandomLayout(random)
		var moves []string
		for range 2 {
			hidden, _ := junqi.Start(junqi.Rules{Board: junqi.Two}, junqi.Two.SetUp(own, junqi.RandomLayout(random)))
			moves = append(moves, choose(Hard, hidden, seed)+" "+choose(Hard, junqi.RandomStart(junqi.Rules{Board: junqi.Two, Mode: junqi.Flip}, random), seed))
		}
		if moves[0] != moves[1] {
			t.Errorf("seed %d: %q", seed, moves)
		}
	}
}

func TestTheBitSetsAreTheBoardForTwo(t *testing.T) {
	random := seeded(1)
	for range 100 {
		var taken junqi.Occupancy
		empty := terrain.Set(random.Uint64()|random.Uint64()) & terrain.All
		for full := terrain.All &^ empty; full != 0; full = full.Rest() {
			taken.Put(junqi.Square(full.First()), 0)
		}
		for from := range junqi.Two.Squares() {
			at, turns := terrain.Of(from), random.IntN(2) == 0
			var want terrain.Set
			for _, to := range junqi.Two.Reach(nil, &taken, from, turns) {
				want |= terrain.Of(to)
			}
			ground := junqi.Two.Ground(from)
			if terrain.Spread(at, empty&^at, turns)&^at != want || (at&terrain.Camps != 0) != (ground == junqi.Camp) || (at&terrain.Headquarters != 0) != (ground == junqi.Headquarters) {
				t.Fatalf("%s differs when %x is empty", junqi.Two.Point(from), empty)
			}
		}
	}
}

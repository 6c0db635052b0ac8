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
	"sanqi/rules/junqi/engine"
	"sanqi/rules/junqi/four"
	"sanqi/rules/junqi/four/internal/ground"
)

func ExampleChoose() {
	view := four.RandomStart(four.Rules{}, rand.New(rand.NewPCG(1, 0))).View(four.Red)
	move, _ := Choose(engine.Hard, &view, 1)
	fmt.Println(view.Check(move))
	// Output: <nil>
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// redSees returns Red's view of pieces that are written as in a State. Every army has its flag, which
// is shown, on the left of its back rank: Red's on q8, Green's on h1, Purple's on a10 and Blue's on j17.
func redSees(t *testing.T, mode four.Mode, pieces string) *four.View {
	t.Helper()
	layout, _ := junqi.ParseLayout("CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	start, _ := four.Start(four.Rules{Mode: four.Open}, four.Layouts{layout, layout, layout, layout})
	view := start.View(four.Red)
	for i, p := range view.Pieces {
		view.Pieces[i].Fallen = p.Kinds != junqi.Only(junqi.Flag)
	}
	var army string
	for word := range strings.FieldsSeq(pieces) {
		at, isPiece := game.ParsePoint(word[1:])
		if !isPiece {
			army = word
			continue
		}
		kind := junqi.Only(junqi.Kind(strings.IndexByte("ABCDEFGHIMXZ", word[0])))
		p := &view.Pieces[slices.IndexFunc(view.Pieces[:], func(p four.Piece) bool { return p.Fallen && p.Army.String() == army && p.Kinds == kind })]
		p.At, p.Fallen = at, false
	}
	view.Rules.Mode = mode
	for i, p := range view.Pieces {
		if kind, _ := p.Kinds.Single(); !view.Sees(p.Army) && kind.Movable() {
			view.Pieces[i].Kinds, view.Pieces[i].Shown = junqi.AnyKind&^junqi.Only(junqi.Mine)&^junqi.Only(junqi.Flag), false
		}
	}
	read, err := four.ParseView(view.String())
	if err != nil {
		t.Fatal(err)
	}
	return &read
}

func TestTactics(t *testing.T) {
	const bystanders = " purple Gc8 green Gj3 blue Gh15"
	for _, test := range []struct{ name, pieces, want string }{
		{"takes a flag before a marshal", "red Hh2 Xk9 green Ai9", "h2-h1"},
		{"stops a raid on its own flag", "red Bo8 Ak9 green Hp8 Ci9", "o8-p8"},
		{"stops a raid on its partner's flag", "red Bb7 Ak7 green Hb10 Ck6", "b7-b10"},
		{"covers the point before its partner's flag", "red Af11 Hn8 green Db7", "f11-b11"},
		{"does not leave its own flag open for a prize", "red Ap8 green Hp11 blue Cp7 Hk12", "p8-p11 p8-p7"},
	} {
		for mode := range four.Open + 1 {
			for seed := range uint64(5) {
				view := redSees(t, mode, test.pieces+bystanders)
				if move, _ := Choose(engine.Hard, view, seed); !slices.Contains(strings.Fields(test.want), move.String()) {
					t.Errorf("%s: %s with seed %d plays %s", test.name, mode, seed, move)
				}
			}
		}
	}
}

func TestJoinsItsPartnersAttack(t *testing.T) {
	// The two enemies are alike, and as far from Red's marshal. Purple is at the camps of one of them.
	const others = " Hn8 green Gj1 Gk1 Fg1 blue Gh17 Gg17 Fk17 purple "
	for partner, rows := range map[string][2]int{"Dh3 Ei4": {0, 5}, "Dj15 Ei14": {11, 16}} {
		for seed := range uint64(5) {
			at := "i9"
			for range 2 {
				move, _ := Choose(engine.Hard, redSees(t, four.Hidden, "red A"+at+others+partner), seed)
				if move.From.String() == at {
					at = move.To.String()
				}
			}
			if p, _ := game.ParsePoint(at); p.Row < rows[0] || p.Row > rows[1] {
				t.Errorf("with its partner on %s and seed %d, the marshal is on %s after two moves", partner, seed, at)
			}
		}
	}
}

// playOut returns every state of a game between two teams.
func playOut(t testing.TB, s four.State, teams [2]engine.Player) []four.State {
	t.Helper()
	states := []four.State{s}
	for !s.Result().Over {
		view := s.View(s.ToMove())
		move, _ := Choose(teams[s.Turn()], &view, uint64(len(states)))
		next, err := s.Play(move.String())
		if err != nil {
			t.Fatalf("%s in %s: %v", move, s, err)
		}
		s = next.(four.State)
		states = append(states, s)
	}
	return states
}

func TestEveryLevelBeatsRandomMoves(t *testing.T) {
	for mode, level := range []engine.Player{four.Hidden: engine.Hard, four.Partners: engine.Easy, four.Open: engine.Medium} {
		states := playOut(t, four.RandomStart(four.Rules{Mode: four.Mode(mode)}, seeded(1)), [2]engine.Player{engine.Random, level})
		if r := states[len(states)-1].Result(); r.Drawn || r.Winner != game.Second {
			t.Errorf("%s: %+v", level, r)
		}
	}
}

// Twin games differ in two pieces of another army. Until one of those shows itself, every move of Red's is the same.
func TestSecretsDoNotChangeTheMove(t *testing.T) {
	compared := 0
	for other := four.Green; other < four.Armies; other++ {
		a := four.RandomStart(four.Rules{}, seeded(uint64(other)))
		layouts := a.Layouts()
		for random := seeded(1); layouts == a.Layouts(); {
			if swapped, err := layouts[other].Swap(junqi.Square(random.IntN(10)), junqi.Square(random.IntN(10))); err == nil {
				layouts[other] = swapped
			}
		}
		b, _ := four.Start(four.Rules{}, layouts)
		for _, next := range playOut(t, a, [2]engine.Player{engine.Easy, engine.Easy})[1:] {
			viewA, viewB := a.View(four.Red), b.View(four.Red)
			if viewA.String() != viewB.String() {
				break
			}
			if a.ToMove() == four.Red {
				moveA, _ := Choose(engine.Hard, &viewA, 1)
				if moveB, _ := Choose(engine.Hard, &viewB, 1); moveA != moveB {
					t.Fatalf("%s in %s, and %s in %s", moveA, a, moveB, b)
				}
				compared++
			}
			route := next.Last().Route
			twin, err := b.Play(four.Move{From: route[0], To: route[len(route)-1]}.String())
			if err != nil {
				break
			}
			a, b = next, twin.(four.State)
		}
	}
	if compared < 20 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestAWinBetweenOthersMakesAPieceLikelyToBeStrong(t *testing.T) {
	layout, _ := junqi.ParseLayout("CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	var state game.State
	state, _ = four.Start(four.Rules{}, four.Layouts{layout, layout, layout, layout})
	strength := func(name string) (chance float64) {
		view := state.(four.State).View(four.Red)
		at, _ := game.ParsePoint(name)
		thought := newThought(&view, seeded(1))
		odds, sum := thought.odds[thought.root.pieceOn(ground.At(at))], 0.0
		for _, p := range odds {
			sum += p
		}
		if math.Abs(sum-1) > 1e-9 {
			t.Errorf("the odds of %s add up to %g", name, sum)
		}
		return odds[junqi.Marshal] + odds[junqi.General] + odds[junqi.MajorGeneral]
	}
	before := strength("g13")
	for _, move := range []string{"l9-k9", "g12-f11", "f9-g9", "i6-i7", "k9-l9", "g13-e11"} { // Blue's general meets Purple's marshal
		state, _ = state.Play(move)
	}
	view := state.(four.State).View(four.Red)
	if after := strength("e11"); len(view.Clashes) != 2 || after < before+0.2 {
		t.Errorf("the chance of a high rank goes from %.2f to %.2f", before, after)
	}
}

func TestTakesADrawOnlyWhenBehind(t *testing.T) {
	for pieces, want := range map[string]bool{
		"red Hn8 purple Hc8 green Ai6 Bk6 blue Ai12":         true,
		"red An8 Bn10 purple Ac8 green Hi6 blue Hi12":        false,
		"red Hh2 Hn8 purple Hc8 green Ai6 Bk6 Ck5 blue Ai12": false, // it can take a flag
	} {
		if got := TakesDraw(redSees(t, four.Open, pieces)); got != want {
			t.Errorf("%s: %v", pieces, got)
		}
	}
}

func FuzzChoose(f *testing.F) {
	for mode := range four.Open + 1 {
		states := playOut(f, four.RandomStart(four.Rules{Mode: mode}, seeded(3)), [2]engine.Player{engine.Greedy, engine.Greedy})
		f.Add(new(states[len(states)/2].View(four.Red)).String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		view, err := four.ParseView(text)
		if err != nil {
			return
		}
		TakesDraw(&view)
		if move, ok := Choose(engine.Medium, &view, 1); ok != (view.Check(move) == nil) {
			t.Errorf("plays %s, %v", move, ok)
		}
	})
}

// BenchmarkHard reports the top level's time a move over one game in each mode.
func BenchmarkHard(b *testing.B) {
	for mode := range four.Open + 1 {
		b.Run(mode.String(), func(b *testing.B) {
			states := playOut(b, four.RandomStart(four.Rules{Mode: mode}, seeded(1)), [2]engine.Player{engine.Medium, engine.Medium})
			for i := 0; b.Loop(); i++ {
				s := states[i*37%(len(states)-1)]
				Choose(engine.Hard, new(s.View(s.ToMove())), 1)
			}
		})
	}
}

func TestDangerCountsOnlyWaysThatAreOpen(t *testing.T) {
	for pieces, want := range map[string]float64{
		"red Hn8 green Dp8":                     1,
		"red Hm10 green Dk7":                    dangerDecay * dangerDecay, // along the railway to p7, and then to p8 or q7
		"red Hm10 Mp8 Mq7 Mq9 green Dk7":        0,
		"red Hm10 Mp8 Mq7 Mq9 green Ik7":        dangerDecay * dangerDecay,
		"red Ao8 Mq7 Mq9 green Dk7":             0, // the marshal would take it on p8
		"red Hm10 Mq7 Mq9 purple Ao8 green Dk7": 0,
	} {
		thought := newThought(redSees(t, four.Open, pieces+" purple Gc8 blue Mh16 Gh17"), seeded(1))
		thought.imagine()
		flag, _ := game.ParsePoint("q8")
		if got := thought.danger(&thought.root, four.Red, ground.At(flag)); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: %g, want %g", pieces, got, want)
		}
	}
}

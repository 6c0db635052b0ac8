package engine

import (
	"math"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// redSees returns Red's view of pieces that are written as in a State. Every army has its flag, which
// is shown, on the left of its back rank: Red's on q8, Green's on h1, Purple's on a10 and Blue's on j17.
func redSees(t *testing.T, mode junqi.Mode, pieces string) *junqi.View {
	t.Helper()
	layout, _ := junqi.ParseLayout("CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	start, _ := junqi.Start(junqi.Rules{Board: junqi.Four, Mode: junqi.Open}, junqi.Four.SetUp(layout, layout, layout, layout))
	view := start.View(junqi.Red)
	for i, p := range view.Pieces {
		if p.Kinds != junqi.Only(junqi.Flag) {
			view.Pieces[i].At = junqi.Nowhere
		}
	}
	var army string
	for word := range strings.FieldsSeq(pieces) {
		at, isPiece := game.ParsePoint(word[1:])
		if !isPiece {
			army = word
			continue
		}
		kind := junqi.Only(junqi.Kind(strings.IndexByte("ABCDEFGHIMXZ", word[0])))
		p := &view.Pieces[slices.IndexFunc(view.Pieces, func(p junqi.Piece) bool { return p.Fallen() && p.Colour.String() == army && p.Kinds == kind })]
		p.At = at
	}
	view.Rules.Mode = mode
	for i, p := range view.Pieces {
		if kind, _ := p.Kinds.Single(); !view.Sees(p.Colour) && kind.Movable() {
			view.Pieces[i].Kinds, view.Pieces[i].Shown = junqi.AnyKind&^junqi.Only(junqi.Mine)&^junqi.Only(junqi.Flag), false
		}
	}
	read, err := junqi.Four.ParseView(view.String())
	if err != nil {
		t.Fatal(err)
	}
	return &read
}

func TestTacticsOfFourArmies(t *testing.T) {
	const bystanders = " purple Gc8 green Gj3 blue Gh15"
	for _, test := range []struct{ name, pieces, want string }{
		{"takes a flag before a marshal", "red Hh2 Xk9 green Ai9", "h2-h1"},
		{"stops a raid on its own flag", "red Bo8 Ak9 green Hp8 Ci9", "o8-p8"},
		{"stops a raid on its partner's flag", "red Bb7 Ak7 green Hb10 Ck6", "b7-b10"},
		{"covers the point before its partner's flag", "red Af11 Hn8 green Db7", "f11-b11"},
		{"does not leave its own flag open for a prize", "red Ap8 green Hp11 blue Cp7 Hk12", "p8-p11 p8-p7"},
	} {
		for _, mode := range junqi.Four.Modes {
			for seed := range uint64(5) {
				view := redSees(t, mode, test.pieces+bystanders)
				for _, level := range []Player{Hard, Expert} {
					if move, _ := level.Choose(view, seed); !slices.Contains(strings.Fields(test.want), move.String()) {
						t.Errorf("%s: %s, %s with seed %d plays %s", test.name, mode, level, seed, move)
					}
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
				move, _ := Hard.Choose(redSees(t, junqi.Hidden, "red A"+at+others+partner), seed)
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

// Twin games differ in two pieces of another army. Until one of those shows itself, every move of Red's is the same.
func TestSecretsDoNotChangeTheMove(t *testing.T) {
	compared := 0
	for seat := game.Seat(1); seat < 4; seat++ {
		a := randomStart(junqi.Four, junqi.Hidden, uint64(seat))
		layout, _ := a.Position().Layout(a.Seats()[seat])
		other := layout
		for random := seeded(1); other == layout; {
			if swapped, err := layout.Swap(junqi.Place(random.IntN(10)), junqi.Place(random.IntN(10))); err == nil {
				other = swapped
			}
		}
		twin, _ := junqi.Four.Definition().Deploy(a, seat, other.String())
		b := twin.(junqi.State)
		for _, next := range playOut(t, a, [2]Player{Easy, Easy})[1:] {
			viewA, viewB := a.View(junqi.Red), b.View(junqi.Red)
			if viewA.String() != viewB.String() {
				break
			}
			if a.ToMove() == junqi.Red {
				moveA, _ := Hard.Choose(&viewA, 1)
				if moveB, _ := Hard.Choose(&viewB, 1); moveA != moveB {
					t.Fatalf("%s in %s, and %s in %s", moveA, a, moveB, b)
				}
				compared++
			}
			twin, err := b.Play(next.Last().Move().String())
			if err != nil {
				break
			}
			a, b = next, twin.(junqi.State)
		}
	}
	if compared < 20 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestAWinBetweenOthersMakesAPieceLikelyToBeStrong(t *testing.T) {
	layout, _ := junqi.ParseLayout("CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	var state game.State
	state, _ = junqi.Start(junqi.Rules{Board: junqi.Four}, junqi.Four.SetUp(layout, layout, layout, layout))
	strength := func(name string) (chance float64) {
		view := state.(junqi.State).View(junqi.Red)
		a, _ := analyse(&view, seeded(1))
		odds := a.oddsOn(square(junqi.Four, name))
		return odds[junqi.Marshal] + odds[junqi.General] + odds[junqi.MajorGeneral]
	}
	before := strength("g13")
	for _, move := range []string{"l9-k9", "g12-f11", "f9-g9", "i6-i7", "k9-l9", "g13-e11"} { // Blue's general meets Purple's marshal
		state, _ = state.Play(move)
	}
	view := state.(junqi.State).View(junqi.Red)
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
		if got := TakesDraw(redSees(t, junqi.Open, pieces)); got != want {
			t.Errorf("%s: %v", pieces, got)
		}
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
		f := newFourArmies(redSees(t, junqi.Open, pieces+" purple Gc8 blue Mh16 Gh17"), seeded(1))
		f.drawLayout()
		if got := f.danger(&f.root, junqi.Red, square(junqi.Four, "q8")); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: %g, want %g", pieces, got, want)
		}
	}
}

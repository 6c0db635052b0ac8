package replay

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

const (
	opening = "ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG red"
	// In siege a red engineer stands by three mines about Blue's flag, and Blue is the stronger.
	siege = "mzm../Im.../...../...../...../c...a/...../...../...../...../....G/.Z... red"
)

// stored opens a saved game in which the user is Red.
func stored(t *testing.T, rules, start, moves string) (*saved.Game, store.Memory) {
	t.Helper()
	memory := store.Memory{"sanqi.doc.game.a": fmt.Sprintf(
		`{"version":1,"data":{"game":"junqi","rule":%q,"start":%q,"moves":%q,"level":1,"computer":1}}`, rules, start, strings.ReplaceAll(moves, " ", "."))}
	store.Use(memory)
	m, err := saved.Open(junqi.Two.Definition(), "a")
	if err != nil {
		t.Fatal(err)
	}
	return m, memory
}

func TestTurningPoints(t *testing.T) {
	redResigns, blueResigns := game.Resign(game.First), game.Resign(game.Second)
	for _, test := range []struct{ start, moves, want string }{
		{opening, redResigns, "[]"},
		{opening, "a6-a7 " + redResigns, "[{1 lead blue}]"},
		{opening, "a6-a7 " + blueResigns, "[{1 loss red}]"},
		{opening, "a6-a7 " + game.AgreedDraw, "[{1 loss red}]"},
		{opening, "a6-b5 a7-a6 a5-a6 " + redResigns, "[{3 marshal blue}]"},
		{opening, "a6-a7 a7-a6 a5-a6 " + blueResigns, "[{1 loss red} {3 marshal blue}]"},
		{opening, "e6-e7 e8-e7 " + redResigns, "[{1 loss blue} {2 marshal red}]"},
		{".z.../...../...../...../...../a...g/A...G/...../...../...../...../.Z... red", "a6-a7 " + redResigns, "[{1 marshals red}]"},
		{siege, "a11-b11 a7-a6 b11-b12", "[{1 exposed blue} {3 flag-taken red}]"},
		{siege, "a11-b11 a7-a6 e2-e3 a6-a5 e3-e4 a5-a4 b11-b12", "[{1 exposed blue} {3 flag-missed red} {7 flag-taken red}]"},
	} {
		played, _ := stored(t, "hidden", test.start, test.moves)
		if got := fmt.Sprint(Open(played).Story.Points); got != test.want {
			t.Errorf("%s: got %s, want %s", test.moves, got, test.want)
		}
	}
}

func TestAnUnfinishedGameHasNoReplay(t *testing.T) {
	for _, rules := range []string{"hidden", "open", "flip"} {
		if played, _ := stored(t, rules, opening, ""); Open(played) != nil {
			t.Errorf("%s play is shown before its end", rules)
		}
	}
}

func TestSteppingShowsEveryPieceAndStoresNothing(t *testing.T) {
	played, memory := stored(t, "hidden", opening, "a6-a7 b7-b8 "+game.Resign(game.First))
	before, r := maps.Clone(memory), Open(played)
	for _, step := range []struct{ ask, ply int }{{-1, 0}, {2, 2}, {9, 3}} {
		r.ShowPly(step.ask)
		if r.Ply() != step.ply || r.Current().State() == nil {
			t.Errorf("asked for %d, shows %d", step.ask, r.Ply())
		}
	}
	if !maps.Equal(memory, before) || played.Current().Ply() != 3 {
		t.Errorf("the replay has changed the game: %v", memory)
	}
}

func TestMovesThatWereTakenBackAreLeftOut(t *testing.T) {
	played, _ := stored(t, "open", opening, "a6-a7 b7-b8")
	if s := hosttest.At(played); s.Undo() != nil || s.Play("e6-e7") != nil || s.Resign() != nil {
		t.Fatal("the game does not go on")
	}
	if first := Open(played).Line()[1]; first.Move() != "e6-e7" || first.Variations() != nil {
		t.Errorf("the first move is %s, among %d", first.Move(), len(first.Variations()))
	}
}

func TestNextGoesRound(t *testing.T) {
	story := Story{Points: []TurningPoint{{Ply: 2}, {Ply: 5}}}
	for ply, want := range []int{2, 2, 5, 5, 5, 2, 2} {
		next, _ := story.Next(ply)
		if _, marked := story.At(ply); next.Ply != want || marked != (ply == 2 || ply == 5) {
			t.Errorf("at %d: marked is %t, and the next is %d", ply, marked, next.Ply)
		}
	}
}

func TestAnyGameHasAFewTurningPointsInOrder(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 1))
		start := junqi.RandomStart(junqi.Rules{Board: junqi.Two, Mode: junqi.Two.Modes[seed%3]}, random)
		var moves []string
		for state := game.State(start); !state.Result().Over; {
			legal := state.Moves()
			moves = append(moves, legal[random.IntN(len(legal))])
			state, _ = state.Play(moves[len(moves)-1])
		}
		played, _ := stored(t, start.Rules().String(), start.String(), strings.Join(moves, " "))
		r := Open(played).Story
		inOrder := slices.IsSortedFunc(r.Points, func(a, b TurningPoint) int { return a.Ply - b.Ply })
		if len(r.Leads) != len(moves)+1 || r.Leads[0] != 0 || len(r.Points) > 11 || !inOrder {
			t.Errorf("seed %d: %d leads for %d moves, and %v", seed, len(r.Leads), len(moves), r.Points)
		}
	}
}

package replay

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

const opening = "ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG red"

// stored opens a saved game in which the user is Red.
func stored(t *testing.T, rules, moves string) (*saved.Game, store.Memory) {
	t.Helper()
	memory := store.Memory{"sanqi.doc.game.a": fmt.Sprintf(
		`{"version":1,"data":{"game":"junqi","rule":%q,"start":%q,"moves":%q,"level":1,"computer":1}}`, rules, opening, strings.ReplaceAll(moves, " ", "."))}
	store.Use(memory)
	m, err := saved.Open(junqi.Two.Definition(), "a")
	if err != nil {
		t.Fatal(err)
	}
	return m, memory
}

func TestSteppingShowsEveryPieceAndStoresNothing(t *testing.T) {
	played, memory := stored(t, "hidden", "a6-a7 b7-b8 "+game.Resign(game.First))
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
	played, _ := stored(t, "open", "a6-a7 b7-b8")
	if s := hosttest.At(played); s.Undo() != nil || s.Play("e6-e7") != nil || s.Resign() != nil {
		t.Fatal("the game does not go on")
	}
	if first := Open(played).Line()[1]; first.Move() != "e6-e7" || first.Variations() != nil {
		t.Errorf("the first move is %s, among %d", first.Move(), len(first.Variations()))
	}
}

func TestOnlyAGameWithoutSecretsIsReviewedBeforeItsEndAndThatCountsAsAdvice(t *testing.T) {
	for _, rules := range []string{"hidden", "open", "flip"} {
		played, _ := stored(t, rules, "")
		isOpened := Open(played) != nil
		again, _ := saved.Open(junqi.Two.Definition(), "a")
		if isAdvised := hosttest.At(again).Snapshot().Help.Has(table.Advice); isOpened != (rules == "open") || isAdvised != isOpened {
			t.Errorf("%s play: opened is %t, and advised %t", rules, isOpened, isAdvised)
		}
	}
}

func TestTheAddressKeepsTheView(t *testing.T) {
	for _, test := range []struct{ rules, query, want string }{
		{"hidden", "id=a&viewer=blue", "id=a&viewer=blue"},
		{"hidden", "viewer=blue&partner=yes&id=a", "id=a&viewer=blue"},
		{"hidden", "id=a&viewer=green", "id=a"},
		{"flip", "id=a&viewer=blue", "id=a"},
	} {
		played, _ := stored(t, test.rules, game.Resign(game.First))
		r, route := Open(played), nav.Parse("#/junqi/review?"+test.query)
		r.readViewer(route)
		if got := r.withViewer(route).String(); got != "#/junqi/review?"+test.want {
			t.Errorf("%+v: %s", test, got)
		}
	}
}

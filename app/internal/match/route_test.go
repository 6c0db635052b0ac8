package match_test

import (
	"slices"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/store"
)

func TestTheAddressHoldsAGameThatCannotBeSavedUnlessItIsSecret(t *testing.T) {
	store.Use(&storage{Memory: store.Memory{}, full: true})
	if m := play(t, start(hidden), "a1"); m.Route("/").String() != "#/?id="+m.ID() {
		t.Errorf("a secret game is at %s", m.Route("/"))
	}
	route := play(t, start(open, person, computer), "a1").Route("/")
	store.Use(&storage{Memory: store.Memory{}, full: true})
	m, err := match.FromRoute(open, route)
	if err != nil || m.Current().Move() != "a1" || !slices.Equal(m.Players(), []match.Player{person, computer}) {
		t.Errorf("%s opens as %+v, %v", route, m, err)
	}
}

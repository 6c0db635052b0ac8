package junqi_test

import (
	"maps"
	"testing"

	"sanqi/rules/junqi"
)

type counts = map[junqi.Deed]int

// deedsOn returns what anybody has seen the piece on a point do.
func deedsOn(s junqi.State, at string) counts {
	view := s.View(junqi.Nobody)
	piece, _ := view.At(point(at))
	all := counts{}
	for deed := range junqi.DeedKinds {
		if piece.Deeds.Has(deed) {
			all[deed] = piece.Deeds.Count(deed)
		}
	}
	return all
}

func TestDeeds(t *testing.T) {
	const pieces = "Zb1 Ba6 Ce6 Ic2 Hb6 zb12 ha7 ge9 fa11 ac9"
	for _, test := range []struct {
		name, moves, at string
		want            counts
	}{
		{"has done nothing", "c2-d2", "a6", counts{}},
		{"enters a camp", "b6-b5 c9-c8 c2-d2", "b5", counts{junqi.Moved: 1, junqi.Camped: 1}},
		{"turns a corner", "c2-a3", "a3", counts{junqi.Moved: 1, junqi.MovedLast: 1, junqi.Turned: 1}},
		{"probes and wins", "a6-a7", "a7", counts{junqi.Moved: 1, junqi.MovedLast: 1, junqi.Probed: 1, junqi.Invaded: 1, junqi.Won: 1}},
		{"digs", "a6-a7 c9-c8 a7-a11", "a11", counts{junqi.Moved: 2, junqi.MovedLast: 1, junqi.Probed: 1, junqi.Dug: 1, junqi.Invaded: 2, junqi.Won: 2}},
		{"comes near a winner", "a6-a7 c9-b8", "b8", counts{junqi.Moved: 1, junqi.MovedLast: 1, junqi.Camped: 1, junqi.NearedWinner: 1}},
		{"flees from a winner", "a6-a7 a11-b11", "b11", counts{junqi.Moved: 1, junqi.MovedLast: 1, junqi.FledWinner: 1}},
		{"lets a winner be", "a6-a7 c9-c8", "a11", counts{junqi.SparedWinner: 1}},
		{"lets a newcomer be", "e6-e8 c9-c8", "e9", counts{junqi.Spared: 1}},
		{"attacks a newcomer", "c2-d2 e9-e8 e6-e8", "e8", counts{junqi.Moved: 1, junqi.MovedLast: 1, junqi.Attacked: 1, junqi.Invaded: 1, junqi.Won: 1}},
	} {
		if got := deedsOn(play(t, start(t, "hidden", pieces), test.moves), test.at); !maps.Equal(got, test.want) {
			t.Errorf("a piece that %s has the deeds %v, want %v", test.name, got, test.want)
		}
	}
}

func TestTheCountOfADeedStops(t *testing.T) {
	s := start(t, "hidden", "Zb1 Ha3 zb12 he10")
	for range junqi.MostDeeds {
		s = play(t, s, "a3-b3 e10-d10 b3-a3 d10-e10")
	}
	want := counts{junqi.Moved: junqi.MostDeeds, junqi.MovedLast: 1, junqi.Camped: junqi.MostDeeds}
	if got := deedsOn(s, "a3"); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

package four

import (
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func TestTheBoardHasItsPointsAndEdges(t *testing.T) {
	grounds, edges := map[Ground]int{}, map[bool]int{}
	for i := range Size * Size {
		grounds[GroundAt(game.Point{Col: i % Size, Row: i / Size})]++
	}
	for _, e := range Edges() {
		edges[e.Railway]++
	}
	if grounds[Post] != 101 || grounds[Camp] != 20 || grounds[Headquarters] != 8 || edges[true] != 92 || edges[false] != 196 {
		t.Errorf("%v and %v", grounds, edges)
	}
}

func TestEachArmyHasItsLeftOnItsOwnLeft(t *testing.T) {
	frontLeft, _ := junqi.ParseSquare("a6")
	for a, want := range []string{"l7", "g6", "f11", "k12"} {
		if got := Army(a).Home(frontLeft).String(); got != want {
			t.Errorf("%s begins on %s, want %s", Army(a), got, want)
		}
	}
}

func TestWhereAPieceGets(t *testing.T) {
	for _, test := range []struct{ name, pieces, from, want string }{
		{"round the curve, and straight on", "red Am7 Hk7 Hl8 Hn7 green Hk4", "m7", "k4 k5 k6 l7 m8"},
		{"no turn in the centre", "red Ai9 Hl9 green Hi6 purple Hg9", "i9", "i11 i12 i6 i7 k9"},
		{"no curve from the front line", "red Al8 Hl9 green Hg2", "l8", "l7 m8"},
		{"no curve from the centre", "red Ak7 Hm7 Hk9 green Hk5 purple Hi7", "k7", "k5 k6 l7"},
		{"an engineer turns anywhere", "red Ik7 Hl7 Hk6 Hi9 Gk11 Gl9 Gi6 green Hg7", "k7", "g7 i7 k9"},
		{"not into a camp that is taken", "red An8 Hn7 Hn9 green Hm8", "n8", "o8"},
	} {
		var got []string
		for _, move := range place(t, Open, test.pieces).Moves() {
			if to, ok := strings.CutPrefix(move, test.from+"-"); ok {
				got = append(got, to)
			}
		}
		slices.Sort(got)
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: %v, want %s", test.name, got, test.want)
		}
	}
}

func TestARouteFollowsTheEdges(t *testing.T) {
	joined := map[Move]bool{}
	for _, e := range Edges() {
		joined[Move{e.From, e.To}], joined[Move{e.To, e.From}] = true, true
	}
	for states := range slices.Chunk(brawl(t, Rules{}, 1), 7) {
		s := states[0]
		view := s.View(s.turn)
		for _, m := range view.Moves() {
			route := view.Route(m)
			for i, p := range route[1:] {
				if !joined[Move{route[i], p}] || p != m.To && s.ArmyAt(p) != Nobody || route[0] != m.From || route[len(route)-1] != m.To {
					t.Fatalf("%s goes by %v in %s", m, route, s)
				}
			}
		}
	}
}

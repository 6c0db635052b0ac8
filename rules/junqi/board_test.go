package junqi_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/internal/outside"
	"sanqi/rules/junqi"
)

func edgeNames() (rail, road []string) {
	for _, e := range junqi.Two.Edges() {
		name := e.From.String() + "-" + e.To.String()
		if e.Railway {
			rail = append(rail, name)
		} else {
			road = append(road, name)
		}
	}
	return rail, road
}

func TestTheBoardForTwo(t *testing.T) {
	if rail, road := edgeNames(); len(rail) != 35 || len(road) != 98 || !slices.Contains(rail, "c6-c7") || slices.Contains(road, "b6-b7") {
		t.Errorf("railways %v, roads %v", rail, road)
	}
	var camps, headquarters []string
	for s := range junqi.Two.Squares() {
		if junqi.Two.Ground(s) == junqi.Camp {
			camps = append(camps, junqi.Two.Point(s).String())
		}
		if junqi.Two.Ground(s) == junqi.Headquarters {
			headquarters = append(headquarters, junqi.Two.Point(s).String())
		}
	}
	if got := strings.Join(append(camps, headquarters...), " "); got != "b3 d3 c4 b5 d5 b8 d8 c9 b10 d10 b1 d1 b12 d12" {
		t.Error(got)
	}
}

func TestEdgesMatchOutsideData(t *testing.T) {
	var want struct{ Rail, Road []string }
	if err := json.Unmarshal(outside.Read(t, "junqi/edges.json"), &want); err != nil {
		t.Fatal(err)
	}
	rail, road := edgeNames()
	for _, pair := range [][2][]string{{rail, want.Rail}, {road, want.Road}} {
		if !slices.Equal(slices.Sorted(slices.Values(pair[0])), slices.Sorted(slices.Values(pair[1]))) {
			t.Errorf("got %v, want %v", pair[0], pair[1])
		}
	}
}

func TestWhereAPieceGetsOnTheBoardForTwo(t *testing.T) {
	for _, test := range []struct{ name, pieces, want string }{
		{"one step on a road", "Ac1", "c1-b1 c1-c2 c1-d1"},
		{"eight ways out of a camp", "Ac4", "c4-b3 c4-b4 c4-b5 c4-c3 c4-c5 c4-d3 c4-d4 c4-d5"},
		{"no crossing the mountains", "Ab6 Ma6 Mc6", "b6-b5"},
		{"straight along a railway, up to a piece", "Aa2 Mc2 ha5", "a2-a1 a2-a3 a2-a4 a2-a5 a2-b2 a2-b3"},
		{"the middle crossing is one edge long", "Ac6 Mb6 Md6", "c6-b5 c6-c5 c6-c7 c6-d5"},
		{"an engineer turns", "Ib2 Mc2 Ma7 hc6", "b2-a2 b2-a3 b2-a4 b2-a5 b2-a6 b2-b1 b2-b3 b2-b6 b2-c6"},
		{"an engineer off the railway takes one step", "Ia1", "a1-a2 a1-b1"},
		{"a camp shelters", "Ac3 hb3 hc4 hd3 hc2", "c3-c2"},
		{"mines, flags and headquarters stay", "Ma2 Zb1 Ad1", ""},
	} {
		if got := sorted(position(test.pieces).Moves()); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestMovesMatchOutsideData(t *testing.T) {
	for _, row := range outside.Table(t, "junqi/moves.tsv") {
		p, err := junqi.ParsePosition(row[0])
		want := strings.Join(slices.Sorted(strings.FieldsSeq(strings.TrimPrefix(row[1], "-"))), " ")
		if got := sorted(p.Moves()); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", row[0], got, err, want)
		}
	}
}

func TestTheBoardForFour(t *testing.T) {
	grounds, edges := map[junqi.Ground]int{}, map[bool]int{}
	for i := range 17 * 17 {
		grounds[junqi.Four.GroundAt(game.Point{Col: i % 17, Row: i / 17})]++
	}
	for _, e := range junqi.Four.Edges() {
		edges[e.Railway]++
	}
	if grounds[junqi.Post] != 101 || grounds[junqi.Camp] != 20 || grounds[junqi.Headquarters] != 8 || edges[true] != 92 || edges[false] != 196 {
		t.Errorf("%v and %v", grounds, edges)
	}
}

func TestEachArmyHasItsLeftOnItsOwnLeft(t *testing.T) {
	for c, want := range map[junqi.Colour]string{junqi.Red: "l7", junqi.Green: "g6", junqi.Purple: "f11", junqi.Blue: "k12"} {
		if got := junqi.Four.Home(c, junqi.PlaceAt(point("a6"))).String(); got != want {
			t.Errorf("%s begins on %s, want %s", c, got, want)
		}
	}
}

func TestWhereAPieceGetsOnTheBoardForFour(t *testing.T) {
	for _, test := range []struct{ name, pieces, from, want string }{
		{"round the curve, and straight on", "red Am7 Hk7 Hl8 Hn7 green Hk4", "m7", "k4 k5 k6 l7 m8"},
		{"no turn in the centre", "red Ai9 Hl9 green Hi6 purple Hg9", "i9", "i11 i12 i6 i7 k9"},
		{"no curve from the front line", "red Al8 Hl9 green Hg2", "l8", "l7 m8"},
		{"no curve from the centre", "red Ak7 Hm7 Hk9 green Hk5 purple Hi7", "k7", "k5 k6 l7"},
		{"an engineer turns anywhere", "red Ik7 Hl7 Hk6 Hi9 Gk11 Gl9 Gi6 green Hg7", "k7", "g7 i7 k9"},
		{"not into a camp that is taken", "red An8 Hn7 Hn9 green Hm8", "n8", "o8"},
	} {
		var got []string
		for _, move := range startFour(t, junqi.Open, test.pieces).Moves() {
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
	for _, rules := range []junqi.Rules{hiddenTwo, four(junqi.Hidden)} {
		joined := map[junqi.Move]bool{}
		for _, e := range rules.Board.Edges() {
			joined[junqi.Move{From: e.From, To: e.To}], joined[junqi.Move{From: e.To, To: e.From}] = true, true
		}
		states, _ := randomGame(t, rules, 1)
		for some := range slices.Chunk(states, 20) {
			view := some[0].View(some[0].ToMove())
			for _, m := range view.Moves() {
				routes, _ := view.Routes(m.From)
				route := routes[slices.IndexFunc(routes, func(r junqi.Route) bool { return r.Move() == m })].Points
				for i, p := range route[1:] {
					if !joined[junqi.Move{From: route[i], To: p}] || p != m.To && some[0].At(p) != 0 {
						t.Fatalf("%s goes by %v in %s", m, route, some[0])
					}
				}
			}
		}
	}
}

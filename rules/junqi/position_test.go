package junqi_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/internal/outside"
	"sanqi/rules/junqi"
)

func edgeNames() (rail, road []string) {
	for _, e := range junqi.Edges() {
		name := e.From.String() + "-" + e.To.String()
		if e.Railway {
			rail = append(rail, name)
		} else {
			road = append(road, name)
		}
	}
	return rail, road
}

func TestBoard(t *testing.T) {
	if rail, road := edgeNames(); len(rail) != 35 || len(road) != 98 || !slices.Contains(rail, "c6-c7") || slices.Contains(road, "b6-b7") {
		t.Errorf("railways %v, roads %v", rail, road)
	}
	var camps, headquarters []string
	for s := range junqi.Squares {
		if s.IsCamp() {
			camps = append(camps, s.String())
		}
		if s.IsHeadquarters() {
			headquarters = append(headquarters, s.String())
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

func TestMoves(t *testing.T) {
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
		if got := sorted(position(t, test.pieces).Moves()); got != test.want {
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

func TestBadPositions(t *testing.T) {
	rows := strings.Repeat("...../", 11)
	for text, want := range map[string]string{
		"..... red":          "1:1: position.row-count 1 12",
		rows + "..K.. red":   "1:69: position.bad-cell K",
		rows + ".... red":    "1:71: position.row-length 4 12 5",
		rows + ".....":       "1:73: junqi.bad-turn",
		rows + "..... green": "1:73: junqi.bad-turn",
	} {
		if _, err := junqi.ParsePosition(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParseStart(f *testing.F) {
	for _, rules := range allRules {
		f.Add(rules.String(), junqi.RandomStart(rules, seeded(1)).String(), "a6-a7")
	}
	f.Fuzz(func(t *testing.T, rules, text, move string) {
		s, err := junqi.ParseStart(rules, text)
		if err != nil {
			return
		}
		if s.Rules().String() != rules || !strings.EqualFold(s.String(), text) {
			t.Errorf("reads back as %s %s", s.Rules(), s)
		}
		if _, err := s.Play(move); (err == nil) != slices.Contains(s.Moves(), move) {
			t.Errorf("%s: %v", move, err)
		}
	})
}

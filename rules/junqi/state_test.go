package junqi_test

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func ExampleStart() {
	layout, _ := junqi.ParseLayout("CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG")
	start, _ := junqi.Start(junqi.Rules{Board: junqi.Two, Mode: junqi.Hidden}, junqi.Two.SetUp(layout, layout))
	next, _ := start.Play("a6-a7") // a major general runs into the marshal

	view := next.(junqi.State).View(junqi.Red)
	a7, _ := game.ParsePoint("a7")
	enemy, _ := view.At(a7)
	for kind := range junqi.Kinds {
		if enemy.Kinds.Has(kind) {
			fmt.Println("a7 may be", kind)
		}
	}
	// Output:
	// a7 may be 1
	// a7 may be 2
}

func describe(r game.Result) string {
	switch {
	case !r.Over:
		return "goes on"
	case r.Drawn:
		return "drawn " + r.Reason
	}
	return fmt.Sprint(r.Winner, " ", r.Reason)
}

func TestEndings(t *testing.T) {
	const flags, shuffle = "Zb1 zb12 ", "c3-c4 c10-c9 c4-c3 c9-c10 "
	for _, test := range []struct{ name, rules, pieces, moves, want string }{
		{"flag taken", "hidden", "Hb11 ha7", "b11-b12", "0 result.flag"},
		{"flag bombed by the last piece", "open", "Xb11 ha7", "b11-b12", "0 result.flag"},
		{"flag taken by Blue", "open", "Hc3 hb2", "c3-c4 b2-b1", "1 result.flag"},
		{"last piece taken", "hidden", "Aa6 ha7", "a6-a7", "0 result.no-move"},
		{"last piece enters a headquarters", "hidden", "Ac3 hd11", "c3-c4 d11-d12 c4-c3", "0 result.no-move"},
		{"walled in by its own mine", "open", "Ac3 ha12 ma11", "c3-c4", "0 result.no-move"},
		{"no move at the start", "open", "ha7", "", "1 result.no-move"},
		{"the last two fall together", "hidden", "Ha6 ha7", "a6-a7", "drawn result.neither-moves"},
		{"69 quiet moves", "hidden", "Ac3 ac10", strings.Repeat(shuffle, 17) + "c3-c4", "goes on"},
		{"70 quiet moves", "hidden", "Ac3 ac10", strings.Repeat(shuffle, 17) + "c3-c4 c10-c9", "drawn result.quiet"},
		{"a collision as the 70th", "hidden", "Ac3 ac10 Ha6 ha7", strings.Repeat(shuffle, 17) + "c3-c4 a7-a6", "goes on"},
	} {
		if got := describe(play(t, start(t, test.rules, flags+test.pieces), test.moves).Result()); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestIllegalMovesAreExplained(t *testing.T) {
	s := start(t, "hidden", "Zb1 Ad1 Ma2 Bb4 Ca4 hb5 hb6 zb12")
	for move, want := range map[string]string{
		"a4": "junqi.nothing-to-flip", "b6-a6": "junqi.not-yours", "c4-c5": "junqi.not-yours",
		"a2-a3": "junqi.immobile", "b1-c1": "junqi.immobile", "d1-d2": "junqi.held",
		"a4-b4": "junqi.own-piece", "a4-b6": "junqi.no-way", "b4-b5": "junqi.in-camp",
		"a4-a4": "junqi.bad-move", "a4-f4": "junqi.no-point", "z9-a4": "junqi.no-point", "event-red-resigned": "junqi.bad-move", "a4-a11": "",
	} {
		if _, err := s.Play(move); code(err) != want {
			t.Errorf("%s: got %v, want %s", move, err, want)
		}
	}
}

func TestHouseRule(t *testing.T) {
	for _, test := range []struct {
		rules, attacker string
		falls           [junqi.Colours]bool
	}{
		{"open", "A", [junqi.Colours]bool{true, false}}, {"open-mines-fall", "A", [junqi.Colours]bool{true, true}},
		{"open", "I", [junqi.Colours]bool{false, true}}, {"open-mines-fall", "I", [junqi.Colours]bool{false, true}},
	} {
		last := play(t, start(t, test.rules, "Zb1 zb12 ma11 he7 "+test.attacker+"a6"), "a6-a11").Last()
		if last.Falls != test.falls {
			t.Errorf("%s, %s: %+v", test.rules, test.attacker, last.Call)
		}
	}
}

func TestEngineersRoute(t *testing.T) {
	s := start(t, "hidden", "Zb1 zb12 Ib6 ha7 he8")
	for move, want := range map[string]string{"b6-e8": "[b6 c6 d6 e6 e7 e8]", "b6-a7": "[b6 a6 a7]", "b6-e6": "[b6 c6 d6 e6]"} {
		if last := play(t, s, move).Last(); fmt.Sprintf("%v", last.Points) != want || last.Turns == (move == "b6-e6") {
			t.Errorf("%s: got %v, want %s", move, last.Route, want)
		}
	}
}

func TestBadStarts(t *testing.T) {
	for _, test := range []struct{ rules, pieces, want string }{
		{"blind", "Zb1 zb12", "junqi.bad-rules"},
		{"partners", "Zb1 zb12", "junqi.bad-rules"},
		{"recorded", "Zb1 zb12", "junqi.bad-rules"},
		{"open", "Zb1", "junqi.no-flag"},
		{"open", "Zb1 zb12 Aa1 Aa2", "junqi.too-many"},
		{"hidden", "Za1 zb12", "junqi.misplaced"},
		{"hidden", "Zb12 zb1", "junqi.misplaced"},
		{"hidden", "Zb1 zb12 ma10", "junqi.misplaced"},
		{"flip", "Zb1 zb12", "junqi.bad-deal"},
	} {
		if _, err := junqi.Two.ParseStart(test.rules, position(test.pieces).String()); code(err) != test.want {
			t.Errorf("%s %s: got %v, want %s", test.rules, test.pieces, err, test.want)
		}
	}
}

// deal returns a flip game with the given pieces where they are named.
func deal(t *testing.T, pieces string) junqi.State {
	t.Helper()
	p, wanted := junqi.Deal(seeded(1)), position(pieces)
	for to, token := range wanted.Tokens {
		for from := range p.Tokens {
			if token != 0 && p.Tokens[from] == token && wanted.Tokens[from] != token && p.Tokens[to] != token {
				p.Tokens[from], p.Tokens[to] = p.Tokens[to], token
			}
		}
	}
	s, err := junqi.Start(flipTwo, p)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFirstFlipGivesTheColours(t *testing.T) {
	s := deal(t, "Aa1 ae1")
	if v := s.View(junqi.Red); !v.Undecided() || len(s.Moves()) != 50 {
		t.Errorf("starts with %v", s.Moves())
	}
	for move, want := range map[string]junqi.Colour{"a1": junqi.Red, "e1": junqi.Blue} {
		next := play(t, s, move)
		v := next.View(next.Seats()[1])
		if next.Seats()[0] != want || next.Turn() != game.Second || v.Viewer != want.Other() || v.Turn != v.Viewer || v.Undecided() {
			t.Errorf("after %s: %s", move, &v)
		}
	}
}

func TestFlipPlay(t *testing.T) {
	// Blue is the first player. Its engineer starts in a headquarters.
	s := play(t, deal(t, "ib1 Mc1 Md1 Me1 Ze2 Aa12 ad2"), "b1 a12")
	refuses := func(move, want string) {
		t.Helper()
		if _, err := s.Play(move); code(err) != want {
			t.Errorf("%s: got %v, want %s", move, err, want)
		}
	}
	refuses("b1-c1", "junqi.face-down")
	refuses("c1-c2", "junqi.face-down")
	refuses("b1", "junqi.nothing-to-flip")
	s = play(t, s, "c1 d1 b1-c1 e1 c1-d1 e2 d2 b12")
	refuses("d2-e2", "junqi.flag-guarded")
	s = play(t, s, "d2-d3")
	if s.View(junqi.Red).Quiet != 1 || play(t, s, "c12").View(junqi.Red).Quiet != 0 {
		t.Error("a flip does not restart the count")
	}
	if got := describe(play(t, s, "c12 d1-e1 d12 d3-e2").Result()); got != "0 result.flag" {
		t.Error(got)
	}
}

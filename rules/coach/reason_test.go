package coach

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/tomek"
)

func stones(rule gomoku.Rule, turn game.Side, black, white string) gomoku.State {
	b := gomoku.NewBoard(15)
	for side, names := range []string{black, white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := game.ParsePoint(name)
			b.Set(p, gomoku.StoneOf(game.Side(side)))
		}
	}
	s, _ := gomoku.NewState(b, turn, rule)
	return s
}

func blackToMove(black, white string) gomoku.State {
	return stones(gomoku.Freestyle, game.First, black, white)
}

func marks(position string) tomek.State {
	b, _ := tomek.ParseBoard(position)
	s, _ := tomek.NewState(b, game.First)
	return s
}

func TestDescribe(t *testing.T) {
	for _, c := range []struct {
		state      game.State
		move, want string
	}{
		{blackToMove("c5 d5 e5 f5", ""), "g5", "deed.five c5–g5"},
		{blackToMove("h8 i9 j10", ""), "k11", "deed.open-four h8–k11"},
		{blackToMove("c5 d5 e5 f2 f3 f4", "b5 f1"), "f5", "deed.double-four c5–f5 f2–f5"},
		{blackToMove("c5 e5 g5 i5", ""), "f5", "deed.double-four c5–g5 e5–i5"},
		{blackToMove("c5 d5 e5 f3 f4", "b5"), "f5", "deed.four-three c5–f5 f3–f5"},
		{blackToMove("c5 d5 e5", "b5"), "g5", "deed.four c5–g5"},
		{blackToMove("d5 e5 f6 f7", ""), "f5", "deed.double-three f5–f7 d5–f5"},
		{blackToMove("c5 e5 h5", ""), "f5", "deed.three c5–f5"},
		{blackToMove("d5 e5", ""), "g5", "deed.three d5–g5"},
		{blackToMove("", "c3 d4 f6 g7"), "e5", "deed.block-four c3–g7"},
		{blackToMove("", "d6 e5 f4"), "g3", "deed.block-three d6–f4"},
		{blackToMove("h3 i3", "d6 e5 f4"), "g3", "deed.block-and-three d6–f4 g3–i3"},
		{blackToMove("", "h8 i8"), "j8", "deed.quiet"},
		{blackToMove("h8", ""), "i9", "deed.quiet"},
		{blackToMove("", ""), "h8", "deed.quiet"},
		{blackToMove("", "h8 i8 j9 j10"), "j8", "deed.prevent double.threes j8"},
		{blackToMove("", "h8 i8 j9 j10 b2 c2 d3 d4"), "j8", "deed.quiet"}, // d2 is as bad
		{blackToMove("b5", "c5 d5 e5 f3 f4"), "g5", "deed.prevent double.four-three f5"},
		{blackToMove("c5 d5 e5 f2", "b5"), "f3", "deed.prepare double.four-three f5"},
		{blackToMove("c5 d5 e5 f2 f3", "b5"), "o15", "deed.quiet"}, // it was prepared before
		{blackToMove("h8 i8 j11", ""), "j10", "deed.prepare double.threes j8"},
		{stones(gomoku.Renju, game.First, "h8 i8 j11", ""), "j10", "deed.quiet"},
		{stones(gomoku.Renju, game.Second, "h8 i8 j9 j10", ""), "j8", "deed.quiet"},
		{stones(gomoku.Renju, game.Second, "b1 d5 e5 f6 f7", "c2 d3"), "g6", "deed.prepare double.trap e4"},
		{blackToMove("h8", ""), "pass", "deed.nothing"},
		{blackToMove("h8", ""), "h8", "deed.nothing"},
		{stones(gomoku.Renju, game.Second, "b1 d5 e5 f6 f7", "c2 d3 g6"), "e4", "deed.trap c2–g6 f5"},
		{stones(gomoku.Freestyle, game.Second, "b1 d5 e5 f6 f7", "c2 d3 g6"), "e4", "deed.four c2–g6"},
		{marks("XXT./OO../..../...."), "d4", "deed.line a4–d4"},
		{marks(".XX./X.../X.../...."), "a4", "deed.fork a4–d4 a1–a4"},
		{marks("X.../OOT./..../X..."), "d3", "deed.block-line a3–d3"},
		{marks("XX../..../..../...."), "c4", "deed.threat a4–d4"},
		{marks("OO../..../..../...."), "c4", "deed.nothing"},
		{marks(".OO./O.../O.../...."), "a4", "deed.block-fork a4–d4 a1–a4"},
	} {
		if got := Describe(c.state, c.move).Error(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.move, got, c.want)
		}
	}
}

func TestRefute(t *testing.T) {
	for _, c := range []struct {
		state      game.State
		winIn      int
		line, want string
	}{
		{blackToMove("", "h8 i9 j10"), -4, "a1 k11 g7 l12", "why.ignores-three h8–j10"},
		{blackToMove("g7", "h8 i9 j10 k11"), -2, "a1 l12", "why.ignores-four h8–k11"},
		{blackToMove("b5", "c5 d5 e5 f3 f4"), -6, "a15 f5 g5 f6", "why.loses f5 deed.four-three c5–f5 f3–f5 5"},
		{blackToMove("b5 h1", "c5 d5 e5 f3 g2 j3 k3"), 0, "a15 i3", "why.answered i3"},
		{blackToMove("b5", "c5 d5 e5 f2"), 0, "a15 f3", "why.allows f3 deed.prepare double.four-three f5"},
		{blackToMove("", "h8 i9"), -12, "a15 h9", "why.loses-to h9 11"},
		{blackToMove("c5 d5 e5", "b5 h8 i9"), -12, "f5 g5", "why.four-loses g5 11"},
		{blackToMove("c5 d5 e5", "b5"), 0, "f5 g5", "why.wasted-four g5"},
		{blackToMove("d5 e5", ""), 0, "f5 g5", "why.wasted-three d5–f5 g5"},
		{marks("X.../OOT./..../X..."), -2, "b1 d3", "why.ignores-line a3–d3"},
		{marks("XOXO/XOXO/OXOX/OXO."), 0, "d1", "why.ends"},
	} {
		if got := Refute(c.state, Value{WinIn: c.winIn, Line: strings.Fields(c.line)}).Error(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestPlanCountsTheFoursOfAWin(t *testing.T) {
	s := blackToMove("c5 d5 e5 f2 f3 g1 h1 i1", "b5 j1 f6")
	line := strings.Fields("f5 g5 f1")
	if got := Plan(s, Value{WinIn: 5, Line: line}).Error(); got != "deed.fours 2" {
		t.Errorf("got %q", got)
	}
	if got := Plan(s, Value{Line: line}).Error(); got != "deed.four c5–f5" {
		t.Errorf("unproved, got %q", got)
	}
}

func TestPlanTellsWhereAnAttackLeads(t *testing.T) {
	s := blackToMove("c5 d5 e5 f3 h4 i4", "b5")
	for line, want := range map[string]string{
		"f4 g4 f5 g5 f6 f7 f2": "deed.attack double.four-three f5",
		"f4 g4":                "deed.forced-win",
	} {
		if got := Plan(s, Value{WinIn: 7, Line: strings.Fields(line)}).Error(); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

// Points are passed over by their fullness, which must never hide a four or a double threat.
func TestNoFourOrDoubleThreatIsOverlooked(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 60 {
		var s game.State = gomoku.NewGame(gomoku.MinSize, gomoku.Rule(i%3), gomoku.FreeOpening)
		for n := 0; n < 20+i/3 && !s.Result().Over; n++ {
			s, _ = s.Play(s.Moves()[random.IntN(len(s.Moves())-1)])
		}
		fours, twice := 0, 0
		for _, move := range s.Moves() {
			if makesFour(s, move) {
				fours++
			}
			if shapeOf(attacks(s, []string{move})[0]) != "" {
				twice++
			}
		}
		if state := s.(gomoku.State); len(Fours(state)) != fours || len(doubles(state, s.Turn())) != twice {
			t.Errorf("%s has %d fours and %d double threats, not %v and %v", s, fours, twice, Fours(state), doubles(state, s.Turn()))
		}
	}
}

func TestFours(t *testing.T) {
	if got := fmt.Sprint(Fours(blackToMove("c5 d5 e5 h8 i8", "b5"))); got != "[f5 g5]" {
		t.Errorf("got %s", got)
	}
}

func ExampleDescribe() {
	b, _ := tomek.ParseBoard("XX.T/OO../..../....")
	s, _ := tomek.NewState(b, game.First)
	fmt.Println(Describe(s, "c4"))
	// Output: deed.line a4–d4
}

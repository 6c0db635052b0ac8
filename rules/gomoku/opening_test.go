package gomoku

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/internal/conformance"
)

func TestOpeningsConform(t *testing.T) {
	for _, rule := range []Rule{Standard, Renju} {
		for _, opening := range rule.Openings() {
			t.Run(opening.String(), func(t *testing.T) {
				conformance.Run(t, Definition(), 4, func(random *rand.Rand) game.State { return NewGame(9+random.IntN(3), rule, opening) })
			})
		}
	}
}

// playOpening plays moves, of which a choice begins with "=". It returns the seat that
// made each, and then the seat that is Black or else the error.
func playOpening(opening Opening, moves string) string {
	var s game.State = NewGame(15, Renju, opening)
	seats := ""
	for move := range strings.FieldsSeq(strings.ReplaceAll(moves, "=", game.Choice)) {
		after, err := s.Play(move)
		if err != nil {
			return err.Error()
		}
		s, seats = after, seats+fmt.Sprint(seating(s).ToAct)
	}
	return fmt.Sprint(seats, " black ", seating(s).Sides[0], " left ", len(s.(State).Steps()))
}

func TestOpeningRules(t *testing.T) {
	const ten = "=a1 =a2 =a3 =a4 =a5 =a6 =a7 =a8 =a9 =a10"
	for _, c := range []struct {
		opening     Opening
		moves, want string
	}{
		{FreeOpening, "a1 pass", "01 black 0 left 0"},
		{Centre, "h8 a1 pass", "010 black 0 left 0"},
		{Centre, "h9", "opening.not-centre h8"},
		{Pro, "h8 a1 k8 pass", "0101 black 0 left 0"},
		{Pro, "h8 a1 j10", "opening.not-outside j10 5"},
		{Pro, "h8 pass", "opening.due.place"},
		{LongPro, "h8 a1 l8", "010 black 0 left 0"},
		{LongPro, "h8 a1 k5", "opening.not-outside k5 7"},
		{Swap, "a1 b1 c1 =stay d1 e1", "000110 black 0 left 0"},
		{Swap, "a1 b1 c1 =swap d1 e1", "000101 black 1 left 0"},
		{Swap, "a1 b1 c1 =add", "opening.due.choose"},
		{Swap, "a1 b1 c1 d1", "opening.due.choose"},
		{Swap, "a1 b1 =swap", "opening.due.place"},
		{Swap, "a1 a1", "game.taken a1"},
		{Swap2, "a1 b1 c1 =add d1 e1 =stay f1", "00011101 black 0 left 0"},
		{Swap2, "a1 b1 c1 =add d1 e1 =swap f1", "00011100 black 1 left 0"},
		{Swap2, "a1 b1 c1 =add d1 e1 =add", "opening.due.choose"},
		{RIF, "h8 h9 i9 =swap a1 =g7 =j10 j10 g7 b1", "0001011001 black 1 left 0"},
		{RIF, "h8 h10", "opening.not-within h10 3"},
		{RIF, "h8 h9 h11", "opening.not-within h11 5"},
		{RIF, "h8 h9 i9 =stay a1 g7", "opening.due.offer"},
		{RIF, "h8 h9 i9 =stay a1 =g7 =g7", "opening.offered g7"},
		{RIF, "h8 h9 i9 =stay a1 =a1", "game.taken a1"},
		{RIF, "h8 h9 i9 =stay a1 =g7 =j10 g8", "opening.not-offered g8"},
		{RIF, "h8 h9 i9 =stay a1 =g7 =j10 =g8", "opening.due.keep"},
		{RIF, "h8 h9 i9 =stay a1 =g7 =j10 g7 pass", "opening.due.place"},
		{RIF, "h8 h9 h10 =stay h7 =g7 =i7", "opening.symmetrical i7 g7"},
		{RIF, "h8 i9 j10 =stay g7 =h9 =i8", "opening.symmetrical i8 h9"},
		{RIF, "h8 h9 h10 =stay g8 =g7 =i7", "0001100 black 0 left 2"},
		{Yamaguchi, "h8 h9 i9 =3 =stay a1 =a2 =a3 =a4 a3 b1", "00001100011 black 0 left 0"},
		{Yamaguchi, "h8 h9 i9 =1 =swap a1 a2 b1", "00001010 black 1 left 0"},
		{Soosyrv8, "h8 h9 i9 =swap a1 =2 =swap =a2 =a3 a3 b1", "00010010011 black 0 left 0"},
		{Soosyrv8, "h8 h9 i9 =stay a1 =9", "opening.due.declare"},
		{Soosyrv8, "h8 h9 i9 =stay a1 =0", "opening.due.declare"},
		{Taraguchi10, "h8 =stay h9 =stay j10 =stay k5 =stay l4 =stay a1", "01100110011 black 0 left 0"},
		{Taraguchi10, "h8 =swap h9 =swap j10 =swap k5 =swap l4 =swap a1", "01010101010 black 1 left 0"},
		{Taraguchi10, "h8 =stay h9 =stay j10 =stay k5 =ten " + ten + " a10 b1", "01100110000000000011 black 0 left 0"},
		{Taraguchi10, "h8 =stay h9 =stay j10 =stay l5", "opening.not-within l5 7"},
		{Taraguchi10, "h8 =stay h9 =stay j10 =stay k5 =stay m4", "opening.not-within m4 9"},
		{Taraguchi10, "h8 =ten", "opening.due.choose"},
	} {
		if got := playOpening(c.opening, c.moves); got != c.want {
			t.Errorf("%s %s:\n got %s\nwant %s", c.opening, c.moves, got, c.want)
		}
	}
}

func TestOffersAreAlikeOnlyByTheMirrorThatABoardHas(t *testing.T) {
	b := NewBoard(15)
	b.Set(game.Point{Col: 7, Row: 7}, White)
	b.Set(game.Point{Col: 8, Row: 8}, Black)
	b.Set(game.Point{Col: 6, Row: 8}, Black)
	b.Set(game.Point{Col: 8, Row: 6}, Black)
	if !b.Alike(game.Point{Col: 7, Row: 9}, game.Point{Col: 9, Row: 7}, Black) || b.Alike(game.Point{Col: 7, Row: 9}, game.Point{Col: 7, Row: 5}, Black) {
		t.Error("the diagonal is not the only mirror")
	}
}

func TestEveryWayToBeginRenjuHasOneOfThe26Names(t *testing.T) {
	counts := map[string]int{}
	start, _ := NewGame(15, Renju, RIF).Play("h8")
	for _, second := range start.Moves() {
		after, _ := start.Play(second)
		for _, third := range after.Moves() {
			named, _ := NameOpening([]string{"h8", Stay, second, third, "a1"}, 15)
			counts[named.Number]++
		}
	}
	if len(counts) != 26 || counts[""] != 0 {
		t.Errorf("the names are %v", counts)
	}
	for moves, want := range map[string]string{
		"h8 h9 h10": "D1 寒星 Kansei", "h8 g8 g9": "D4 花月 Kagetsu", "h8 h7 f10": "D13 游星 Yusei",
		"h8 i9 i7": "I7 浦月 Hogetsu", "h8 g7 j10": "I13 彗星 Suisei", "h8 h9": "", "h8 pass h9 i9": "", "g8 h9 i9": "",
	} {
		named, _ := NameOpening(strings.Fields(moves), 15)
		if got := strings.TrimSpace(named.Number + " " + named.Chinese + " " + named.Romaji); got != want {
			t.Errorf("%s is %q", moves, got)
		}
	}
	for _, o := range NamedOpenings() {
		if named, _ := NameOpening(o.Moves(19), 19); named != o {
			t.Errorf("%s is taken for %s", o.Number, named.Number)
		}
	}
}

func TestAStartNamesItsOpening(t *testing.T) {
	for start, want := range map[[2]string]string{
		{"renju.soosyrv-8", ""}: "renju.soosyrv-8 15", {"renju", "15"}: "renju 15", {"standard.free", "9"}: "standard 9",
		{"renju.sakata", "15"}: "gomoku.unknown-rule renju.sakata", {".rif", "15"}: "gomoku.unknown-rule .rif", {"renju.rif", "x/."}: "opening.set-up",
	} {
		s, err := readStart(start[0], start[1])
		got := fmt.Sprint(err)
		if err == nil {
			rule, position := writeStart(s)
			got = rule + " " + position
		}
		if got != want {
			t.Errorf("%q gives %s", start, got)
		}
	}
}

func TestAnOfferOfTheSameShapeIsRefusedOnlyInNewPlay(t *testing.T) {
	for _, c := range []struct{ moves, twin, other string }{
		{"h8.h9.i8.choose-stay.i9.choose-g7", "j7", "j8"},  // the axis lies between two columns
		{"h8.h9.h7.choose-stay.h10.choose-g7", "i7", "g8"}, // and on one
		{"h8.i9.i8.choose-stay.h9.choose-g10", "j10", "g7"},
		{"h8.i9.g9.choose-stay.h10.choose-f8", "g7", "j8"}, // on a diagonal that misses the centre
	} {
		tree, err := game.ParseTree(NewGame(15, Renju, RIF), c.moves)
		if err != nil {
			t.Fatal(err)
		}
		s, twin, other := tree.Current().State(), game.Choice+c.twin, game.Choice+c.other
		if game.CheckNew(s, twin) == nil || slices.Contains(s.Moves(), twin) {
			t.Errorf("%s: %s may be offered", c.moves, c.twin)
		}
		if game.CheckNew(s, other) != nil || !slices.Contains(s.Moves(), other) {
			t.Errorf("%s: %s may not be offered", c.moves, c.other)
		}
	}
	if _, err := game.ParseTree(NewGame(15, Renju, RIF), "h8.h9.i8.choose-stay.i9.choose-g7.choose-j7.j7"); err != nil {
		t.Errorf("a stored game does not open: %v", err)
	}
}

func TestWhichStepsALaterStoneBalances(t *testing.T) {
	for opening, want := range map[Opening]string{
		Pro: "---", Swap: "++---", Swap2: "++---", RIF: "++-------", Yamaguchi: "++------", Soosyrv8: "++++-----", Taraguchi10: "++++++-----",
	} {
		got := ""
		for s := NewGame(15, Renju, opening); len(s.Steps()) > 0; {
			got += map[bool]string{true: "+", false: "-"}[s.IsBalancedLater()]
			next, _ := s.Play(s.Moves()[0])
			s = next.(State)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", opening, got, want)
		}
	}
}

package coach

import (
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/tomek"
)

// stonesOf plays a game in which "=" begins a choice, and returns what Excuses takes.
func stonesOf(t *testing.T, rule, start, record string) (before []game.State, moves []string) {
	t.Helper()
	s, err := gomoku.Definition().ReadStart(rule, start)
	for move := range strings.FieldsSeq(strings.ReplaceAll(record, "=", game.Choice)) {
		if err != nil {
			break
		}
		if !game.IsChoice(move) {
			before, moves = append(before, s), append(moves, move)
		}
		s, err = s.Play(move)
	}
	if err != nil {
		t.Fatalf("%s %s: %v", rule, record, err)
	}
	return before, moves
}

func TestExcuses(t *testing.T) {
	const ten = "=a1 =a2 =a3 =a4 =a5 =a6 =a7 =a8 =a9 =g7"
	for _, c := range []struct{ rule, record, want string }{
		{"freestyle", "h8 h9 i9 g7 i7 i8", ""},
		{"standard.pro", "h8 h9 k8 g7", "centre zone"},
		{"freestyle.long-pro", "h8 h9 l8 g7", "centre zone"},
		{"standard.swap", "b2 h9 k8 =swap g7 g8", "balance balance balance"},
		{"standard.swap2", "b2 h9 k8 =stay g7 g8", "balance balance balance"},
		{"standard.swap2", "b2 h9 k8 =add g7 g8 =swap f6 f7", "balance balance balance balance balance"},
		{"renju.rif", "h8 h9 i9 =swap g7 =i7 =j10 j10 i8 f6", "centre balance balance offers kept"},
		{"renju.yamaguchi", "h8 h9 i9 =2 =stay g7 =i7 =j10 i7 i8", "centre balance balance offers kept"},
		{"renju.yamaguchi", "h8 h9 i9 =1 =stay g7 i7 i8", "centre balance balance"},
		{"renju.soosyrv-8", "h8 h9 i9 =swap g7 =2 =swap =i7 =j10 i7 i8", "centre balance balance balance kept"},
		{"renju.soosyrv-8", "h8 h9 i9 =stay g7 =1 =stay i7 i8", "centre balance balance balance"},
		{"renju.taraguchi-10", "h8 =swap h9 =stay i9 =swap g7 =stay i7 =swap i8", "centre balance balance balance balance"},
		{"renju.taraguchi-10", "h8 =stay h9 =stay i9 =stay g8 =ten " + ten + " g7 i8", "centre balance balance balance kept"},
		{"renju.rif", "h8 h9", "centre balance"},
		{"renju.centre", "h8 h9 i9 g7 i7 i8", "centre named named"},
		{"renju.centre", "h8 a1 i9 g7", "centre"},
		{"renju", "h8 g8 g9 g7 i7 i8 f6", "named named named unknown-rule unknown-rule"},
		{"renju", "h8 h9 h11 g7 i7 i8", ""},
		{"renju", "g8 g9 h9 g7 i7 i8", ""},
		{"renju", "h8 pass h9 i9", ""},
	} {
		var got []string
		for _, excuse := range Excuses(stonesOf(t, c.rule, "15", c.record)) {
			got = append(got, strings.TrimPrefix(excuse.Code, "excuse."))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s, %s: got %v, want %s", c.rule, c.record, got, c.want)
		}
	}
}

func TestOnlyAGameOfGomokuFromTheEmptyBoardHasAnOpening(t *testing.T) {
	setUp := stones(gomoku.Renju, game.First, "a1", "o15").String()
	if got := Excuses(stonesOf(t, "renju", setUp, "h8 h9 i9 g7")); got != nil {
		t.Errorf("after a set-up: %v", got)
	}
	if s := (tomek.State{}); Excuses([]game.State{s}, []string{"a1"}) != nil || Confined(s) || Free(s).String() != s.String() {
		t.Error("Tomek has an opening rule")
	}
}

func TestTheThirdStoneOfProIsConfined(t *testing.T) {
	before, _ := stonesOf(t, "standard.pro", "15", "h8 h9 k8 g7")
	if Confined(before[1]) || !Confined(before[2]) || Confined(Free(before[2])) || Confined(before[3]) {
		t.Error("another stone is")
	}
}

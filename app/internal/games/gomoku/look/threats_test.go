package look

import (
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/rules/gomoku"
)

func TestThreatsNeverAskForAForbiddenBlock(t *testing.T) {
	const trap = "g8 j7 h8 k6 i9 l5 i10 a1 n3 m4"
	for _, c := range []struct {
		rule, moves, want string
		marked            bool
	}{
		{"renju", trap, "Black cannot block: i8 is forbidden", false},
		{"freestyle", trap, "Black must block: i8", true},
		{"renju", "g8 j7 h8 k6 i9 l5 i10 a1 o15 m4", "Black cannot block: i8 is forbidden", false}, // one end of an open four
		{"renju", "a15 j7 c15 k6 e15 l5 n3 m4", "Black must block: i8", true},
		{"renju", "g5 pass g6 pass g7 pass g9 pass g10 pass k5 pass k6 pass k7 h8 k9 i8 k10 j8", "Black cannot block: every point that would is forbidden", false},
	} {
		state, _ := gomoku.Definition().ReadStart(c.rule, "15")
		for move := range strings.FieldsSeq(c.moves) {
			state, _ = state.Play(move)
		}
		b := state.(gomoku.State).Board()
		v := Board(i18n.English, &b)
		lines := DrawThreats(i18n.English, &v, state.(gomoku.State))
		marked := false
		for _, mark := range v.Marks {
			marked = marked || mark.Marker == Block
		}
		if got := lines[len(lines)-1].Text; got != c.want || marked != c.marked {
			t.Errorf("%s %s: got %q, with a mark %v", c.rule, c.moves, got, marked)
		}
	}
}

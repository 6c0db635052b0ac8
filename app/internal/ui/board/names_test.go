package board

import (
	"strings"
	"testing"

	"sanqi/rules/game"
)

func TestPointsAreNamedAsTheCoordinatesCount(t *testing.T) {
	p := game.Point{Col: 7, Row: 10}
	for want, v := range map[string]View{"h11": {Cols: 19, Rows: 19}, "9,8": {Cols: 19, Rows: 19, Numbered: true}} {
		if got := v.PointName(p); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if got, ok := v.pointNamed(want); !ok || got != p {
			t.Errorf("%s is read as %v", want, got)
		}
	}
}

func TestTypingAName(t *testing.T) {
	for keys, want := range map[string]string{
		"h 1 1": "h11", "h 8 J 9": "j9", "ｈ Shift ８": "h8", "h ArrowUp": "",
		"9 , 8": "9,8", "９ ， １ ２": "9,12", "9 , 1 2 3 , 4": "3,4", "9 , 8 3 , 4": "3,4", "h 1 1 9 , 8": "9,8",
	} {
		typed := ""
		for key := range strings.FieldsSeq(keys) {
			typed = spell(typed, key, 19)
		}
		if typed != want {
			t.Errorf("%s spell %q, want %q", keys, typed, want)
		}
	}
}

func TestThePartOfABoardIsNamedAndTypedAsTheWhole(t *testing.T) {
	v := View{Cols: 2, Rows: 1, PartOf: []game.Point{{Col: 4, Row: 11}, {Col: 3, Row: 11}}}
	typed := spell(spell("d", "1", v.largestNumber()), "2", v.largestNumber())
	if p, ok := v.pointNamed(typed); !ok || p != (game.Point{Col: 1}) || v.PointName(p) != "d12" {
		t.Errorf("%s leads to %v", typed, p)
	}
	if p, ok := v.pointNamed("a1"); ok {
		t.Errorf("a1 leads to %v", p)
	}
}

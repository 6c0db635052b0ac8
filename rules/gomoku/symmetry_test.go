package gomoku

import (
	"testing"

	"sanqi/rules/game"
)

func TestNamedSymmetries(t *testing.T) {
	b3 := game.Point{Col: 1, Row: 2}
	for s, want := range map[Symmetry]string{0: "b3", MirrorLeftRight: "n3", MirrorUpDown: "b13", TurnClockwise: "c14"} {
		if got := s.Apply(b3, 15).String(); got != want {
			t.Errorf("symmetry %d takes b3 to %s, want %s", s, got, want)
		}
	}
}

func TestTheEightSymmetriesDiffer(t *testing.T) {
	b, seen := NewBoard(15), map[Board]bool{}
	b.Set(game.Point{Col: 1, Row: 2}, Black)
	for s := range Symmetries {
		seen[b.Transformed(s)] = true
	}
	if len(seen) != 8 {
		t.Errorf("%d different boards, want 8", len(seen))
	}
}

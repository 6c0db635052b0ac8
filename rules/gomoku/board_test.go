package gomoku_test

import (
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// nine is a 9×9 board with a black stone on a9.
var nine = "x........" + strings.Repeat("/.........", 8)

func TestParsePositionGivesTheSideToMove(t *testing.T) {
	for suffix, want := range map[string]game.Side{"": game.Second, " o": game.Second, " x": game.First} {
		b, turn, err := gomoku.ParsePosition(nine + suffix)
		if err != nil || turn != want || b.Size() != 9 || b.At(game.Point{Row: 8}) != gomoku.Black {
			t.Errorf("%q: got %s, %v, %v", suffix, &b, turn, err)
		}
	}
}

func TestParsePositionNamesThePlace(t *testing.T) {
	for position, want := range map[string]string{
		"x":                         "1:1: gomoku.size 1 9 20",
		strings.Repeat("./", 20):    "1:1: gomoku.size 21 9 20",
		nine + "/........":          "1:10: position.row-length 9 1 10",
		nine + " b":                 "1:91: gomoku.bad-turn",
		nine[:12] + "2" + nine[13:]: "1:13: position.bad-cell 2 . x o",
	} {
		if _, _, err := gomoku.ParsePosition(position); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", position, err, want)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add(nine + " o")
	f.Fuzz(func(t *testing.T, s string) {
		b, turn, err := gomoku.ParsePosition(s)
		if err == nil && s != b.String() && s != b.String()+" "+gomoku.StoneOf(turn).String() {
			t.Errorf("%q was read as %s", s, &b)
		}
	})
}

package tomek_test

import (
	"fmt"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

func TestA1IsAtTheBottomLeft(t *testing.T) {
	b := tomek.Board{}.With(game.Point{}, tomek.X).With(game.Point{Col: 3, Row: 3}, tomek.T)
	if got, want := b.String(), "...T/..../..../X..."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestParseBoardNamesThePlace(t *testing.T) {
	for position, want := range map[string]string{
		"":                     "1:1: position.row-count 1 4",
		"..../..../....":       "1:1: position.row-count 3 4",
		"..../.../..../....":   "1:9: position.row-length 3 2 4",
		"..../...../..../....": "1:10: position.row-length 5 2 4",
		"..../..../.0../....":  "1:12: position.bad-cell 0 . X O T",
		"..../..../..../..棋.":  "1:18: position.bad-cell 棋 . X O T",
	} {
		if _, err := tomek.ParseBoard(position); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", position, err, want)
		}
	}
}

func TestParsePositionGivesTheSideToMove(t *testing.T) {
	for suffix, want := range map[string]string{"": "1 <nil>", " X": "0 <nil>", " O": "1 <nil>", " T": "0 1:21: tomek.bad-turn"} {
		if _, turn, err := tomek.ParsePosition("X.../..../..../...." + suffix); fmt.Sprint(turn, " ", err) != want {
			t.Errorf("%q: got %v, %v; want %s", suffix, turn, err, want)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add("XXXT/..../OO../....")
	f.Fuzz(func(t *testing.T, s string) {
		if b, turn, err := tomek.ParsePosition(s); err == nil && s != b.String() && s != b.String()+" "+tomek.MarkOf(turn).String() {
			t.Errorf("%q was read as %s", s, b)
		}
	})
}

package tomek_test

import (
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

func FuzzParseBoard(f *testing.F) {
	f.Add("XXXT/..../OO../....")
	f.Fuzz(func(t *testing.T, s string) {
		if b, err := tomek.ParseBoard(s); err == nil && b.String() != s {
			t.Errorf("%q was read as %s", s, b)
		}
	})
}

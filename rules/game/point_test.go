package game_test

import (
	"testing"

	"sanqi/rules/game"
)

func TestParsePoint(t *testing.T) {
	for name, want := range map[string]game.Point{"a1": {}, "i9": {Col: 8, Row: 8}, "t20": {Col: 19, Row: 19}} {
		if got, ok := game.ParsePoint(name); !ok || got != want {
			t.Errorf("%s is %v, %v; want %v", name, got, ok, want)
		}
	}
	for _, name := range []string{"", "a", "8", "a0", "a01", "A1", "a+1", "a1x", "a100"} {
		if got, ok := game.ParsePoint(name); ok {
			t.Errorf("%q was read as %v", name, got)
		}
	}
}

func FuzzParsePoint(f *testing.F) {
	f.Add("h8")
	f.Fuzz(func(t *testing.T, s string) {
		if p, ok := game.ParsePoint(s); ok && p.String() != s {
			t.Errorf("%q was read as %v", s, p)
		}
	})
}

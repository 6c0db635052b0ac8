package tomek

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/conformance"
)

func TestConformance(t *testing.T) {
	conformance.Run(t, Definition(), 100, func(random *rand.Rand) game.State {
		var b Board
		if i := random.IntN(len(b) + 1); i < len(b) {
			b[i] = T
		}
		s, _ := NewState(b, game.Side(random.IntN(2)))
		return s
	})
}

func TestStatePlays(t *testing.T) {
	for _, c := range []struct {
		position string
		turn     game.Side
		move     string
		want     string // the result, or the code of the error
	}{
		{"XX.T/..../OO../....", game.First, "c4", "{true false 0 result.line [a4 b4 c4 d4]}"},
		{"XX.T/..../OO../....", game.Second, "c4", "{false false 0  []}"},
		{".OOO/O.../O.../T...", game.Second, "a4", "{true false 1 result.line [a4 b4 c4 d4 a3 a2 a1]}"},
		{"XOXT/XXOO/OXOX/XXO.", game.Second, "d1", "{true true 0 result.full []}"},
		{"XXXT/..../OO../....", game.Second, "c2", "game.over"},
		{"T.../..../..../....", game.First, "a4", "game.taken"},
		{"T.../..../..../....", game.First, "e1", "game.no-such-point"},
		{"T.../..../..../....", game.First, "a5", "game.no-such-point"},
		{"TT../..../..../....", game.First, "a1", "tomek.several-t"},
		{"XXXX/OOOO/..../....", game.First, "a1", "tomek.two-winners"},
	} {
		b, _ := ParseBoard(c.position)
		s, err := NewState(b, c.turn)
		var after game.State
		if err == nil {
			after, err = s.Play(c.move)
		}
		if err != nil && !errors.Is(err, diag.New(c.want)) || err == nil && fmt.Sprint(after.Result()) != c.want {
			t.Errorf("%s, %s: got %#v, %v; want %s", c.position, c.move, after, err, c.want)
		}
	}
}

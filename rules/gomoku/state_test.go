package gomoku

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/conformance"
)

func TestConformance(t *testing.T) {
	for _, rule := range []Rule{Freestyle, Standard, Renju} {
		t.Run(rule.String(), func(t *testing.T) {
			conformance.Run(t, Definition(), 12, func(random *rand.Rand) game.State {
				s, _ := NewState(scattered(random, MinSize+random.IntN(MaxSize-MinSize+1), 4, 2), game.Side(random.IntN(2)), rule)
				return s
			})
		})
	}
}

func TestStatePlays(t *testing.T) {
	const (
		gapped = "e8 f8 g8 i8 j8"
		goesOn = "{false false 0  []}"
	)
	for _, c := range []struct {
		black, white string
		turn         game.Side
		rule         Rule
		moves        []string
		want         string // the result or the error
	}{
		{gapped, "", game.First, Freestyle, []string{"h8"}, "{true false 0 result.five [e8 f8 g8 h8 i8 j8]}"},
		{gapped, "", game.First, Standard, []string{"h8"}, goesOn},
		{gapped, "", game.First, Renju, []string{"h8"}, "foul.overline h8 e8–j8"},
		{"", gapped, game.Second, Standard, []string{"h8"}, goesOn},
		{"", gapped, game.Second, Renju, []string{"h8"}, "{true false 1 result.five [e8 f8 g8 h8 i8 j8]}"},
		{gapped + " h4 h5 h6 h7", "", game.First, Renju, []string{"h8"}, "{true false 0 result.five [h8 h7 h6 h5 h4]}"},
		{"f8 g8 h9 h10", "", game.First, Renju, []string{"h8"}, "foul.double-three h8 f8–h8 h10–h8"},
		{"", "a1 b1 c1 d1 e1", game.Second, Renju, nil, "{true false 1 result.five [a1 b1 c1 d1 e1]}"},
		{"", "a1 b1 c1 d1 e1", game.First, Renju, []string{Pass}, "game.over"},
		{gapped + " h8", "a1 b1 c1 d1 e1", game.First, Freestyle, nil, "game.two-fives"},
		{gapped + " h8", "", game.First, Renju, nil, goesOn},
		{"", "", game.First, Renju, []string{Pass, "h8", Pass}, goesOn},
		{"", "", game.First, Renju, []string{Pass, Pass}, "{true true 0 result.passes []}"},
		{"h8", "", game.First, Renju, []string{"h8"}, "game.taken h8"},
		{"", "", game.First, Renju, []string{"p1"}, "game.no-such-point p1"},
	} {
		var s game.State
		s, err := NewState(withStones(c.black, c.white), c.turn, c.rule)
		for _, move := range c.moves {
			if err == nil {
				s, err = s.Play(move)
			}
		}
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(s.Result())
		}
		if got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

func TestBlackPassesWhenOnlyForbiddenPointsAreLeft(t *testing.T) {
	b := NewBoard(9)
	for p := range b.All() {
		b.Set(p, Black+Stone((p.Col/2+p.Row)%2))
	}
	for col, stone := range []Stone{Black, Black, Black, Empty, Black, Black, White, White} {
		b.Set(game.Point{Col: col}, stone)
	}
	s, _ := NewState(b, game.First, Renju)
	if _, err := s.Play("d1"); !errors.Is(err, diag.New("foul.overline")) || !slices.Equal(s.Moves(), []string{Pass}) {
		t.Fatalf("Black has %v, and d1 gives %v", s.Moves(), err)
	}
	passed, _ := s.Play(Pass)
	if full, err := passed.Play("d1"); err != nil || full.Result().Reason != "result.full" {
		t.Errorf("White fills the board: %v, %v", full, err)
	}
}

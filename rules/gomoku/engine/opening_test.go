package engine

import (
	"strings"
	"testing"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

func opened(t *testing.T, opening gomoku.Opening, moves string) gomoku.State {
	t.Helper()
	s := gomoku.NewGame(15, gomoku.Renju, opening)
	for move := range strings.FieldsSeq(strings.ReplaceAll(moves, "=", game.Choice)) {
		after, err := s.Play(move)
		if err != nil {
			t.Fatalf("%s in %s: %v", move, moves, err)
		}
		s = after.(gomoku.State)
	}
	return s
}

func TestEveryStepOfEveryOpeningIsPlayed(t *testing.T) {
	e := New(0)
	for opening := gomoku.Centre; opening <= gomoku.Taraguchi10; opening++ {
		played := map[string]bool{}
		for seed, size := range []int{15, 15, 9, 20} {
			s := gomoku.NewGame(size, gomoku.Renju, opening)
			for ply := 0; len(s.Steps()) > 0; ply++ {
				move := e.Move(s, 1, uint64(seed<<16+ply), time.Duration(seed/2)) // with no time at all, too
				after, err := s.Play(move)
				if err != nil {
					t.Fatalf("%s: %s after %v: %v", opening, move, s.OpeningMoves(), err)
				}
				s = after.(gomoku.State)
			}
			played[strings.Join(s.OpeningMoves(), " ")] = true
		}
		if opening.Swaps() && len(played) < 4 {
			t.Errorf("%s repeats itself: %v", opening, played)
		}
	}
}

func TestTheOpeningIsPlayedWithSense(t *testing.T) {
	e := New(0)
	for _, c := range []struct {
		opening     gomoku.Opening
		moves, want string
	}{
		{gomoku.Swap2, "h8 a1 i9", "=swap"},
		{gomoku.Swap2, "a1 h8 o15", "=stay"},
		{gomoku.Swap2, "h8 a1 i9 =add o1 h9", "=stay"},
		{gomoku.Swap2, "a1 h8 o15 =add i9 a15", "=swap"},
		{gomoku.RIF, "h8 h9 i9 =stay a1 =g7 =o15", "o15"},
		{gomoku.Soosyrv8, "h8 h9 i9 =stay a1", "=8"},
		{gomoku.Soosyrv8, "h8 h9 i9 =stay a1 =1", "=stay"},
		{gomoku.Taraguchi10, "h8 =stay h9 =stay i9 =stay e5", "=ten"},
	} {
		if got := e.Move(opened(t, c.opening, c.moves), 4, 1, 0); got != strings.ReplaceAll(c.want, "=", game.Choice) {
			t.Errorf("%s %s is answered with %s", c.opening, c.moves, got)
		}
	}
}

func TestTheBestFifthMovesAreOffered(t *testing.T) {
	e, s := New(0), opened(t, gomoku.RIF, "h8 h9 i9 =stay a1")
	best := e.Analyse(PositionOf(s), Query{Limits: Limits{Nodes: openingNodes[3] / 2}})[0].Move
	if got := e.Move(s, 4, 1, 0); got != gomoku.Offering(best) {
		t.Errorf("%s is offered, and not %s", got, best)
	}
}

func TestAProposedOpeningIsEven(t *testing.T) {
	e := New(0)
	for seed := range uint64(4) {
		s := opened(t, gomoku.Swap2, "")
		for ply := range uint64(3) {
			after, _ := s.Play(e.Move(s, 5, seed<<16+ply, 0))
			s = after.(gomoku.State)
		}
		if chance := e.Search(PositionOf(s), Limits{Nodes: 100_000}).Chance(); chance < 0.35 || chance > 0.65 {
			t.Errorf("%v gives White a chance of %.2f", s.OpeningMoves(), chance)
		}
	}
}

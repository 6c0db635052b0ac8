package board

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/rules/game"
)

func points(names string) (path []game.Point) {
	for name := range strings.FieldsSeq(names) {
		p, _ := game.ParsePoint(name)
		path = append(path, p)
	}
	return path
}

func travelling(names string) Motion {
	return Motion{Path: points(names), Before: func() View { return View{} }}
}

func TestAMoveIsPlayedOnceAndOnlyWhenItIsNew(t *testing.T) {
	var a animator
	for _, render := range []struct {
		what string
		Motion
		want string // the plies that are played
	}{
		{"a reload", Motion{Ply: 5}, ""},
		{"a move", Motion{Ply: 6}, "6"},
		{"a redraw", Motion{Ply: 6, Unseen: true}, ""},
		{"an undo", Motion{Ply: 4}, ""},
		{"another move", Motion{Ply: 5, Previous: &Motion{Ply: 4}}, "5"},
		{"a move with its answer", Motion{Ply: 7, Previous: &Motion{Ply: 6}}, "67"},
		{"a jump", Motion{Ply: 10, Previous: &Motion{Ply: 9}}, ""},
		{"a jump over a move that is not given", Motion{Ply: 12}, ""},
	} {
		a.due = nil // as after a frame
		a.follow(&render.Motion)
		got := ""
		for _, m := range a.due {
			got += fmt.Sprint(m.Ply)
		}
		if got != render.want {
			t.Errorf("%s plays %q, want %q", render.what, got, render.want)
		}
	}
}

func TestANewBoardPlaysAMoveThatIsUnseen(t *testing.T) {
	var a animator
	if !a.follow(&Motion{Ply: 3, Unseen: true}) {
		t.Fatal("it asks for no frame")
	}
	a.follow(&Motion{Ply: 3})
	if len(a.due) != 1 {
		t.Errorf("after a redraw, %d moves are due", len(a.due))
	}
}

func TestAnAnswerWaitsUntilItsMoveHasBeenSeen(t *testing.T) {
	attack := travelling("a2 a6")
	attack.TargetFalls = true
	answer := Motion{Ply: 2, Previous: &attack}
	if moves := answer.Since(0); moves[0].Wait != 0 || moves[1].Wait < attack.Arrival()+fallSeenTime {
		t.Errorf("the move waits %v, and the answer %v", moves[0].Wait, moves[1].Wait)
	}
}

func TestTravelTakesLongerUpToALimitWhoeverFalls(t *testing.T) {
	step, run, tour := travelling("a2 a3"), travelling("a2 a6"), travelling("a2 e2 e11 a11 a7")
	if step.Arrival() >= run.Arrival() || run.Arrival() >= tour.Arrival() || tour.Arrival() != longestTravel {
		t.Errorf("a step takes %v, a run %v and a tour %v", step.Arrival(), run.Arrival(), tour.Arrival())
	}
	won, lost := run, run
	won.TargetFalls, lost.MoverFalls = true, true
	if won.Arrival() != run.Arrival() || won.Duration() != lost.Duration() {
		t.Errorf("a collision that is won takes %v, and one that is lost %v", won.Duration(), lost.Duration())
	}
}

func TestAPieceKeepsItsSpeedRoundACorner(t *testing.T) {
	v := View{Cols: 5, Rows: 12, Stretch: 1, Gap: 1}
	if got, want := fmt.Sprint(v.progress(points("a2 b2 b7"))), "[0 0.25 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAWinningLinePassesItsPiecesInTurn(t *testing.T) {
	v := View{Cols: 9, Rows: 9}
	v.Stroke(ReasonLine, points("a1 i1")...)
	v.Stroke(WinningLine, points("c7 g3")...)
	for name, want := range map[string]float64{"c7": 0, "d6": 0.25, "g3": 1, "a9": 0} {
		if got := v.alongWin(points(name)[0]); got != want {
			t.Errorf("%s is %v along, want %v", name, got, want)
		}
	}
}

func TestPiecesFallApartAndStayOnTheBoard(t *testing.T) {
	v := View{Cols: 5, Rows: 12}
	for path, want := range map[string]string{
		"c2 c3": "{0 -1} {0 1}", "e6 c6 c7 a7": "{0 -1} {1 0}", "e11 e12": "{-1 0} {0 1}", "b2 a1": "{1 0} {1 -1}",
	} {
		if got := fmt.Sprint(v.knocks(points(path))); got != want {
			t.Errorf("after %s they fall %s, want %s", path, got, want)
		}
	}
	v.Turns = 2
	if got, want := fmt.Sprint(v.knocks(points("c2 c3"))), "{0 1} {0 -1}"; got != want {
		t.Errorf("on a turned board they fall %s, want %s", got, want)
	}
}

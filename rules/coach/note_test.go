package coach

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

func valued(chance, winIn int, line string) Value {
	return Value{Chance: chance, WinIn: winIn, Line: strings.Fields(line)}
}

func TestTheLastChanceComesBeforeTheGreatestFall(t *testing.T) {
	moves := strings.Fields("a1 b1 c1 d1 a2 b2")
	open := func(chance int) Value { return valued(chance, 0, "d4") }
	wins := func(n int) Value { return valued(Certain, n, "d4") }
	loses := func(n int) Value { return valued(0, -n, "d4") }
	for name, c := range map[string]struct {
		values  []Value // the first player loses
		rescued int     // a move, or 0
		want    string
	}{
		"a block in a lost game":   {[]Value{open(500), wins(15), loses(14), wins(13), loses(12), wins(3), loses(2)}, 5, "[1 turning 5 losing]"},
		"only fours delay":         {[]Value{open(500), wins(15), loses(14), wins(13), loses(12), wins(3), loses(2)}, 0, "[1 losing]"},
		"a fair game until then":   {[]Value{open(500), open(900), open(100), open(900), open(500), wins(3), loses(2)}, 5, "[1 mistake 4 mistake 5 losing]"},
		"a proof after the fall":   {[]Value{open(500), open(850), open(150), open(850), open(150), wins(11), loses(10)}, 0, "[1 turning 5 losing]"},
		"a proof when all is lost": {[]Value{open(500), open(990), open(10), open(990), open(10), wins(21), loses(20)}, 0, "[1 losing]"},
		"it went unpunished":       {[]Value{open(500), wins(3), open(500), open(500), open(500), open(900), open(100)}, 1, "[1 mistake 2 missed-win 5 losing]"},
		"one long win for another": {[]Value{open(500), wins(21), open(50), wins(19), loses(18), wins(17), loses(16)}, 0, "[1 losing]"},
	} {
		review := Review{Values: c.values, Rescues: make([]Value, len(moves))}
		if c.rescued > 0 {
			review.Rescues[c.rescued-1] = c.values[c.rescued-1]
		}
		got := []any{}
		for _, n := range review.Notes(tomek.State{}, moves, game.Result{Over: true, Winner: game.Second}) {
			got = append(got, n.Ply, n.Kind)
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}

func TestAFourThatPutsTheLossOffFixesNothing(t *testing.T) {
	for _, best := range []Value{valued(0, -12, "k8"), valued(30, 0, "k8")} {
		n := Note{Before: blackToMove("c5 d5 e5", "b5 h8 i8 j8"), Played: valued(0, -4, "a1"), Best: best, rescues: true}
		if n.IsFixedBy(valued(0, -14, "f5")) || n.IsFixedBy(valued(0, -4, "a2")) || !n.IsFixedBy(valued(0, -10, "g8")) {
			t.Errorf("against %+v", best)
		}
	}
}

func TestAReasonIsConcreteOrGivesWayToTheLine(t *testing.T) {
	quiet, three := blackToMove("h8 i8", "h9"), blackToMove("", "h8 i8 j8")
	for _, c := range []struct {
		note         Note
		fault, merit string
	}{
		{Note{Before: quiet, Played: valued(200, 0, "a1 i9"), Best: valued(600, 0, "i9 j10 g7 f6 i7 i6")}, "why.falls 60 20", "why.better-line i9 j10 g7 f6 i7"},
		{Note{Before: quiet, Played: valued(300, 0, "j8 k8"), Best: valued(600, 0, "g8 f8")}, "why.spent-three k8 60 30", "why.better-line g8 f8"},
		{Note{Before: quiet, Played: valued(0, -20, "a1 i9"), Best: valued(90, 0, "i9")}, "why.loses-to i9 19", "why.better-move i9"},
		{Note{Before: three, Played: valued(100, 0, "g8 a1"), Best: valued(400, 0, "k8")}, "why.falls 40 10", "why.other-block h8–j8 k8"},
		{Note{Before: three, Played: valued(0, -4, "a1 k8"), Best: valued(20, 0, "k8")}, "why.ignores-three h8–j8", "why.better k8 deed.block-three h8–j8"},
		{Note{Before: blackToMove("h8 i8 j8", ""), Played: valued(900, 0, "a1 k8"), Best: valued(Certain, 3, "k8")}, "why.missed-win 3", "why.wins k8 deed.open-four h8–k8"},
	} {
		if fault, merit := c.note.Fault().Error(), c.note.Merit().Error(); fault != c.fault || merit != c.merit {
			t.Errorf("%v: got %q and %q, want %q and %q", c.note.Played.Line, fault, merit, c.fault, c.merit)
		}
	}
}

func TestAProofCountsWhereTheOracleSeesNothing(t *testing.T) {
	blind := func(s game.State, _ string, _ bool) Value { return valued(500, 0, s.Moves()[0]) }
	moves := strings.Fields("a1 b1 c1")
	for line, want := range map[string]string{"b1 d1 d2": "[1 mistake]", "c2 d1 d2": "[1 mistake 2 missed-win]"} {
		first, _ := tomek.State{}.Play("a1")
		review, err := reviewOf(Reviewer{Oracle: blind, Prove: func(s game.State, _ string, _ bool) (win Value) {
			if s.String() == first.String() {
				win = valued(Certain, 5, line)
			}
			return win
		}}, tomek.State{}, moves)
		got := []any{}
		for _, n := range review.Notes(tomek.State{}, moves, game.Result{}) {
			got = append(got, n.Ply, n.Kind)
			if n.Best.WinIn == 0 && len(n.Best.Line) < quoted {
				t.Errorf("%s: the better line is only %v", line, n.Best.Line)
			}
		}
		if err != nil || fmt.Sprint(got) != want {
			t.Errorf("%s: got %v, %v, want %s", line, got, err, want)
		}
	}
}

func TestOnlyProofsMakeAProvedMistake(t *testing.T) {
	line := []string{"a1"}
	won, even, lost := Value{Certain, 9, line}, Value{500, 0, line}, Value{0, -4, line}
	for _, c := range []struct {
		kind         Kind
		best, played Value
		want         bool
	}{
		{MissedWin, won, even, true},
		{MissedWin, won, Value{990, 0, line}, false},
		{Mistake, even, lost, true},
		{Losing, Value{900, 0, line}, Value{1, 0, line}, false},
		{Losing, Value{0, -12, line}, lost, true},
		{Losing, Value{0, -6, line}, lost, false},
		{Mistake, Value{0, -12, line}, lost, false},
	} {
		if n := (Note{Kind: c.kind, Before: tomek.State{}, Best: c.best, Played: c.played}); n.IsProved() != c.want {
			t.Errorf("%+v", c)
		}
	}
}

package computer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/puzzle"
)

func defencesOf(t *testing.T, s gomoku.State) job.Defences {
	t.Helper()
	text, err := defend(job.About("gomoku", job.Defend, s.Rule().String(), s.String()), alone(ignore))
	found, parseErr := job.ParseDefences(job.Reply{Stage: job.Done, Text: text})
	if err != nil || parseErr != nil || found.Percent != 100 {
		t.Fatal(text, err, parseErr)
	}
	slices.Sort(found.Proved)
	return found
}

func whiteToMove(rule gomoku.Rule, black, white string) gomoku.State {
	b := gomoku.NewBoard(15)
	for stone, names := range map[gomoku.Stone]string{gomoku.Black: black, gomoku.White: white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := game.ParsePoint(name)
			b.Set(p, stone)
		}
	}
	s, _ := gomoku.NewState(b, game.Second, rule)
	return s
}

func TestDefences(t *testing.T) {
	for _, c := range []struct{ why, black, white, want string }{
		{"no threat", "h8", "h9", "false []"},
		{"a four", "a1 a2 a3 a4", "", "true [a5]"},
		{"an open four", "h8 i8 j8 k8", "", "true []"},
		{"a five of one's own", "h8 i8 j8 k8", "a1 a2 a3 a4", "true [a5]"},
		{"an open three", "h8 i8 j8", "", "true [g8 k8]"},
		{"a three with a gap", "h8 i8 k8", "", "true [g8 j8 l8]"},
		{"fours that leave time to block", "h8 i8 j8", "a1 a2 a3", "true [a4 a5 g8 k8]"},
		{"fours that only put the loss off", "h8 i8 j8 h12 i12 j12", "a1 a2 a3", "true []"},
		{"a four that blocks one of two threes", "h8 i8 j8 h12 i12 j12 g4", "g5 g6 g7", "true [g8]"},
	} {
		found := defencesOf(t, whiteToMove(gomoku.Freestyle, c.black, c.white))
		if got := fmt.Sprint(len(found.Threat) > 0, found.Proved); got != c.want || len(found.Likely) > 0 {
			t.Errorf("%s: got %s and %v, want %s", c.why, got, found.Likely, c.want)
		}
	}
}

// slowThreat has Black threatening a double three on f5.
func slowThreat(turn game.Side) gomoku.State {
	b := gomoku.NewBoard(9)
	for _, p := range []game.Point{{Col: 3, Row: 4}, {Col: 4, Row: 4}, {Col: 5, Row: 5}, {Col: 5, Row: 6}} {
		b.Set(p, gomoku.Black)
	}
	for _, p := range []game.Point{{Col: 4, Row: 5}, {Col: 2, Row: 6}, {Col: 4, Row: 2}, {Col: 3, Row: 3}} {
		b.Set(p, gomoku.White)
	}
	s, _ := gomoku.NewState(b, turn, gomoku.Freestyle)
	return s
}

func TestDefencesToAWinByThreatsAreProved(t *testing.T) {
	s := slowThreat(game.Second)
	found := defencesOf(t, s)
	if len(found.Threat) == 0 || !slices.Contains(found.Proved, "f5") || len(found.Likely) > 0 {
		t.Errorf("got %+v", found)
	}
	for _, move := range stones(s, nil) {
		if win, unknown := solveThreats(played(s, move), threatQuery(engine.Limits{})); unknown || (win.Line == nil) != slices.Contains(found.Proved, move) {
			t.Errorf("after %s: %+v, but the defences are %v", move, win, found.Proved)
		}
	}
}

func TestNoDefenceLeavesAWinByFours(t *testing.T) {
	for _, p := range puzzle.WinsByFours()[390:] {
		s := passed(p.Start)
		for _, move := range defencesOf(t, s).Proved {
			if after := played(s, move); !after.Result().Over && winsByFours(after) {
				t.Errorf("%s: %s loses", s, move)
			}
		}
	}
}

func TestDefencesSayWhatTheyStopAndWhichLoseAllTheSame(t *testing.T) {
	for _, c := range []struct{ why, black, want string }{
		{"a lone three", "h8 i8 j8", "fours [g8 k8] []"},
		{"a double three waits behind it", "h8 i8 j8 c12 d12 e13 e14 l2 m2 k3 k4", "fours [g8 k8] [g8 k8]"},
	} {
		found := defencesOf(t, whiteToMove(gomoku.Freestyle, c.black, "j9 h7"))
		slices.Sort(found.Losing)
		if got := fmt.Sprint(found.Kind, " ", found.Proved, found.Losing); got != c.want {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
	if found := defencesOf(t, slowThreat(game.Second)); found.Kind != job.ByThreats || slices.Contains(found.Losing, "f5") {
		t.Errorf("got %+v", found)
	}
}

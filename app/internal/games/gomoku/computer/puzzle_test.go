package computer

import (
	"slices"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/puzzle"
)

// judged returns the value that a task gives to a move, and the position at the end of its line.
func judged(t *testing.T, task job.Task, s gomoku.State, move string) (coach.Value, gomoku.State) {
	t.Helper()
	text, err := Tasks[task](job.About("gomoku", task, s.Rule().String(), s.String(), move), alone(ignore))
	found, _ := job.ParseFindings(job.Reply{Stage: job.Done, Text: text})
	if err != nil || len(found.Values) != 1 || found.Values[0].Move() != move {
		t.Fatalf("%s in %s: %q, %v", move, s, text, err)
	}
	for _, move := range found.Values[0].Line {
		s = played(s, move)
	}
	return found.Values[0], s
}

// somePuzzles returns every n'th puzzle of a kind.
func somePuzzles(kind puzzle.Kind, n int) (some []*puzzle.Puzzle) {
	for i, p := range puzzle.Collection() {
		if p.Kind == kind && i%n == 0 {
			some = append(some, p)
		}
	}
	return some
}

func TestAnAttackThatWinsMeetsTheLongestResistance(t *testing.T) {
	others := 0
	for _, p := range somePuzzles(puzzle.Threats, 25) {
		v, end := judged(t, job.Attack, p.Start, p.Solution[0])
		if v.WinIn < len(v.Line)+2 || len(v.Line) < 2*p.Moves()-1 || len(fivesOf(end, p.Start.Turn())) == 0 {
			t.Errorf("%s: %+v", p.ID, v)
		}
		for _, move := range p.Start.Moves() {
			if move != p.Solution[0] && oracleEngine().SolveAfterAttack(engine.PositionOf(played(p.Start, move)), threatQuery(engine.Limits{Nodes: 2_000})).Won {
				others++
				if v, _ := judged(t, job.Attack, p.Start, move); v.WinIn <= 0 {
					t.Errorf("%s: %s was refused", p.ID, move)
				}
				break
			}
		}
	}
	if others == 0 {
		t.Error("no other win was tried")
	}
}

func TestAMoveIsNotRefusedWithAReplyThatLoses(t *testing.T) {
	for _, p := range somePuzzles(puzzle.Defence, 40) {
		wrong := coach.Value{Chance: 400, Line: []string{p.Last.String(), p.Start.Moves()[0]}}
		if v := checkReply(p.Start, wrong); v.WinIn != 0 || v.Chance == wrong.Chance && v.Line[1] != p.Solution[0] {
			t.Errorf("%s: %+v", p.ID, v)
		}
	}
	p := somePuzzles(puzzle.Threats, 1)[0]
	after := played(p.Start, p.Solution[0])
	if v := checkReply(after, coach.Value{Chance: 400, Line: p.Solution[:2]}); v.WinIn <= 0 || !slices.Equal(v.Line[:2], p.Solution[:2]) {
		t.Errorf("a move against which every reply loses: %+v", v)
	}
}

func TestWrongDefencesAreRefuted(t *testing.T) {
	for _, p := range somePuzzles(puzzle.Defence, 10) {
		for _, move := range append([]string{p.Start.Moves()[0]}, p.Threat...) {
			if !slices.Contains(p.Start.Moves(), move) {
				continue
			}
			v, end := judged(t, job.Refute, p.Start, move)
			if refuted := v.WinIn < 0 && len(fivesOf(end, p.Start.Turn().Other())) > 0; refuted == (move == p.Solution[0]) {
				t.Errorf("%s: %+v", p.ID, v)
			}
		}
	}
}

func TestAPuzzlesTasksTakeOneLegalMove(t *testing.T) {
	for _, task := range []job.Task{job.Attack, job.Refute} {
		for _, moves := range [][]string{nil, {"h8", "h9"}, {"z99"}} {
			if text, err := Tasks[task](job.About("gomoku", task, "renju", "15", moves...), alone(ignore)); err == nil {
				t.Errorf("%s of %v: %q", task, moves, text)
			}
		}
	}
}

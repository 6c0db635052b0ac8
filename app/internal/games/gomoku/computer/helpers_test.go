package computer

import (
	"strings"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// alone is the Env of a worker that has no helpers.
func alone(progress func(string)) task.Env {
	return task.Env{Progress: progress, Crew: &task.Crew{Do: func(r job.Request, progress func(string)) (string, error) {
		return Tasks[r.Task](r, task.Env{Progress: progress})
	}}}
}

func ignore(string) {}

// opened returns the position after some moves on 15×15, and a request for its analysis.
func opened(t *testing.T, rule, moves string) (gomoku.State, job.Request) {
	t.Helper()
	r := job.About("gomoku", job.Analyse, rule, job.WithMoves("15", strings.Fields(moves)))
	s, _, err := gomokuCoach.Read(r)
	if err != nil {
		t.Fatal(err)
	}
	return s.(gomoku.State), r
}

func playLine(t *testing.T, s game.State, line []string) game.State {
	t.Helper()
	for _, move := range line {
		if err := game.CheckNew(s, move); err != nil {
			t.Fatalf("%v: %s: %v", line, move, err)
		}
		s, _ = s.Play(move)
	}
	return s
}

func findingsOf(t *testing.T, text string) job.Findings {
	t.Helper()
	found, err := job.ParseFindings(job.Reply{Text: text})
	if err != nil {
		t.Fatal(text, err)
	}
	return found
}

func analysed(t *testing.T, depth int, r job.Request) job.Findings {
	t.Helper()
	text, err := analyseTo(depth, r, alone(ignore))
	if err != nil {
		t.Fatal(err)
	}
	return findingsOf(t, text)
}

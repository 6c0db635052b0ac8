package worker

import (
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

func TestAnIgnoredThreeIsAProvedMistakeEvenInALostGame(t *testing.T) {
	notes := notesOf(t, gomoku.NewGame(19, gomoku.Freestyle, gomoku.FreeOpening), "i10 a1 h9 a3 g10 a5 g8 a7 j11 a9 f7")
	if n := notes[8]; !n.IsProved() {
		t.Errorf("got %+v", notes)
	}
}

// BenchmarkProvedMistakes counts the lost games whose review gives the loser a puzzle, and those puzzles.
func BenchmarkProvedMistakes(b *testing.B) {
	e := engine.New(0)
	lost, withPuzzle, puzzles := 0, 0, 0
	for seed := 12; seed < 48; seed++ {
		start, end, moves := playedGame(e, seed)
		if !end.Result().Over || end.Result().Drawn {
			continue
		}
		found, err := job.ParseFindings(lastReply(about(job.Review, start, moves...).String()))
		if err != nil {
			b.Fatal(err)
		}
		proved := 0
		for _, n := range (coach.Review{Values: found.Values, Rescues: found.Rescues}).Notes(start, moves, end.Result()) {
			if n.IsProved() && n.Before.Turn() != end.Result().Winner {
				proved++
			}
		}
		lost, withPuzzle, puzzles = lost+1, withPuzzle+min(proved, 1), puzzles+proved
	}
	b.ReportMetric(float64(lost), "lost")
	b.ReportMetric(float64(withPuzzle), "with-puzzle")
	b.ReportMetric(float64(puzzles), "puzzles")
}

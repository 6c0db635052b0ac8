package worker

import (
	"strings"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// playedGame returns a game between two of the levels from 2 to 5, under one of the three rules.
func playedGame(e *engine.Engine, seed int) (start, end game.State, moves []string) {
	start = gomoku.NewGame(15, gomoku.Rule(seed%3), gomoku.FreeOpening)
	for end = start; !end.Result().Over && len(moves) < 80; end, _ = end.Play(moves[len(moves)-1]) {
		level := 2 + (seed/3+int(end.Turn())*(seed/12))%4
		moves = append(moves, e.Move(end.(gomoku.State), level, uint64(seed), 0))
	}
	return start, end, moves
}

// BenchmarkBetterMoves counts the better moves of reviews that a far longer search proves to lose,
// apart from those that a review shows only as holding out longer.
func BenchmarkBetterMoves(b *testing.B) {
	const games = 48
	e := engine.New(0)
	shown, lost := 0, 0
	for seed := 240; seed < 240+games; seed++ {
		b.StopTimer()
		start, end, moves := playedGame(e, seed)
		b.StartTimer()
		found, err := job.ParseFindings(lastReply(about(job.Review, start, moves...).String()))
		b.StopTimer()
		if err != nil {
			b.Fatal(err)
		}
		for _, n := range (coach.Review{Values: found.Values, Rescues: found.Rescues}).Notes(start, moves, end.Result()) {
			after, _ := n.Before.Play(n.Best.Move())
			if n.Best.WinIn != 0 || after.Result().Over {
				continue
			}
			shown++
			win := e.SolveVCT(engine.PositionOf(after), engine.ThreatQuery{Limits: engine.Limits{Nodes: 2_000_000}})
			if win.Won {
				lost++
			}
		}
	}
	b.ReportMetric(float64(shown), "shown")
	b.ReportMetric(float64(lost), "lost")
}

func TestNoBetterMoveLosesByForce(t *testing.T) {
	e := engine.New(0)
	for _, seed := range []int{136, 145, 152} { // in which the search's own choice did
		start, _, moves := playedGame(e, seed)
		notes := notesOf(t, start, strings.Join(moves, " "))
		if len(notes) == 0 {
			t.Errorf("game %d has nothing to check", seed)
		}
		for _, n := range notes {
			after := playOut(t, n.Before, n.Best.Line[:1])
			if n.Best.WinIn == 0 && e.SolveVCT(engine.PositionOf(after), engine.ThreatQuery{Limits: engine.Limits{Nodes: 300_000}}).Won {
				t.Errorf("game %d, move %d: %s loses", seed, n.Ply, n.Best.Move())
			}
		}
	}
}

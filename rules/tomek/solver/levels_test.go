package solver

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/match"
	"sanqi/rules/tomek"
)

// BenchmarkLevels plays each level against the one below, with the T on a random square.
func BenchmarkLevels(b *testing.B) {
	for level := Medium; level <= Perfect; level++ {
		b.Run(fmt.Sprint(level+1), func(b *testing.B) {
			m := match.Match{Rules: tomek.Definition(), Games: 4000, Seed: 1}
			m.NewGame = func(random *rand.Rand, _ game.Side) (game.State, [2]match.Player) {
				var board tomek.Board
				board[random.IntN(len(board))] = tomek.T
				start, _ := tomek.NewState(board, game.First)
				return start, [2]match.Player{playerAt(level, random.Uint64()), playerAt(level-1, random.Uint64())}
			}
			var score match.Score
			for b.Loop() {
				score = m.Run(1)
			}
			share, margin := score.Share()
			b.ReportMetric(100*share, "%score")
			b.ReportMetric(100*margin, "±%")
			b.ReportMetric(100*float64(score.Draws)/float64(score.Games()), "%drawn")
		})
	}
}

func playerAt(level Level, seed uint64) match.Player {
	return match.Player{Choose: func(view game.View) string {
		p, _ := Choose(view.(tomek.State), level, seed)
		return p.String()
	}}
}

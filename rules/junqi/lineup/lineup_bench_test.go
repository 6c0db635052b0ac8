package lineup

import (
	"math/rand/v2"
	"testing"

	"sanqi/rules/junqi"
)

// BenchmarkReadability reports how often one who knows the weights would name a piece, and where the marshal stands.
func BenchmarkReadability(b *testing.B) {
	const draws = 1000
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		b.Run(board.Name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 0))
			var counts tally
			for range draws {
				counts.add(Draw(board, random))
			}
			b.ReportMetric(100*float64(counts.guessed())/(draws*junqi.ArmySize), "%guessed")
			b.ReportMetric(100*float64(counts.most(junqi.Marshal))/draws, "%marshal")
		})
	}
}

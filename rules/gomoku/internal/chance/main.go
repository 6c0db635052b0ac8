// Chance fits the winning chance to the results of the engine's own games. It
// prints the scale that engine.Result.Chance should use, and how well the one
// that it does use foretells those results.
//
//	go run ./rules/gomoku/internal/chance
package main

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/internal/selfplay"
)

// A sample is a position that the search did not decide.
type sample struct {
	score  int
	said   float64 // the chance that the engine gives today
	side   game.Side
	points float64 // what the side to move went on to take
}

func main() {
	games := flag.Int("games", 1500, "the `number` of games, shared among the three rules")
	nodes := flag.Int64("nodes", 5000, "the `number` of nodes for a move")
	seed := flag.Uint64("seed", 1, "the `seed` of the openings")
	flag.Parse()

	e, random := engine.New(0), rand.New(rand.NewPCG(*seed, 0))
	var samples []sample
	for i := range *games {
		samples = append(samples, play(e, gomoku.Rule(i%3), random, *nodes)...)
	}
	fmt.Printf("%d games, %d undecided positions, best scale %.0f\n", *games, len(samples), fit(samples))
	var bins [10]struct{ n, said, took float64 }
	for _, s := range samples {
		bin := &bins[min(int(s.said*10), 9)]
		bin.n, bin.said, bin.took = bin.n+1, bin.said+s.said, bin.took+s.points
	}
	fmt.Println("positions  said  took")
	for _, bin := range bins {
		fmt.Printf("%9.0f %4.0f%% %4.0f%%\n", bin.n, 100*bin.said/max(bin.n, 1), 100*bin.took/max(bin.n, 1))
	}
}

func play(e *engine.Engine, rule gomoku.Rule, random *rand.Rand, nodes int64) (samples []sample) {
	result := selfplay.Play(rule, random, func(pos engine.Position, _ []game.Point) (game.Point, bool) {
		r := e.Search(pos, engine.Limits{Nodes: nodes})
		if r.WinIn == 0 && r.Line != nil {
			samples = append(samples, sample{score: r.Score, said: r.Chance(), side: pos.Turn})
		}
		return r.Move, r.Line != nil
	})
	for i, s := range samples {
		if result.Drawn {
			samples[i].points = 0.5
		} else if result.Winner == s.side {
			samples[i].points = 1
		}
	}
	return samples
}

// fit returns the scale of the logistic curve under which the results are most
// likely. The likelihood has one peak, so it bisects on the sign of its slope.
func fit(samples []sample) float64 {
	low, high := 10.0, 5000.0
	for high-low > 0.1 {
		scale, slope := (low+high)/2, 0.0
		for _, s := range samples {
			slope += float64(s.score) * (s.points - 1/(1+math.Exp(-float64(s.score)/scale)))
		}
		if slope > 0 {
			high = scale
		} else {
			low = scale
		}
	}
	return low
}

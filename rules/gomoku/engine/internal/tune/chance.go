package main

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/internal/randomstart"
	"sanqi/rules/match"
)

// A forecast is a position that the search did not decide.
type forecast struct {
	score  int
	said   float64 // the chance that the engine gives today
	side   game.Side
	points float64 // what the side to move went on to take
}

// runChance fits the winning chance to the results of the engine's own games. It
// prints the scale that engine.Result.Chance should use, and how well the one
// that it does use foretells those results.
func runChance(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", 1500, "the `number` of games, shared among the three rules")
	nodes := flags.Int64("nodes", 5000, "the `number` of nodes for a move")
	seed := flags.Uint64("seed", 1, "the `seed` of the openings")
	if err := flags.Parse(args); err != nil {
		return err
	}
	e, random := engine.New(0), rand.New(rand.NewPCG(*seed, 0))
	var forecasts []forecast
	for i := range *games {
		start, _ := randomstart.New(gomoku.Rule(i%3), random)
		forecasts = append(forecasts, forecastGame(e, start, *nodes)...)
	}
	fmt.Printf("%d games, %d undecided positions, best scale %.0f\n", *games, len(forecasts), fitScale(forecasts))
	var bins [10]struct{ n, said, took float64 }
	for _, f := range forecasts {
		bin := &bins[min(int(f.said*10), 9)]
		bin.n, bin.said, bin.took = bin.n+1, bin.said+f.said, bin.took+f.points
	}
	fmt.Println("positions  said  took")
	for _, bin := range bins {
		fmt.Printf("%9.0f %4.0f%% %4.0f%%\n", bin.n, 100*bin.said/max(bin.n, 1), 100*bin.took/max(bin.n, 1))
	}
	return nil
}

// forecastGame has the engine play a game against itself.
func forecastGame(e *engine.Engine, start game.State, nodes int64) (forecasts []forecast) {
	player := match.Player{Choose: func(view game.View) string {
		pos := engine.PositionOf(view.(game.State))
		r := e.Search(pos, engine.Limits{Nodes: nodes})
		if r.Line == nil {
			return game.AgreedDraw
		}
		if r.WinIn == 0 {
			forecasts = append(forecasts, forecast{score: r.Score, said: r.Chance(), side: pos.Turn})
		}
		return r.Move.String()
	}}
	scores := match.Play(gomoku.Definition(), start, [2]match.Player{player, player}).Scores
	for i, f := range forecasts {
		forecasts[i].points = scores[f.side].Points()
	}
	return forecasts
}

// fitScale returns the scale of the logistic curve under which the results are most
// likely. The likelihood has one peak, so it bisects on the sign of its slope.
func fitScale(forecasts []forecast) float64 {
	low, high := 10.0, 5000.0
	for high-low > 0.1 {
		scale, slope := (low+high)/2, 0.0
		for _, f := range forecasts {
			slope += float64(f.score) * (f.points - 1/(1+math.Exp(-float64(f.score)/scale)))
		}
		if slope > 0 {
			high = scale
		} else {
			low = scale
		}
	}
	return low
}

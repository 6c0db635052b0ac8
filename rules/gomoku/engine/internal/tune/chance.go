package main

import (
	"flag"
	"fmt"
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/engine/internal/chance"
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
// prints the curve that chance.Fitted should be, and how well the one
// that it is foretells those results.
func runChance(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", 3000, "the `number` of games, shared among the three rules")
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
	fmt.Printf("%d games, %d undecided positions, best curve %.2f\n", *games, len(forecasts), fitCurve(forecasts))
	var bins [10]struct{ n, said, took float64 }
	for _, f := range forecasts {
		bin := &bins[min(int(f.said*10), 9)]
		bin.n, bin.said, bin.took = bin.n+1, bin.said+f.said, bin.took+f.points
	}
	fmt.Println("positions  said  took")
	for _, bin := range bins {
		fmt.Printf("%9.0f %4.1f%% %4.1f%%\n", bin.n, 100*bin.said/max(bin.n, 1), 100*bin.took/max(bin.n, 1))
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

// fitCurve returns the curve under which the results are most likely. It climbs by half of
// Newton's step for each entry, since neighbouring entries move together.
func fitCurve(forecasts []forecast) (curve chance.Curve) {
	const rounds = 400
	for range rounds {
		var slope, bend chance.Curve
		for _, f := range forecasts {
			said := curve.At(f.score)
			entry, way := chance.Place(f.score)
			for i, weight := range [...]float64{1 - way, way} {
				slope[entry+i] += weight * (f.points - said)
				bend[entry+i] += weight * weight * said * (1 - said)
			}
		}
		for i := range curve {
			curve[i] += slope[i] / max(bend[i], 1) / 2
		}
	}
	return curve
}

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
	filled float64 // the share of the board
	said   float64 // the chance that the engine gives today
	side   game.Side
	points float64 // what the side to move went on to take
}

// runChance fits the winning chance to the results of the engine's own games. It
// prints the curve that chance.Fitted should be, and how well the one
// that it is foretells those results.
func runChance(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", 6000, "the `number` of games, shared among the three rules")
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
			forecasts = append(forecasts, forecast{score: r.Score, filled: r.Filled, said: r.Chance(), side: pos.Turn})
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
// Newton's step for each number, since they move together.
func fitCurve(forecasts []forecast) chance.Curve {
	const rounds = 300
	var curve chance.Curve
	for range rounds {
		var even climb
		var slopes [len(curve.Slopes)]climb
		for _, f := range forecasts {
			said, lead := curve.At(f.score, f.filled), (float64(f.score)-curve.Even)/chance.Unit
			i, way := chance.Place(f.filled)
			slopes[i].add(lead*(1-way), said, f.points)
			slopes[i+1].add(lead*way, said, f.points)
			even.add(-curve.Slope(f.filled)/chance.Unit, said, f.points)
		}
		curve.Even += even.step()
		for i := range slopes {
			curve.Slopes[i] = max(curve.Slopes[i]+slopes[i].step(), chance.LeastSlope)
		}
	}
	return curve
}

// A climb sums the first and second derivatives of the likelihood by one number of the curve.
type climb struct{ first, second float64 }

// add takes a forecast whose logarithm of the odds grows by effect with the number.
func (c *climb) add(effect, said, points float64) {
	c.first += effect * (points - said)
	c.second += effect * effect * said * (1 - said)
}

func (c *climb) step() float64 {
	if c.second == 0 {
		return 0
	}
	return c.first / c.second / 2
}

package main

import (
	"flag"
	"fmt"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/match"
)

// runSeats plays a level against itself under an opening rule, and prints how the seat
// that begins has scored.
func runSeats(flags *flag.FlagSet, args []string) error {
	rule := flags.String("rule", "standard.swap2", "the `rule`, a dot and the opening rule")
	level := flags.Int("level", 5, "the `level` of both seats")
	games := flags.Int("games", 400, "the `number` of games")
	seed := flags.Uint64("seed", 1, "the `seed` of the first game")
	if err := flags.Parse(args); err != nil {
		return err
	}
	rules := gomoku.Definition()
	start, err := rules.ReadStart(*rule, "15")
	if err != nil {
		return err
	}
	var firstSeat, black match.Score
	e, openings, asBlack := engine.New(0), map[string]bool{}, 0
	for n := range uint64(*games) {
		player := levelPlayer(e, *level, *seed+n)
		g := match.Play(rules, start, [2]match.Player{player, player})
		openings[strings.Join(g.End.(gomoku.State).OpeningMoves(), " ")] = true
		firstSeat.Add(g.Scores[0])
		if rules.Seating(g.End).Sides[0] == game.First {
			asBlack++
			black.Add(g.Scores[0])
		} else {
			black.Add(g.Scores[1])
		}
	}
	share, margin := firstSeat.Share()
	percent := 100 / float64(*games)
	fmt.Printf("%s, level %d, %d games, %d different openings: the first seat scores %.1f%% ±%.1f and is Black in %.0f%%; Black scores %.1f%%; %.0f%% are drawn\n",
		*rule, *level, *games, len(openings), 100*share, 100*margin, percent*float64(asBlack), percent*black.Points(), percent*float64(black.Draws))
	return nil
}

// levelPlayer plays both seats of one game, and seeds each move as the page does.
func levelPlayer(e *engine.Engine, level int, seed uint64) match.Player {
	ply := uint64(0)
	return match.Player{Choose: func(view game.View) string {
		move := e.Move(view.(gomoku.State), level, seed<<16+ply, 0)
		ply++
		return move
	}}
}

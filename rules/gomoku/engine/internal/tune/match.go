package main

import (
	"errors"
	"flag"
	"fmt"
	"math"

	"sanqi/rules/match"
)

// describe gives a score with its 95% interval.
func describe(score match.Score) string {
	share, margin := score.Share()
	return fmt.Sprintf("%d games, %.1f%% ± %.1f, Elo %+.0f", score.Games(), 100*share, 100*margin, 400*math.Log10(share/(1-share)))
}

func runMatch(flags *flag.FlagSet, args []string) error {
	a, err := newArena(flags, args)
	if err != nil {
		return err
	}
	if flags.NArg() != 2 {
		return errors.New("a match takes two players")
	}
	var players [2]*player
	for i := range players {
		players[i], err = newPlayer(flags.Arg(i), a.nodes)
		if err != nil {
			return err
		}
	}
	var total match.Score
	for n := 0; a.open(n); n++ {
		score, err := a.pair(players[0], players[1])
		if err != nil {
			return err
		}
		total.Add(score)
	}
	fmt.Printf("%s against %s: %v\n", flags.Arg(0), flags.Arg(1), describe(total))
	return nil
}

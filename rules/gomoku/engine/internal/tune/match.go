package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
)

// A tally sums up pairs of games. The two games of a pair share an opening,
// so the error is worked out from pairs.
type tally struct{ pairs, sum, squares float64 }

func (t *tally) add(points float64) {
	t.pairs++
	t.sum += points / 2
	t.squares += points * points / 4
}

// String gives the score with its 95% interval.
func (t *tally) String() string {
	mean := t.sum / t.pairs
	margin := 1.96 * math.Sqrt((t.squares/t.pairs-mean*mean)/t.pairs)
	return fmt.Sprintf("%.0f games, %.1f%% ± %.1f, Elo %+.0f", 2*t.pairs, 100*mean, 100*margin, 400*math.Log10(mean/(1-mean)))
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
	var t tally
	for n := 0; a.open(n); n++ {
		points, err := a.pair(players[0], players[1])
		if err != nil {
			return err
		}
		t.add(points)
	}
	fmt.Printf("%s against %s: %v\n", flags.Arg(0), flags.Arg(1), &t)
	return nil
}

package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"strings"
)

// runSPSA tunes all the search numbers at once by simultaneous perturbation:
// it plays a random change of them against the opposite change, and steps
// towards the winner.
func runSPSA(flags *flag.FlagSet, args []string) error {
	rate := flags.Float64("rate", 0.02, "the step for a point won, as a share of the change tried")
	a, err := newArena(flags, args)
	if err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("spsa takes one player")
	}
	var players [2]*player
	for i := range players {
		players[i], err = newPlayer(flags.Arg(0), a.nodes)
		if err != nil {
			return err
		}
	}
	numbers := players[0].numbers()
	centre, change := make([]float64, numbers.NumField()), make([]float64, numbers.NumField())
	for i := range centre {
		centre[i] = float64(numbers.Field(i).Int())
	}
	for n := 0; a.open(n); n++ {
		for i, x := range centre {
			change[i] = (3 + 0.3*x) * float64(2*a.random.IntN(2)-1)
			players[0].numbers().Field(i).SetInt(int64(max(math.Round(x+change[i]), 1)))
			players[1].numbers().Field(i).SetInt(int64(max(math.Round(x-change[i]), 1)))
		}
		score, err := a.pair(players[0], players[1])
		if err != nil {
			return err
		}
		for i := range centre {
			centre[i] = max(centre[i]+*rate*(score.Points()-1)*change[i], 1)
		}
	}
	settings := make([]string, len(centre))
	for i, x := range centre {
		settings[i] = fmt.Sprintf("%s=%.0f", numbers.Type().Field(i).Name, x)
	}
	fmt.Println(strings.Join(settings, ","))
	return nil
}

// Tune makes the engine's weights and search numbers from the engine's own
// games, and measures it. docs/maintaining/engines.md#tuning gives the recipe.
//
// Usage:
//
//	tune fit    [flags] GAMES...   fit the model; with no games, write a naive one
//	tune match  [flags] A B        play two players, and keep their games
//	tune spsa   [flags] A          adjust a player's search numbers by playing
//	tune levels [flags] N          play level N against the one below
//	tune seats  [flags]            measure how fair an opening rule is to its first seat
//	tune chance [flags]            fit the scale of the winning chance
//
// A player is a comma-separated list of differences from the shipped engine,
// such as "weights=new.bin,FourCost=12", or "-" for none.
package main

import (
	"flag"
	"fmt"
	"os"
)

var commands = map[string]func(flags *flag.FlagSet, args []string) error{
	"fit":    runFit,
	"match":  runMatch,
	"spsa":   runSPSA,
	"levels": runLevels,
	"seats":  runSeats,
	"chance": runChance,
}

func main() {
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: tune fit|match|spsa|levels|seats|chance [-h] ARGUMENTS")
		os.Exit(2)
	}
	if err := commands[os.Args[1]](flag.NewFlagSet(os.Args[1], flag.ExitOnError), os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

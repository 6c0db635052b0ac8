package main

import (
	"fmt"
	"math/rand/v2"

	"sanqi/rules/diag"
	"sanqi/rules/junqi/lineup"
)

// runLayouts prints layouts with which the top level sets up.
func runLayouts(c *call) error {
	count := c.flags.Int("[-n N]", "flag.layouts.n", 1)
	seed := c.flags.Uint64("[-seed S]", "flag.layouts.seed", 1)
	board, _, err := c.parseBoard(0)
	if err != nil {
		return err
	}
	if *count < 1 {
		return wrongCall{diag.New("junqi.match-games")}
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	for range *count {
		if _, err := fmt.Fprintln(c.stdout, lineup.Draw(board, random)); err != nil {
			return err
		}
	}
	return nil
}

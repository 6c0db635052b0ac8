package main

import (
	"fmt"
	"strings"

	"sanqi/rules/gomoku/puzzle"
)

func runPuzzles(c *call) error {
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	for _, p := range puzzle.All() {
		fmt.Fprintf(c.stdout, "%s\t%s\twin %s\n", p.Start, p.Start.Rule(), strings.Join(p.Solution, " "))
	}
	return nil
}

package main

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/rules/gomoku"
)

// runForbidden lists Black's forbidden points, whichever side is to move.
func runForbidden(c *call) error {
	return c.eachPosition(func(line string) (string, error) {
		board, _, err := gomoku.ParsePosition(line)
		if err != nil {
			return "", err
		}
		var names []string
		for _, foul := range board.ForbiddenPoints() {
			names = append(names, foul.Point.String())
		}
		slices.Sort(names)
		return cmp.Or(strings.Join(names, " "), "-"), nil
	})
}

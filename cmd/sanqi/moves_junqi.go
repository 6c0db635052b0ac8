package main

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/rules/junqi"
)

// runMovesJunqi lists the legal moves of the side to move.
func runMovesJunqi(c *call) error {
	return c.eachPosition(func(line string) (string, error) {
		position, err := junqi.ParsePosition(line)
		if err != nil {
			return "", err
		}
		var names []string
		for _, move := range position.Moves() {
			names = append(names, move.String())
		}
		slices.Sort(names)
		return cmp.Or(strings.Join(names, " "), "-"), nil
	})
}

// Package lineup chooses the layouts with which the Expert sets up.
package lineup

import (
	"math/rand/v2"

	"sanqi/rules/junqi"
)

// Draw returns a layout for a board.
func Draw(_ *junqi.Board, random *rand.Rand) junqi.Layout { return junqi.RandomLayout(random) }

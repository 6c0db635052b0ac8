// Package randomstart opens the games from which the tools learn.
package randomstart

import (
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// New returns a 15×15 game after three to six random moves near the centre, and those moves.
func New(rule gomoku.Rule, random *rand.Rand) (start game.State, moves []game.Point) {
	start = gomoku.NewGame(15, rule, gomoku.FreeOpening)
	for count := 3 + random.IntN(4); len(moves) < count; {
		p := game.Point{Col: 4 + random.IntN(7), Row: 4 + random.IntN(7)}
		if next, err := start.Play(p.String()); err == nil {
			start, moves = next, append(moves, p)
		}
	}
	return start, moves
}

// Package selfplay plays the engine's games against itself, for the tools that
// learn from them.
package selfplay

import (
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// Size is the size of the board.
const Size = 15

// Play plays one game from three to six random stones near the centre. It asks
// choose for each later move, given the moves so far; false ends the game as a
// draw.
func Play(rule gomoku.Rule, random *rand.Rand, choose func(pos engine.Position, moves []game.Point) (game.Point, bool)) game.Result {
	state, _ := gomoku.NewState(gomoku.NewBoard(Size), game.First, rule) // an empty board has no five
	opening := 3 + random.IntN(4)
	var moves []game.Point
	for !state.Result().Over {
		p, ok := game.Point{Col: Size/2 - 3 + random.IntN(7), Row: Size/2 - 3 + random.IntN(7)}, true
		if len(moves) >= opening {
			p, ok = choose(engine.Position{Board: state.Board(), Turn: state.Turn(), Rule: rule}, moves)
		}
		next, err := state.Play(p.String())
		switch {
		case err != nil && len(moves) < opening:
			continue
		case err != nil || !ok:
			return game.Result{Over: true, Drawn: true}
		}
		state, moves = next.(gomoku.State), append(moves, p)
	}
	return state.Result()
}

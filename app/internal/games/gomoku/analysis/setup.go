package analysis

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// paint puts what the brush places on a point. The side to move stays.
func (c *Controller) paint(p game.Point) {
	b, stone := c.state().Board(), gomoku.Empty
	for _, colour := range []gomoku.Stone{gomoku.Black, gomoku.White} {
		if c.brush == colour.String() {
			stone = colour
		}
	}
	b.Set(p, stone)
	c.setUp(b, c.state().Turn())
}

// SetTurn sets up the stones on the board with a side to move.
func (c *Controller) SetTurn(turn game.Side) { c.setUp(c.state().Board(), turn) }

func (c *Controller) setUp(b gomoku.Board, turn game.Side) {
	c.advance(func() error {
		return c.study.SetUp(func(from game.State) string { return from.(gomoku.State).SetUp(b, turn) })
	})
}

// CanPass reports whether the side to move may pass, which no opening rule allows.
func (c *Controller) CanPass() bool { return c.study.CanAdd() && len(c.state().Steps()) == 0 }

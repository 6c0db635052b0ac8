package pbrain

import (
	"slices"

	"sanqi/rules/game"
)

// This file keeps the points that the user has told the engine not to play.

func (b *brain) block(c command) error {
	points, err := b.readPoints(c)
	for _, p := range points {
		if !slices.Contains(b.blocked, p) {
			b.blocked = append(b.blocked, p)
		}
	}
	return err
}

func (b *brain) unblock(c command) error {
	points, err := b.readPoints(c)
	b.blocked = slices.DeleteFunc(b.blocked, func(p game.Point) bool { return slices.Contains(points, p) })
	return err
}

func (b *brain) unblockAll(command) error {
	b.blocked = nil
	return nil
}

// readPoints returns none if any is bad.
func (b *brain) readPoints(c command) ([]game.Point, error) {
	return readList(c, func(text string) (game.Point, error) { return parsePoint(&b.board, text) })
}

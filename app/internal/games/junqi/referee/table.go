package referee

import (
	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

// A Table is a number of armies that can be refereed, and where their game is kept.
type Table struct {
	documents store.Kind[saved]
	// progress holds the card that a reload would have to show, so that it can tell
	// a collision that was broken off from one that was judged. It names no piece.
	progress store.Draft
	board    *junqi.Board
}

// The tables.
var (
	TwoArmies  = newTable(junqi.Two, "referee", "current.collision")
	FourArmies = newTable(junqi.Four, "referee4", "current.collision4")
)

func newTable(board *junqi.Board, kind string, progress store.Draft) *Table {
	t := &Table{board: board, progress: progress}
	t.documents = store.Kind[saved]{Name: kind}.WithMerge(t.merge)
	return t
}

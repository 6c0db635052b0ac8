package board

import "sanqi/app/internal/store"

// The settings that every board follows.
const (
	// ShowCoordinates names the rows and the columns at the board's edge.
	ShowCoordinates store.DefaultOn = "show.coordinates"
	// ConfirmTouch lets a touch on an Aimed board only aim. Without it a touch picks at once.
	ConfirmTouch store.DefaultOn = "confirm.touch"
)

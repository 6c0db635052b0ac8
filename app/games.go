package app

import (
	page "sanqi/app/internal/game"
	"sanqi/app/internal/game/gomoku"
	"sanqi/app/internal/game/junqi"
	"sanqi/app/internal/game/junqi4"
	"sanqi/app/internal/game/tomek"
)

// games lists the games, in the order of the home screen.
var games = []*page.Game{
	tomek.Game,
	gomoku.Game,
	junqi.Game,
	junqi4.Game,
}

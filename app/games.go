package app

import (
	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/junqi"
	"sanqi/app/internal/games/tomek"
	"sanqi/app/internal/page"
	"sanqi/rules/game"
)

// games lists the games, in the order of the home screen.
var games = []*page.Game{
	tomek.Game,
	gomoku.Game,
	junqi.TwoArmies,
	junqi.FourArmies,
}

// rulesOf finds the rules of a saved game.
func rulesOf(name string) (game.Definition, bool) {
	if g := page.Named(games, name); g != nil {
		return g.Rules, true
	}
	return game.Definition{}, false
}

package belief

import (
	"math/rand/v2"
	"sync"

	"sanqi/rules/junqi"
)

// surprise is the share of belief that is spread over all kinds alike. So nothing is
// ruled out, and an odd layout misleads the engine only for a while.
const surprise = 0.1

// habits holds the chance of each kind on each place of a layout whose flag is on the left.
// It is counted in layouts from junqi.RandomLayout, so the habits are stated only there.
var habits = sync.OnceValue(func() *[junqi.Places]Odds {
	const layouts = 2000
	var chances [junqi.Places]Odds
	random := rand.New(rand.NewPCG(1, 0))
	for range layouts {
		layout := junqi.RandomLayout(random)
		if kind, _ := layout.At(1); kind != junqi.Flag {
			layout = layout.Mirror()
		}
		for place := range junqi.Places {
			if kind, ok := layout.At(place); ok {
				chances[place][kind] += (1 - surprise) / layouts
			}
		}
	}
	return &chances
})

// habitsOf returns the chance of each kind that a piece can be, if the flag is on the left (side 0) or the right.
func habitsOf(p Piece, side int) (odds Odds) {
	const never = 1e-6 // for a kind that the other side of the flag leaves no room for
	home := p.Home
	if side == 1 && home < junqi.Places {
		home = home.Mirror()
	}
	for k := range junqi.Kinds {
		switch {
		case !p.Kinds.Has(k):
		case home >= junqi.Places || home.Ground() == junqi.Camp:
			odds[k] = float64(k.Count()) / junqi.ArmySize
		case home.Ground() == junqi.Headquarters && (home == 1) != (k == junqi.Flag):
			odds[k] = never
		default:
			odds[k] = habits()[home][k] + surprise*float64(k.Count())/junqi.ArmySize
		}
	}
	return odds
}

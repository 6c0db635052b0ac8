package belief

import (
	"math/rand/v2"
	"sync"

	"sanqi/rules/junqi"
)

const layoutSquares = junqi.Squares / 2

// surprise is the share of belief that is spread over all kinds alike. So nothing is
// ruled out, and an odd layout misleads an engine only for a while.
const surprise = 0.1

// habits holds the chance of each kind on each square of a layout whose flag is on the left.
// It is counted in layouts from junqi.RandomLayout, so the habits are stated only there.
var habits = sync.OnceValue(func() *[layoutSquares]Odds {
	const layouts = 2000
	var chances [layoutSquares]Odds
	random := rand.New(rand.NewPCG(1, 0))
	for range layouts {
		layout := junqi.RandomLayout(random)
		if kind, _ := layout.At(1); kind != junqi.Flag {
			layout = layout.Mirror()
		}
		for square := range layoutSquares {
			if kind, ok := layout.At(square); ok {
				chances[square][kind] += (1 - surprise) / layouts
			}
		}
	}
	return &chances
})

// habitsOf returns the chance of each kind that a piece can be, if the flag is on the left (side 0) or the right.
func habitsOf(p Piece, side int) (odds Odds) {
	const never = 1e-6 // for a kind that the other side of the flag leaves no room for
	home := p.Home
	if side == 1 && home < layoutSquares {
		home += junqi.Cols - 1 - 2*(home%junqi.Cols)
	}
	for k := range junqi.Kinds {
		switch {
		case !p.Kinds.Has(k):
		case home >= layoutSquares || home.IsCamp():
			odds[k] = float64(k.Count()) / junqi.Army
		case home.IsHeadquarters() && (home == 1) != (k == junqi.Flag):
			odds[k] = never
		default:
			odds[k] = habits()[home][k] + surprise*float64(k.Count())/junqi.Army
		}
	}
	return odds
}

package layouts

import (
	"math/rand/v2"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/lineup"
)

// ExpertLevel is the level of the computer that has layouts of its own.
const ExpertLevel = 4

// Random returns a good layout that nobody has seen.
func Random() junqi.Layout { return junqi.RandomLayout(newRandom()) }

// forComputer returns a layout with which a computer of a level begins.
func forComputer(b *junqi.Board, level int) junqi.Layout {
	if level >= ExpertLevel {
		return lineup.Draw(b, newRandom())
	}
	return Random()
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

package engine

import (
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
)

// TakesDraw reports whether the viewer does well to agree to a draw: if it believes
// itself a general or more behind, or has no such lead in a game that has stalled.
// It never does while one of its moves takes the flag.
func TakesDraw(view *junqi.View) bool {
	const margin = 200.0
	t := newThought(view, rand.New(rand.NewPCG(0, 0)))
	if slices.ContainsFunc(view.Moves(), func(m junqi.Move) bool { return !m.IsFlip() && t.takesFlag(choice{Move: m}) }) {
		return false
	}
	return t.lead < -margin || t.lead < margin && view.Quiet >= junqi.QuietLimit/2
}

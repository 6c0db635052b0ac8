package main

import (
	"math"

	"sanqi/rules/junqi/engine/internal/expert"
	"sanqi/rules/junqi/engine/internal/net"
)

// adam moves each weight along its mean gradient, measured against that gradient's usual size (Kingma and Ba's Adam).
type adam struct {
	means, squares []net.Row
	steps          float64
}

func newAdam() adam { return adam{means: expert.NewModel().Rows, squares: expert.NewModel().Rows} }

// step also clears the gradient.
func (a *adam) step(model, gradient *expert.Model, rate float32) {
	const meanFade, squareFade, shrink = 0.9, 0.998, 0.01
	const hintsFaster, valueFaster = 4, 0.6
	a.steps++
	rate *= float32(math.Sqrt(1-math.Pow(squareFade, a.steps)) * min(a.steps/30, 1))
	for i := range model.Rows {
		size := rate
		if i < len(model.Hints) {
			size *= hintsFaster
		} else if i >= len(model.Hints)+len(model.Policy) {
			size *= valueFaster
		}
		for j, g := range &gradient.Rows[i] {
			mean, square, weight := &a.means[i][j], &a.squares[i][j], &model.Rows[i][j]
			*mean += (1 - meanFade) * (g - *mean)
			*square += (1 - squareFade) * (g*g - *square)
			if *square < 1e-20 {
				*mean, *weight = 0, 0.99**weight // a row that is never used fades away, and takes no room in a packed site
				continue
			}
			*weight += size * (*mean/float32(math.Sqrt(float64(*square))+1e-4) - shrink**weight)
		}
	}
	clear(gradient.Rows)
}

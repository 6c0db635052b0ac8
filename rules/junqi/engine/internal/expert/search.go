package expert

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// An Effort says how far a search goes.
type Effort struct {
	Layouts int // that it draws
	Moves   int // that it plays on in each, after the one that it tries
}

// Ranked returns the viewer's options, the policy's favourite first.
func (r *Root) Ranked() []Option {
	options := r.thinker.Decide(&r.guess).Options
	options = slices.Clone(options)
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(b.Score, a.Score) })
	return options
}

// Try returns the value of each of some moves for the viewer's side. It draws layouts that fit the evidence,
// and plays on in each by the policy, every army knowing only what it would. All the moves meet
// the same layouts and the same luck, so that their differences are surer than their values.
func (r *Root) Try(moves []Move, effort Effort, random *rand.Rand) []float32 {
	values := make([]float32, len(moves))
	var drawn, p Position
	for range effort.Layouts {
		r.Draw(&drawn, random)
		luck := random.Uint64()
		for i, m := range moves {
			p = drawn
			p.Play(m)
			values[i] += r.playOn(&p, effort.Moves, rand.New(rand.NewPCG(luck, 0))) / float32(effort.Layouts)
		}
	}
	return values
}

func (r *Root) playOn(p *Position, moves int, random *rand.Rand) float32 {
	for range moves {
		if p.over {
			break
		}
		d := r.thinker.Decide(p)
		p.Play(d.Options[d.Sample(random)].Move)
	}
	return r.thinker.Judge(p, r.view.Viewer).Value
}

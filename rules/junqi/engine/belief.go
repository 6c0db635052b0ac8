package engine

import (
	"math/rand/v2"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/roster"
	"sanqi/rules/junqi/internal/terrain"
)

// odds holds a number for each kind: how likely it is, or how many there are.
type odds = [junqi.Kinds]float64

// A belief is what the engine thinks of a hidden army, its fallen included.
type belief struct {
	pieces []junqi.Piece
	weight []odds  // how well each kind suits each piece, before the counts have their say
	kinds  []uint8 // the latest layout drawn
}

// believe fills t.odds, and t.belief if any enemy piece is in doubt.
func (t *thought) believe() {
	b := new(belief)
	doubt := false
	for _, p := range t.view.Pieces {
		kind, known := p.Kinds.Single()
		if known && p.Square != junqi.Off {
			t.odds[p.Square][kind] = 1
		}
		if p.Colour != t.me && !p.FaceDown {
			b.pieces = append(b.pieces, p)
			doubt = doubt || !known && p.Square != junqi.Off
		}
	}
	if !doubt {
		return
	}
	b.weigh()
	for i, chances := range b.marginals() {
		if square := b.pieces[i].Square; square != junqi.Off {
			t.odds[square] = chances
		}
	}
	t.belief = b
}

// weigh gives each piece the habits of players for the square it began on.
func (b *belief) weigh() {
	var flags terrain.Set
	for _, p := range b.pieces {
		if p.Kinds.Has(junqi.Flag) {
			flags |= terrain.Of(p.Origin)
		}
	}
	b.weight = make([]odds, len(b.pieces))
	for i, p := range b.pieces {
		for k := range junqi.Kinds {
			if p.Kinds.Has(k) {
				b.weight[i][k] = habit(k, p.Origin.SeenBy(p.Colour))
			}
		}
		if terrain.Step(flags)&terrain.Of(p.Origin) != 0 {
			b.weight[i][junqi.Mine] *= 1 + 6/float64(flags.Len()*flags.Len())
		}
	}
}

// habit says how much people like to set a kind up on one of Red's squares.
// It rules nothing out, so an odd layout surprises the engine only for a while.
func habit(k junqi.Kind, square junqi.Square) float64 {
	rank := square.Point().Row + 1
	precious := k <= junqi.MajorGeneral || k == junqi.Bomb
	switch {
	case square.IsHeadquarters() && (k < junqi.Captain || k == junqi.Engineer || k == junqi.Bomb):
		return 0.05
	case rank == 1 && precious:
		return 0.15
	case rank == 1 && k == junqi.Engineer, rank == 2 && precious:
		return 0.5
	case rank == 6 && precious:
		return 1.5
	}
	return 1
}

// marginals returns the chance of each kind for each piece. It scales the
// weights by turns so that each piece is one piece and each kind has its count.
func (b *belief) marginals() []odds {
	const rounds = 16
	chances := make([]odds, len(b.weight))
	var scale odds
	for k := range scale {
		scale[k] = 1
	}
	for range rounds {
		var counts odds
		for i := range chances {
			sum := 0.0
			for k, w := range &b.weight[i] {
				chances[i][k] = w * scale[k]
				sum += chances[i][k]
			}
			for k := range chances[i] {
				chances[i][k] /= sum
				counts[k] += chances[i][k]
			}
		}
		for k := range junqi.Kinds {
			scale[k] *= float64(k.Count()) / counts[k]
		}
	}
	return chances
}

// draw changes b.kinds to another layout that fits all the evidence and the
// counts, by exchanging the kinds of two pieces again and again (Metropolis).
func (b *belief) draw(random *rand.Rand) {
	exchanges := 150
	if b.kinds == nil {
		b.kinds, exchanges = b.anyLayout(), 1000
	}
	for range exchanges {
		bits := random.Uint64()
		i, j := int(bits&0xffff)*len(b.kinds)>>16, int(bits>>16&0xffff)*len(b.kinds)>>16
		ki, kj := b.kinds[i], b.kinds[j]
		if b.weight[i][kj]*b.weight[j][ki] > b.weight[i][ki]*b.weight[j][kj]*float64(bits>>32)/(1<<32) {
			b.kinds[i], b.kinds[j] = kj, ki
		}
	}
}

func (b *belief) anyLayout() []uint8 {
	sets := make([]junqi.KindSet, len(b.pieces))
	for i, p := range b.pieces {
		sets[i] = p.Kinds
	}
	var counts [junqi.Kinds]int
	for k := range junqi.Kinds {
		counts[k] = k.Count()
	}
	kinds, _ := roster.Assign(sets, counts) // every view admits one
	return kinds
}

// faceDown returns how many pieces of each colour and kind nobody has seen yet.
func faceDown(view *junqi.View) (pool [2]odds) {
	if view.Rules.Mode != junqi.Flip {
		return pool
	}
	for k := range junqi.Kinds {
		pool[junqi.Red][k], pool[junqi.Blue][k] = float64(k.Count()), float64(k.Count())
	}
	for _, p := range view.Pieces {
		if k, known := p.Kinds.Single(); known {
			pool[p.Colour][k]--
		}
	}
	return pool
}

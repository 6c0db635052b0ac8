package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/belief"
)

// odds holds a number for each kind: how likely it is, or how many there are.
type odds = belief.Odds

// believe fills t.odds, and t.belief if any enemy piece is in doubt.
func (t *thought) believe() {
	var army []belief.Piece
	doubt := false
	for _, p := range t.view.Pieces {
		kind, known := p.Kinds.Single()
		if known && p.Square != junqi.Off {
			t.odds[p.Square][kind] = 1
		}
		if p.Colour != t.me && !p.FaceDown {
			t.enemies, army = append(t.enemies, p.Square), append(army, belief.Piece{Kinds: p.Kinds, Home: p.Origin.SeenBy(p.Colour)})
			doubt = doubt || !known && p.Square != junqi.Off
		}
	}
	if !doubt {
		return
	}
	t.belief = belief.New(army)
	for i, chances := range t.belief.Marginals() {
		if square := t.enemies[i]; square != junqi.Off {
			t.odds[square] = chances
		}
	}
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

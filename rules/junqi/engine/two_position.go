package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/terrain"
)

// A bitboard is a position of two armies, small enough to copy for each move.
type bitboard struct {
	kind     [64]junqi.Kind
	army     [2]terrain.Set // the pieces that are face up
	faceDown terrain.Set
	mobile   terrain.Set // of both colours
	held     terrain.Set // the squares that no piece leaves
	flags    terrain.Set
	// unknown holds the pieces whose kind is only a guess. The engine plans no
	// later attack on them, as it would seem to know how that ends.
	unknown terrain.Set
	shields [2]int8 // the mines that must go before a flag can be attacked
}

// newPosition sets out the view. An unknown piece may move if any of its kinds can.
func (t *twoArmies) newPosition() bitboard {
	b := bitboard{held: terrain.Headquarters, shields: [2]int8(t.shields[:2])}
	if t.view.Rules.Mode == junqi.Flip {
		b.held = 0
	}
	for _, p := range t.view.Pieces {
		switch kind, known := p.Kinds.Single(); {
		case !p.Stands:
		case p.FaceDown:
			b.faceDown |= terrain.Of(t.board.Square(p.At))
		case known:
			b.put(p.Colour, kind, t.board.Square(p.At))
		default:
			b.put(p.Colour, junqi.Lieutenant, t.board.Square(p.At))
			b.unknown |= terrain.Of(t.board.Square(p.At))
		}
	}
	return b
}

// put places a piece on a square that holds none, or only a stand-in for it.
func (b *bitboard) put(c junqi.Colour, k junqi.Kind, square junqi.Square) {
	at := terrain.Of(square)
	b.kind[square&63] = k
	b.army[c&1] |= at
	b.faceDown &^= at
	b.mobile &^= at
	if k.Movable() {
		b.mobile |= at &^ b.held
	} else if k == junqi.Flag {
		b.flags |= at
	}
}

func (b *bitboard) lift(c junqi.Colour, square junqi.Square) {
	at := terrain.Of(square)
	b.army[c&1] &^= at
	b.mobile &^= at
	b.unknown &^= at
}

func (b *bitboard) noteFall(c junqi.Colour, k junqi.Kind) {
	if k == junqi.Mine && b.shields[c] > 0 {
		b.shields[c]--
	}
}

func (b *bitboard) empty() terrain.Set { return terrain.All &^ (b.army[0] | b.army[1] | b.faceDown) }

// targets returns the pieces that c may attack.
func (b *bitboard) targets(c junqi.Colour) terrain.Set {
	targets := b.army[c.Other()&1] &^ terrain.Camps
	if b.shields[c.Other()&1] > 0 {
		targets &^= b.flags
	}
	return targets
}

// spent reports whether c has nothing left to move or to flip.
func (b *bitboard) spent(c junqi.Colour) bool { return b.army[c&1]&b.mobile|b.faceDown == 0 }

// play makes a move of colour c and returns what c gains by it.
func (t *twoArmies) play(b *bitboard, c junqi.Colour, from, to junqi.Square) float64 {
	gain := t.gain(b, c, from, to)
	mover, survives := b.kind[from&63], true
	b.lift(c, from)
	if b.army[c.Other()&1]&terrain.Of(to) != 0 {
		target := b.kind[to&63]
		ruling := &t.fights[mover][target]
		survives = !ruling.AttackerFalls
		if ruling.DefenderFalls {
			b.lift(c.Other(), to)
			b.noteFall(c.Other(), target)
		}
	}
	if survives {
		b.put(c, mover, to)
	}
	return gain
}

// gain returns what play would, without making the move.
func (t *twoArmies) gain(b *bitboard, c junqi.Colour, from, to junqi.Square) float64 {
	mover := b.kind[from&63]
	if b.army[c.Other()&1]&terrain.Of(to) == 0 {
		return t.worth[c][mover][to] - t.worth[c][mover][from]
	}
	return t.collisionGain(c, c.Other(), mover, b.kind[to&63], from, to)
}

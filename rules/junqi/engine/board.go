package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/terrain"
)

// A board is a position in the search, small enough to copy for each move.
type board struct {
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

// newBoard sets out a view. An unknown piece may move if any of its kinds can.
func newBoard(view *junqi.View) board {
	b := board{held: terrain.Headquarters}
	if view.Rules.Mode == junqi.Flip {
		mines := int8(junqi.Mine.Count())
		b.held, b.shields = 0, [2]int8{mines, mines}
	}
	for _, p := range view.Pieces {
		kind, known := p.Kinds.Single()
		switch {
		case p.Square == junqi.Off:
			if known {
				b.bury(p.Colour, kind)
			}
		case p.FaceDown:
			b.faceDown |= terrain.Of(p.Square)
		case known:
			b.put(p.Colour, kind, p.Square)
		default:
			b.put(p.Colour, junqi.Lieutenant, p.Square)
			b.unknown |= terrain.Of(p.Square)
		}
	}
	return b
}

// put places a piece on a square that holds none, or only a stand-in for it.
func (b *board) put(c junqi.Colour, k junqi.Kind, square junqi.Square) {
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

func (b *board) lift(c junqi.Colour, square junqi.Square) {
	at := terrain.Of(square)
	b.army[c&1] &^= at
	b.mobile &^= at
	b.unknown &^= at
}

func (b *board) bury(c junqi.Colour, k junqi.Kind) {
	if k == junqi.Mine && b.shields[c] > 0 {
		b.shields[c]--
	}
}

func (b *board) empty() terrain.Set { return terrain.All &^ (b.army[0] | b.army[1] | b.faceDown) }

// targets returns the pieces that c may attack.
func (b *board) targets(c junqi.Colour) terrain.Set {
	targets := b.army[c.Other()&1] &^ terrain.Camps
	if b.shields[c.Other()&1] > 0 {
		targets &^= b.flags
	}
	return targets
}

// spent reports whether c has nothing left to move or to flip.
func (b *board) spent(c junqi.Colour) bool { return b.army[c&1]&b.mobile|b.faceDown == 0 }

// play makes a move of colour c and returns what c gains by it.
func (t *thought) play(b *board, c junqi.Colour, m junqi.Move) float64 {
	gain := t.gain(b, c, m)
	mover, survives := b.kind[m.From&63], true
	b.lift(c, m.From)
	if b.army[c.Other()&1]&terrain.Of(m.To) != 0 {
		target := b.kind[m.To&63]
		ruling := &t.fights[mover][target]
		survives = !ruling.AttackerFalls
		if ruling.DefenderFalls {
			b.lift(c.Other(), m.To)
			b.bury(c.Other(), target)
		}
	}
	if survives {
		b.put(c, mover, m.To)
	}
	return gain
}

// gain returns what play would, without making the move.
func (t *thought) gain(b *board, c junqi.Colour, m junqi.Move) float64 {
	mover := b.kind[m.From&63]
	if b.army[c.Other()&1]&terrain.Of(m.To) == 0 {
		return t.worth[c][mover][m.To] - t.worth[c][mover][m.From]
	}
	return t.clash(c, mover, b.kind[m.To&63], m)
}

// clash returns what c gains when a mover meets a target.
func (t *thought) clash(c junqi.Colour, mover, target junqi.Kind, m junqi.Move) float64 {
	if target == junqi.Flag {
		return flagValue
	}
	ruling := &t.fights[mover][target]
	gain := -t.worth[c][mover][m.From]
	if !ruling.AttackerFalls {
		gain += t.worth[c][mover][m.To]
	}
	if ruling.DefenderFalls {
		gain += t.worth[c.Other()][target][m.To]
	}
	return gain
}

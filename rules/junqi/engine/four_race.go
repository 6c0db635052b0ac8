package engine

import (
	"sanqi/rules/junqi"
)

// race returns how the raids on the flags stand for the viewer's team, in a position of
// which every kind is known. It sees what is too many moves away for the search.
func (f *fourArmies) race(p *position) (value float64) {
	for piece, square := range p.squares {
		if square == junqi.Off || f.kinds[piece] != junqi.Flag {
			continue
		}
		share := -ownDangerShare
		if f.isEnemy(piece) {
			share = enemyDangerShare
		}
		value += share * f.flagValue[colourOf(piece)] * f.danger(p, colourOf(piece), square)
	}
	return value
}

// danger returns 1 for a flag that can be taken, and less with each further move that the nearest
// raider needs. It counts only a way on which the raider beats what it meets, and no guard can take it.
func (f *fourArmies) danger(p *position, owner junqi.Colour, flag junqi.Square) float64 {
	const farthest = 6
	var able, seen [junqi.MaxSquares]junqi.KindSet // the kinds that get from a square to the flag: in just so many moves, and at all
	var buffer [junqi.MaxSquares]junqi.Square
	able[flag] = junqi.AnyKind
	for moves, danger := 1, 1.0; moves <= farthest; moves, danger = moves+1, danger*dangerDecay {
		var next [junqi.MaxSquares]junqi.KindSet
		for to, kinds := range &able {
			if kinds == 0 {
				continue
			}
			for _, from := range junqi.Four.Reach(buffer[:0], &p.taken, junqi.Square(to), false) {
				piece, fresh := p.taken.Piece(from), kinds&^seen[from]
				seen[from] |= fresh
				switch {
				case fresh == 0 || isHeadquarters(from):
				case piece < 0 || f.friends[owner][colourOf(piece)]:
					next[from] |= fresh & f.survivors(p, owner, from)
				case fresh.Has(f.kinds[piece]) && f.kinds[piece].Movable():
					return danger
				}
			}
		}
		able = next
	}
	return 0
}

// survivors returns the kinds that can get onto a square, past any piece of an army's team that
// holds it, and then outlast the attack of any of that team's guards.
func (f *fourArmies) survivors(p *position, owner junqi.Colour, s junqi.Square) junqi.KindSet {
	kinds, holder := junqi.AnyKind, p.taken.Piece(s)
	switch {
	case isCamp(s) && holder >= 0:
		return 0
	case isCamp(s):
		return kinds
	case holder >= 0:
		kinds = f.beats[f.kinds[holder]]
	}
	var buffer [junqi.MaxSquares]junqi.Square
	for _, post := range junqi.Four.Reach(buffer[:0], &p.taken, s, false) {
		if guard := p.taken.Piece(post); guard >= 0 && f.friends[owner][colourOf(guard)] && f.isMobile(guard, post) {
			kinds &= f.beats[f.kinds[guard]]
		}
	}
	return kinds
}

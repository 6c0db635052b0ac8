package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
	"sanqi/rules/junqi/four/internal/ground"
)

// race returns how the raids on the flags stand for the viewer's team, in a position of
// which every kind is known. It sees what is too many moves away for the search.
func (t *thought) race(p *position) (value float64) {
	for piece, square := range p.squares {
		if square == ground.Off || t.kinds[piece] != junqi.Flag {
			continue
		}
		share := -ownDangerShare
		if t.isEnemy(piece) {
			share = enemyDangerShare
		}
		value += share * t.flagValue(armyOf(piece)) * t.danger(p, armyOf(piece), square)
	}
	return value
}

// danger returns 1 for a flag that can be taken, and less with each further move that the nearest
// raider needs. It counts only a way on which the raider beats what it meets, and no guard can take it.
func (t *thought) danger(p *position, owner four.Army, flag ground.Square) float64 {
	const farthest = 6
	var able, seen [ground.Squares]junqi.KindSet // the kinds that get from a square to the flag: in just so many moves, and at all
	var buffer [ground.Squares]ground.Square
	able[flag] = junqi.AnyKind
	for moves, danger := 1, 1.0; moves <= farthest; moves, danger = moves+1, danger*dangerDecay {
		var next [ground.Squares]junqi.KindSet
		for to, kinds := range &able {
			if kinds == 0 {
				continue
			}
			for _, from := range p.board.Reach(buffer[:0], ground.Square(to), false) {
				piece, fresh := p.pieceOn(from), kinds&^seen[from]
				seen[from] |= fresh
				switch {
				case fresh == 0 || from.IsHeadquarters():
				case piece < 0 || t.friends[owner][armyOf(piece)]:
					next[from] |= fresh & t.survivors(p, owner, from)
				case fresh.Has(t.kinds[piece]) && t.kinds[piece].Movable():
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
func (t *thought) survivors(p *position, owner four.Army, s ground.Square) junqi.KindSet {
	kinds, holder := junqi.AnyKind, p.pieceOn(s)
	switch {
	case s.IsCamp() && holder >= 0:
		return 0
	case s.IsCamp():
		return kinds
	case holder >= 0:
		kinds = t.beats[t.kinds[holder]]
	}
	var buffer [ground.Squares]ground.Square
	for _, post := range p.board.Reach(buffer[:0], s, false) {
		if guard := p.pieceOn(post); guard >= 0 && t.friends[owner][armyOf(guard)] && t.isMobile(guard, post) {
			kinds &= t.beats[t.kinds[guard]]
		}
	}
	return kinds
}

package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/terrain"
)

// pulls holds, for each kind and square, the best of what draws a piece there.
type pulls [junqi.Kinds][terrain.Squares]float64

func (t *twoArmies) hunt() {
	for square := range t.board.Squares() {
		if chance := t.flagChance(square); chance > 0 {
			t.huntFlag(t.ownerOn(square).Other(), square, chance)
		}
	}
	var all [2]pulls
	for c := range junqi.Colour(2) {
		if c == t.me || !t.inDoubt { // a hidden enemy does not know what it would gain
			t.huntPieces(c, &all[c])
		}
	}
	for c := range junqi.Colour(2) {
		t.addPulls(c, &all[c])
	}
}

func (t *twoArmies) addPulls(c junqi.Colour, p *pulls) {
	for k := range p {
		for square, pull := range &p[k] {
			t.worth[c][k][square] += pull
		}
	}
}

// huntFlag draws the pieces of c towards one that has some chance of being the enemy's flag.
func (t *twoArmies) huntFlag(c junqi.Colour, flag junqi.Square, chance float64) {
	var gains byKind
	for k := range junqi.Kinds {
		if k.Movable() {
			gains[k] = chance * t.flagPull
		}
	}
	var p pulls
	t.attract(c, flag, &gains, &p)
	t.addPulls(c, &p)
}

// huntPieces draws each kind of c towards the attack that would gain it most.
func (t *twoArmies) huntPieces(c junqi.Colour, p *pulls) {
	var present junqi.KindSet
	for own := t.root.army[c] & t.root.mobile; own != 0; own = own.Rest() {
		present |= junqi.Only(t.root.kind[own.First()])
	}
	for targets := t.root.targets(c) &^ t.root.flags; targets != 0; targets = targets.Rest() {
		target := junqi.Square(targets.First())
		var gains byKind
		for k := range junqi.Kinds {
			if present.Has(k) {
				gains[k] = t.attackValue(c, k, target)
			}
		}
		t.attract(c, target, &gains, p)
	}
}

// attract spreads the gains of attacking a target over the squares from which
// pieces of c get there, fainter with each move.
func (t *twoArmies) attract(c junqi.Colour, target junqi.Square, gains *byKind, p *pulls) {
	var rings [2][]terrain.Set // for pieces that keep straight, and for engineers
	var space [2][farthest]terrain.Set
	for k, gain := range gains {
		if gain <= 0 {
			continue
		}
		way := 0
		if junqi.Kind(k) == junqi.Engineer {
			way = 1
		}
		if rings[way] == nil {
			rings[way] = t.rings(c, target, way == 1, space[way][:0])
		}
		pull := gain * t.pullShare
		for _, ring := range rings[way] {
			for ; ring != 0; ring = ring.Rest() {
				if square := ring.First(); pull > p[k][square] {
					p[k][square] = pull
				}
			}
			pull *= t.pullDecay
		}
	}
}

// farthest is the number of moves beyond which nothing attracts a piece.
const farthest = 14

// rings appends the squares that are one move from a target, then two, and so
// on. A piece of c's own that is in the way costs two moves more.
func (t *twoArmies) rings(c junqi.Colour, target junqi.Square, turns bool, rings []terrain.Set) []terrain.Set {
	empty, own := t.root.empty(), t.root.army[c]&t.root.mobile
	open := (empty | own | t.root.faceDown) &^ t.root.held
	front := terrain.Of(target)
	seen := front
	var soon, later terrain.Set
	for len(rings) < farthest && front|soon|later != 0 {
		ring := terrain.Spread(front, empty, turns) & open &^ seen
		seen |= ring
		rings = append(rings, ring)
		front, soon, later = ring&empty|soon, later, ring&own
	}
	rings[0] |= terrain.Of(target) &^ t.root.held
	return rings
}

package engine

import (
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/terrain"
)

// A lure holds, for each kind and square, the best of what draws a piece there.
type lure [junqi.Kinds][junqi.Squares]float64

// plan adds to t.worth what the search is too short to see: guarding one flag,
// nearing the other, and being on the way to an attack that pays.
func (t *thought) plan() {
	waited := float64(t.view.Quiet) / junqi.QuietLimit
	t.urgency = max(drawStake+leadStake*t.lead, 0) * waited * waited
	for c := range junqi.Colour(2) {
		t.camp(c)
		for targets := t.root.targets(c); targets != 0; targets = targets.Rest() {
			if chance := t.odds[targets.First()][junqi.Flag]; chance > 0 {
				t.besiege(c, junqi.Square(targets.First()), chance)
			}
		}
	}
	var lures [2]lure
	for c := range junqi.Colour(2) {
		if c == t.me || t.belief == nil { // a hidden enemy does not know what it would gain
			t.hunt(c, &lures[c])
		}
	}
	for c := range junqi.Colour(2) {
		t.add(c, &lures[c])
	}
}

func (t *thought) add(c junqi.Colour, l *lure) {
	for k := range l {
		for square, pull := range &l[k] {
			t.worth[c][k][square] += pull
		}
	}
}

// camp values the camps. From one, a piece is the first to strike at whatever
// is turned up beside it.
func (t *thought) camp(c junqi.Colour) {
	for camps := terrain.Camps; camps != 0; camps = camps.Rest() {
		camp := camps.First()
		prey := float64((terrain.Step(terrain.Of(camp)) & t.root.faceDown).Len())
		for k := range junqi.Kinds {
			t.worth[c][k][camp] += campBonus + prey*(campBonus+ambushShare*t.material[c][k])
		}
	}
}

// besiege values the squares around a piece that has some chance of being the
// flag that c is after: for c's raiders, and for the enemy's guards.
func (t *thought) besiege(c junqi.Colour, flag junqi.Square, chance float64) {
	seen, near := terrain.Of(flag), chance
	for steps := 1.0; seen != terrain.All; steps++ {
		ring := terrain.Step(seen) &^ seen
		seen |= ring
		for ring &^= t.root.held; ring != 0; ring = ring.Rest() {
			square := ring.First()
			for k := range junqi.Kinds {
				if k.Movable() {
					t.worth[c][k][square] += near*raidBonus + chance*marchBonus*(junqi.Rows-steps)
					t.worth[c.Other()][k][square] += near * guardBonus
				}
			}
			t.worth[c.Other()][junqi.Mine][square] += near * near / chance * wallBonus
		}
		near *= nearDecay
	}
	var gains odds
	for k := range junqi.Kinds {
		if k.Movable() {
			gains[k] = chance * flagPull
		}
	}
	var l lure
	t.attract(c, flag, &gains, &l)
	t.add(c, &l)
}

// hunt draws each kind of c towards the attack that would gain it most.
func (t *thought) hunt(c junqi.Colour, l *lure) {
	var present junqi.KindSet
	for own := t.root.army[c] & t.root.mobile; own != 0; own = own.Rest() {
		present |= junqi.Only(t.root.kind[own.First()])
	}
	for targets := t.root.targets(c) &^ t.root.flags; targets != 0; targets = targets.Rest() {
		target := junqi.Square(targets.First())
		var gains odds
		for k := range junqi.Kinds {
			if present.Has(k) {
				gains[k] = t.prospect(c, k, target)
			}
		}
		t.attract(c, target, &gains, l)
	}
}

// prospect returns what a piece of kind k would gain by an attack, on average.
func (t *thought) prospect(c junqi.Colour, k junqi.Kind, target junqi.Square) float64 {
	gain := 0.0
	if c == t.me {
		gain = t.urgency + t.curiosity(k, target)
	}
	for kind, chance := range t.odds[target][:junqi.Flag] {
		ruling := &t.fights[k][kind]
		if ruling.DefenderFalls {
			gain += chance * t.worth[c.Other()][kind][target]
		}
		if ruling.AttackerFalls || t.root.held&terrain.Of(target) != 0 {
			gain -= chance * t.material[c][k]
		}
	}
	return gain
}

// curiosity returns the worth of what an attack would show. It is the same for
// a cheap piece as for a dear one, so it is the cheap ones that probe.
func (t *thought) curiosity(k junqi.Kind, target junqi.Square) float64 {
	if t.root.unknown&terrain.Of(target) == 0 {
		return 0
	}
	stands := 0.0
	for kind, chance := range t.odds[target] {
		if !t.fights[k][kind].DefenderFalls {
			stands += chance
		}
	}
	return probeBonus * 4 * stands * (1 - stands)
}

// attract spreads the gains of attacking a target over the squares from which
// pieces of c get there, fainter with each move.
func (t *thought) attract(c junqi.Colour, target junqi.Square, gains *odds, l *lure) {
	var rings [2][]terrain.Set // for pieces that keep straight, and for engineers
	var space [2][farthest]terrain.Set
	for k, gain := range gains {
		if gain <= 0 {
			continue
		}
		gait := 0
		if junqi.Kind(k) == junqi.Engineer {
			gait = 1
		}
		if rings[gait] == nil {
			rings[gait] = t.rings(c, target, gait == 1, space[gait][:0])
		}
		pull := gain * pullShare
		for _, ring := range rings[gait] {
			for ; ring != 0; ring = ring.Rest() {
				if square := ring.First(); pull > l[k][square] {
					l[k][square] = pull
				}
			}
			pull *= pullDecay
		}
	}
}

// farthest is the number of moves beyond which nothing attracts a piece.
const farthest = 14

// rings appends the squares that are one move from a target, then two, and so
// on. A piece of c's own that is in the way costs two moves more.
func (t *thought) rings(c junqi.Colour, target junqi.Square, turns bool, rings []terrain.Set) []terrain.Set {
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

package four

import (
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
	"sanqi/rules/junqi/internal/roster"
)

// This file keeps what every army has seen of each piece, and works out what that
// proves to one who also sees some of the pieces.

// A Clash is a collision as every army saw it.
type Clash struct {
	Attacker, Defender           uint8 // their places in View.Pieces
	AttackerFalls, DefenderFalls bool
}

// Fits reports whether two kinds would have collided as the pieces did.
func (c Clash) Fits(rules Rules, attacker, defender junqi.Kind) bool {
	ruling := rules.Fight(attacker, defender)
	return ruling.AttackerFalls == c.AttackerFalls && ruling.DefenderFalls == c.DefenderFalls
}

const immobileKinds junqi.KindSet = 1<<junqi.Mine | 1<<junqi.Flag

// noteMove records that a piece has moved, and whether as only an engineer can.
func (s *State) noteMove(piece int) {
	s.public[piece] &^= immobileKinds
	if s.last.Turns {
		s.public[piece] = junqi.Only(junqi.Engineer)
	}
}

// noteCollision records the outcome, and whether it put an army out or showed a flag.
func (s *State) noteCollision(attacker, defender int) {
	falls := &s.last.Falls
	s.clashes = append(slices.Clip(s.clashes), Clash{uint8(attacker), uint8(defender), falls[armyOf(attacker)], falls[armyOf(defender)]})
	s.noteWhether(defender, junqi.Flag)
	for _, piece := range [...]int{attacker, defender} {
		a := armyOf(piece)
		if falls[a] {
			s.noteWhether(piece, junqi.Marshal)
		}
		if s.last.ShowsFlag[a] {
			first := int(a) * junqi.Army
			s.flagShown[a] = true
			s.noteWhether(first+slices.Index(s.kinds[first:], junqi.Flag), junqi.Flag)
		}
	}
}

// noteWhether records that everybody has learned whether a piece is of some kind.
func (s *State) noteWhether(piece int, kind junqi.Kind) {
	if s.kinds[piece] == kind {
		s.public[piece] = junqi.Only(kind)
	} else {
		s.public[piece] &^= junqi.Only(kind)
	}
}

// noteSpent records that an army has no mobile piece: outside the headquarters it has only mines.
func (s *State) noteSpent(a Army) {
	for square := range ground.Squares {
		if piece := s.pieceOn(square); piece >= 0 && armyOf(piece) == a && !square.IsHeadquarters() {
			s.public[piece] &= immobileKinds
		}
	}
}

// noteStuck records that an army has no move: each of its pieces that has room is a mine.
// Nothing is learned from a record that says so of an army that can move.
func (s *State) noteStuck(a Army) {
	if _, can := s.mobility(a); can {
		return
	}
	for square := range ground.Squares {
		if piece := s.pieceOn(square); piece >= 0 && armyOf(piece) == a && s.hasRoom(square) {
			s.public[piece] &= immobileKinds
		}
	}
}

// deduce returns the kinds that each piece can be, for one who sees the pieces of some
// armies. A collision narrows each of its pieces by the other, and the number of each kind
// narrows a whole army. Those two steps take turns until neither learns anything more.
func (s *State) deduce(sees [Armies]bool) [allPieces]junqi.KindSet {
	sets := s.public
	var kinds [allPieces]uint8
	for piece, kind := range s.kinds {
		kinds[piece] = uint8(kind)
		if sees[armyOf(piece)] {
			sets[piece] &= junqi.Only(kind)
		}
	}
	for {
		before := sets
		for _, c := range s.clashes {
			c.narrow(s.rules, &sets[c.Attacker], &sets[c.Defender])
		}
		for a := range Armies {
			first := int(a) * junqi.Army
			if !sees[a] && s.fates[a] != Absent {
				roster.Narrow(sets[first:first+junqi.Army], kinds[first:first+junqi.Army])
			}
		}
		if sets == before {
			return sets
		}
	}
}

// narrow keeps of each piece's kinds those that fit some kind of the other.
func (c Clash) narrow(rules Rules, attacker, defender *junqi.KindSet) {
	var attackers, defenders junqi.KindSet
	for kind, fitting := range &defendersOf[index(rules.MinesFall)][index(c.AttackerFalls)][index(c.DefenderFalls)] {
		if attacker.Has(junqi.Kind(kind)) && fitting&*defender != 0 {
			attackers, defenders = attackers|junqi.Only(junqi.Kind(kind)), defenders|fitting&*defender
		}
	}
	*attacker, *defender = attackers, defenders
}

// defendersOf holds the kinds that an attacker meets with some outcome. It goes by the
// house rule, whether the attacker falls, whether the defender does, and the attacker.
var defendersOf = func() (table [2][2][2][junqi.Kinds]junqi.KindSet) {
	for _, rules := range []Rules{{}, {MinesFall: true}} {
		for attacker := range junqi.Kinds {
			for defender := range junqi.Kinds {
				ruling := rules.Fight(attacker, defender)
				table[index(rules.MinesFall)][index(ruling.AttackerFalls)][index(ruling.DefenderFalls)][attacker] |= junqi.Only(defender)
			}
		}
	}
	return table
}()

func index(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

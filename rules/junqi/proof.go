package junqi

import "sanqi/rules/junqi/internal/roster"

// This file keeps State.evidence: for each piece of a hidden game, the kinds
// that fit what its enemy has seen of it.

// allowedAt returns the kinds that c may have on a square at any time in a
// game: mines in its back two ranks, and the flag in one of its headquarters.
func allowedAt(c Colour, square Square) KindSet {
	kinds := AnyKind
	if square == Off {
		return kinds &^ Only(Flag)
	}
	own := square.SeenBy(c)
	if own >= 2*Cols {
		kinds &^= Only(Mine)
	}
	if own >= Cols || !own.IsHeadquarters() {
		kinds &^= Only(Flag)
	}
	return kinds
}

// noteMove records that piece i has moved, and whether as only an engineer can.
func (s *State) noteMove(i int, turned bool) {
	s.evidence[i] &^= immobileKinds
	if turned {
		s.evidence[i] &= Only(Engineer)
	}
}

// noteCollision records what each side learns: its own piece and the outcome.
func (s *State) noteCollision(attacker, defender int) {
	fight := s.truth.Rules.Fight
	a, d := s.kind(attacker), s.kind(defender)
	outcome := fight(a, d).Outcome
	for k := range Kinds {
		if fight(k, d).Outcome != outcome {
			s.evidence[attacker] &^= Only(k)
		}
		if fight(a, k).Outcome != outcome {
			s.evidence[defender] &^= Only(k)
		}
	}
}

// noteFall records whether piece i, which has fallen, made its side show the flag.
func (s *State) noteFall(i int) {
	if s.kind(i) != Marshal {
		s.evidence[i] &^= Only(Marshal)
		return
	}
	s.evidence[i] = Only(Marshal)
	colour := s.truth.Pieces[i].Colour
	s.flagShown[colour] = true
	for j, p := range s.truth.Pieces {
		if p.Colour == colour && p.Kinds == Only(Flag) {
			s.evidence[j] = p.Kinds
		}
	}
}

// conceal replaces the viewer's enemies by what the evidence and the number of
// each kind prove about them.
func (s *State) conceal(v *View) {
	sets, kinds := make([]KindSet, 0, Army), make([]uint8, 0, Army)
	for i, p := range v.Pieces {
		if p.Colour != v.Viewer {
			sets, kinds = append(sets, s.evidence[i]), append(kinds, uint8(s.kind(i)))
		}
	}
	roster.Narrow(sets, kinds)
	for i := range v.Pieces {
		if p := &v.Pieces[i]; p.Colour != v.Viewer {
			p.Shown = p.Kinds == Only(Flag) && s.flagShown[p.Colour]
			p.Kinds, sets = sets[0], sets[1:]
		}
	}
}

package junqi

import (
	"slices"
	"sync"

	"sanqi/rules/junqi/internal/roster"
)

// This file works out which kinds each piece can be, for one who sees the pieces of some armies.
// The answer is exact: a kind is listed if, and only if, there are whole armies that fit the
// evidence and give it to that piece. So it cannot depend on anything that the viewer has not seen.

// kindSets holds the kinds that each piece may be.
type kindSets = [MaxPieces]KindSet

// proofs remembers what some evidence proves, by the armies that the viewer sees. Most moves
// add no evidence, so their states share it.
type proofs struct {
	mu    sync.Mutex
	known map[[Colours]bool]*kindSets
}

// proved returns the kinds that each piece can be. They must not be changed.
func (s *State) proved(sees [Colours]bool) *kindSets {
	s.proofs.mu.Lock()
	defer s.proofs.mu.Unlock()
	if s.proofs.known == nil {
		s.proofs.known = map[[Colours]bool]*kindSets{}
	}
	if s.proofs.known[sees] == nil {
		s.proofs.known[sees] = s.prove(sees)
	}
	return s.proofs.known[sees]
}

// A hypothesis allows each piece some kinds. It holds an example of each army that fits those and the
// number of each kind, though the examples need not fit the clashes between them.
type hypothesis struct {
	sets    kindSets
	example [MaxPieces]uint8
}

func (h *hypothesis) army(c Colour) ([]KindSet, []uint8) {
	first := int(c) * ArmySize
	return h.sets[first : first+ArmySize], h.example[first : first+ArmySize]
}

// A prover looks for armies that fit the evidence.
type prover struct {
	links  []link
	hidden []Colour
	open   hypothesis // allows every kind that has not been ruled out
	found  kindSets   // the kinds that are known to be possible
}

func (s *State) prove(sees [Colours]bool) *kindSets {
	p := prover{open: hypothesis{sets: s.public}}
	for _, c := range s.fates.Seats() {
		sets, example := p.open.army(c)
		for i := range sets {
			kind := s.kindOf(int(c)*ArmySize + i)
			example[i] = uint8(kind) // the truth is only a quick way to a first example
			if sees[c] {
				sets[i] = Only(kind)
			}
		}
		if !sees[c] {
			p.hidden = append(p.hidden, c)
		}
	}
	for _, clash := range s.clashes {
		p.links = append(p.links, newLink(s.rules, clash))
	}
	p.narrow(&p.open, kindSets{})
	p.dropSettledLinks()
	if len(p.links) > 0 { // else each army stands alone, and narrowing is exact
		p.tryEveryKind()
	}
	return new(p.open.sets)
}

// narrow removes the kinds that one clash, or the numbers in one army, rule out, until that learns no more.
// It is given the sets as they were when the armies were last counted. It reports false if nothing fits.
func (p *prover) narrow(h *hypothesis, counted kindSets) bool {
	for {
		for _, l := range p.links {
			l.narrow(&h.sets)
		}
		if h.sets == counted {
			return true
		}
		for _, c := range p.hidden {
			sets, example := h.army(c)
			if slices.Equal(sets, counted[int(c)*ArmySize:][:ArmySize]) {
				continue
			}
			if !roster.Repair(sets, example) {
				return false
			}
			roster.Narrow(sets, example)
		}
		counted = h.sets
	}
}

// dropSettledLinks drops those in which one piece is known. They have said all they can of the other.
func (p *prover) dropSettledLinks() {
	p.links = slices.DeleteFunc(p.links, func(l link) bool {
		_, attackerIsKnown := p.open.sets[l.Attacker].Single()
		_, defenderIsKnown := p.open.sets[l.Defender].Single()
		return attackerIsKnown || defenderIsKnown
	})
}

// tryEveryKind rules out the kinds that only several armies together do.
func (p *prover) tryEveryKind() {
	p.noteExample(&p.open)
	for piece := range MaxPieces {
		for kind := range p.open.sets[piece].All() {
			if p.found[piece].Has(kind) || !p.open.sets[piece].Has(kind) {
				continue
			}
			if !p.search(&p.open, piece, Only(kind)) {
				counted := p.open.sets
				p.open.sets[piece] &^= Only(kind)
				p.narrow(&p.open, counted)
			}
		}
	}
}

// search reports whether any armies fit a hypothesis in which one piece is of some kinds.
func (p *prover) search(from *hypothesis, piece int, kinds KindSet) bool {
	h := *from
	h.sets[piece] &= kinds
	if !p.narrow(&h, from.sets) {
		return false
	}
	broken := slices.IndexFunc(p.links, func(l link) bool { return !l.holds(&h.example) })
	if broken < 0 {
		p.noteExample(&h)
		return true
	}
	// Had either piece only one kind left, narrowing would have made the other fit it.
	attacker := int(p.links[broken].Attacker)
	guess := Only(Kind(h.example[attacker]))
	return p.search(&h, attacker, guess) || p.search(&h, attacker, AnyKind&^guess)
}

// noteExample takes an example that fits every clash. It also notes all that one army can be
// while the others stay as they are, which spares most searches.
func (p *prover) noteExample(h *hypothesis) {
	varied := hypothesis{p.open.sets, h.example}
	for _, l := range p.links {
		varied.sets[l.Attacker] &= l.attackers[h.example[l.Defender]]
		varied.sets[l.Defender] &= l.defenders[h.example[l.Attacker]]
	}
	for _, c := range p.hidden {
		roster.Narrow(varied.army(c))
	}
	for piece, kinds := range &varied.sets {
		p.found[piece] |= kinds
	}
}

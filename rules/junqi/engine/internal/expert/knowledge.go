package expert

import (
	"slices"

	"sanqi/rules/junqi"
)

// byKind holds a number for each kind: how likely it is, how many there are, or what it is worth.
type byKind = [junqi.Kinds]float32

var evenly = byKind{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}

// knowledge is what the armies of a position believe of each other's pieces.
type knowledge struct {
	public [junqi.MaxPieces]junqi.KindSet // the kinds that fit all but the outcomes of collisions
	looks  [junqi.MaxPieces]look
	hints  [junqi.MaxPieces]byKind // how well each kind suits a piece's look
	minds  [junqi.Colours]mind
	fresh  [junqi.Colours]bool // nothing has been learnt of the army since its odds were worked out
}

// A mind is what one army believes.
type mind struct {
	sees  [junqi.Colours]bool
	sets  [junqi.MaxPieces]junqi.KindSet // the kinds that fit the collisions with pieces that it sees
	fits  [junqi.MaxPieces]byKind        // how well each kind fits the other collisions
	odds  [junqi.MaxPieces]byKind
	scale [junqi.Colours]byKind // by which the weights of an army's pieces come to its number of each kind
}

// noteMoves records what a piece's deeds prove.
func (p *Position) noteMoves(piece int) {
	if p.conduct[piece].Has(junqi.Moved) {
		p.public[piece] &^= junqi.Only(junqi.Mine) | junqi.Only(junqi.Flag)
	}
	if p.conduct[piece].Has(junqi.Turned) {
		p.public[piece] = junqi.Only(junqi.Engineer)
	}
	p.fresh[colourOf(piece)] = false
}

// noteClash records what a collision tells each army.
func (p *Position) noteClash(c junqi.Clash) {
	if !p.rules.Mode.HidesArmies() {
		return
	}
	attacker, defender := int(c.Attacker), int(c.Defender)
	p.noteWhether(defender, junqi.Flag)
	if c.AttackerFalls {
		p.noteFall(attacker)
	}
	if c.DefenderFalls {
		p.noteFall(defender)
	}
	var beaten [junqi.Kinds]junqi.KindSet // for each attacker, the defenders that fit
	for a := range junqi.Kinds {
		for d := range junqi.Kinds {
			if c.Fits(p.rules.Fight(a, d)) {
				beaten[a] |= junqi.Only(d)
			}
		}
	}
	for _, viewer := range p.board.Colours {
		p.learn(&p.minds[viewer], attacker, defender, &beaten)
	}
	p.fresh[colourOf(attacker)], p.fresh[colourOf(defender)] = false, false
}

// noteFall records whether a fallen piece was the marshal, for which its army shows the flag.
func (p *Position) noteFall(piece int) {
	p.noteWhether(piece, junqi.Marshal)
	if p.kinds[piece] == junqi.Marshal {
		p.noteWhether(p.flagOf(colourOf(piece)), junqi.Flag)
	}
}

func (p *Position) flagOf(c junqi.Colour) int {
	return firstPiece(c) + max(slices.Index(p.kinds[firstPiece(c):][:junqi.ArmySize], junqi.Flag), 0)
}

func (p *Position) noteWhether(piece int, kind junqi.Kind) {
	if p.kinds[piece] == kind {
		p.public[piece] = junqi.Only(kind)
	} else {
		p.public[piece] &^= junqi.Only(kind)
	}
}

// learn weighs each kind of both pieces by the chance that the other's kind fits the outcome.
func (p *Position) learn(m *mind, attacker, defender int, fitting *[junqi.Kinds]junqi.KindSet) {
	attackers, defenders := p.roughOdds(m, attacker), p.roughOdds(m, defender)
	var asAttacker, asDefender byKind
	for a, kinds := range fitting {
		for d := range kinds.All() {
			asAttacker[a] += defenders[d]
			asDefender[d] += attackers[a]
		}
	}
	m.weigh(attacker, &asAttacker)
	m.weigh(defender, &asDefender)
}

// roughOdds leaves out a piece's conduct, so that it is the same whenever it is worked out.
func (p *Position) roughOdds(m *mind, piece int) (odds byKind) {
	for k := range (m.sets[piece] & p.public[piece]).All() {
		odds[k] = float32(k.Count()) * m.fits[piece][k]
	}
	return odds
}

// weigh scales a piece's fit. It ignores what nothing fits, as may happen in a layout that was only guessed.
func (m *mind) weigh(piece int, factors *byKind) {
	var set junqi.KindSet
	var top float32
	for k := range m.sets[piece].All() {
		if factors[k] > 0 {
			set |= junqi.Only(k)
			top = max(top, m.fits[piece][k]*factors[k])
		}
	}
	if top == 0 {
		return
	}
	m.sets[piece] = set
	for k, factor := range factors {
		m.fits[piece][k] *= factor / top
	}
}

// think brings every army's odds up to date.
func (p *Position) think() {
	for _, c := range p.board.Colours {
		if p.fresh[c] || !p.plays(c) || !p.rules.Mode.HidesArmies() {
			continue
		}
		p.fresh[c] = true
		p.readLooks(c)
		for _, viewer := range p.board.Colours {
			if p.plays(viewer) && !p.minds[viewer].sees[c] {
				p.balance(&p.minds[viewer], c, quickRounds)
			}
		}
	}
}

// The most rounds of balancing after a move, and at the start of a search.
const quickRounds, thoroughRounds = 4, 100

// balance works out the odds of an army's pieces. It scales their weights by turns, so
// that each piece is one piece and each kind has its number (Sinkhorn's method).
func (p *Position) balance(m *mind, c junqi.Colour, rounds int) {
	const tiny, huge, nearEnough = 1e-6, 1e6, 0.02
	var weights [junqi.ArmySize]byKind
	var doubtful [junqi.ArmySize]*byKind
	left, count := junqi.Counts(), 0
	for piece := firstPiece(c); colourOf(piece) == c; piece++ {
		set := m.sets[piece] & p.public[piece]
		if kind, known := set.Single(); known {
			m.odds[piece] = certainly(kind)
			left[kind]--
			continue
		}
		for k := range set.All() {
			weights[count][k] = p.hints[piece][k]*m.fits[piece][k] + tiny
		}
		doubtful[count] = &m.odds[piece]
		count++
	}
	scale := &m.scale[c]
	for round, worst := 0, float32(1); round < rounds && worst > nearEnough; round++ {
		var counts byKind
		for i, odds := range doubtful[:count] {
			spread(odds, &weights[i], scale, &counts)
		}
		worst = 0
		for k, got := range &counts {
			want := float32(max(left[k], 0))
			worst = max(worst, got-want, want-got)
			scale[k] = min(max(scale[k]*(want+tiny)/(got+tiny), tiny), huge)
		}
	}
}

// spread makes odds of a piece's scaled weights, and adds them to the counts.
func spread(odds, weights, scale, counts *byKind) {
	total := float32(1e-30)
	for k := range odds {
		odds[k] = weights[k] * scale[k]
		total += odds[k]
	}
	share := 1 / total
	for k := range odds {
		odds[k] *= share
		counts[k] += odds[k]
	}
}

func certainly(kind junqi.Kind) (odds byKind) {
	odds[kind] = 1
	return odds
}

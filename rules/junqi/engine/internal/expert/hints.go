package expert

import (
	"math"
	"math/bits"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/net"
)

// A look is all that hints at a piece's kind. Every army sees it.
type look struct {
	deeds    junqi.Deeds
	origin   junqi.Place // on the flag's side if that is known, and else on the left
	byFlag   bool
	stirred  uint8    // for a piece that has not moved, half the number of its army's that have
	openings [2]uint8 // for a headquarters, how many of the pieces beside it are no mines; and beside the other
	isRead   bool
}

var (
	hintInputs net.Schema

	onOrigin       = hintInputs.Feature(int(junqi.Places) + 1)
	onOriginByFlag = hintInputs.Feature(int(junqi.Places) + 1)
	onStillBehind  = hintInputs.Feature(10)
	onStillInFront = hintInputs.Feature(10)
	onOpenings     = hintInputs.Feature(4 * 4)
	onDeeds        = hintInputs.Feature(int(junqi.DeedKinds) * deedSteps)
)

// deedSteps tells apart once, two or three times, and more often.
const deedSteps = 3

// The headquarters, as their owner sees them.
const leftHeadquarters, rightHeadquarters junqi.Place = 1, 3

// backRanks is the number of places that may hold a mine.
const backRanks junqi.Place = 2 * junqi.HomeCols

func (l *look) input(in net.Input) net.Input {
	if l.byFlag {
		in.Pick(onOriginByFlag, int(l.origin))
	} else {
		in.Pick(onOrigin, int(l.origin))
	}
	switch {
	case l.deeds.Has(junqi.Moved):
	case l.origin.Ground() == junqi.Headquarters:
		in.Pick(onOpenings, int(4*l.openings[0]+l.openings[1]))
	case l.origin < backRanks:
		in.Pick(onStillBehind, int(l.stirred))
	default:
		in.Pick(onStillInFront, int(l.stirred))
	}
	for deed := range junqi.DeedKinds {
		if count := l.deeds.Count(deed); count > 0 {
			in.Pick(onDeeds, int(deed)*deedSteps+bits.Len(uint(count))-1)
		}
	}
	return in
}

// readLooks brings the hints of an army's pieces up to date.
func (p *Position) readLooks(c junqi.Colour) {
	var atOrigin [junqi.Places + 1]junqi.KindSet
	for piece := firstPiece(c); colourOf(piece) == c; piece++ {
		atOrigin[p.origins[piece]] = p.public[piece]
	}
	flag, stirred := shownFlag(&atOrigin), uint8(p.conduct.Stirred(c)/2)
	for piece := firstPiece(c); colourOf(piece) == c; piece++ {
		origin := p.origins[piece]
		l := look{deeds: p.conduct[piece], origin: origin, byFlag: flag != junqi.Places, isRead: true}
		if origin < junqi.Places && (flag == rightHeadquarters || !l.byFlag && origin.Mirror() < origin) {
			l.origin = origin.Mirror()
		}
		switch {
		case origin.Ground() == junqi.Headquarters:
			l.openings = [2]uint8{openings(&atOrigin, origin), openings(&atOrigin, origin.Mirror())}
		case p.squares[piece] != junqi.Off && !l.deeds.Has(junqi.Moved):
			l.stirred = stirred
		}
		if l != p.looks[piece] {
			p.looks[piece], p.hints[piece] = l, p.model.hint(&l)
		}
	}
}

// shownFlag returns the headquarters that everybody knows to hold the flag, or else Places.
func shownFlag(atOrigin *[junqi.Places + 1]junqi.KindSet) junqi.Place {
	for _, place := range [...]junqi.Place{leftHeadquarters, rightHeadquarters} {
		if atOrigin[place] == junqi.Only(junqi.Flag) || !atOrigin[place.Mirror()].Has(junqi.Flag) {
			return place
		}
	}
	return junqi.Places
}

func openings(atOrigin *[junqi.Places + 1]junqi.KindSet, headquarters junqi.Place) (count uint8) {
	for _, beside := range [...]junqi.Place{headquarters - 1, headquarters + 1, headquarters + junqi.HomeCols} {
		if !atOrigin[beside].Has(junqi.Mine) {
			count++
		}
	}
	return count
}

func (m *Model) hint(l *look) (weights byKind) {
	var buffer [2 + junqi.DeedKinds]net.Term
	var sum net.Row
	sum.Add(m.Hints, l.input(buffer[:0]))
	for k := range weights {
		weights[k] = float32(math.Exp(float64(sum[k])))
	}
	return weights
}

package coach

import (
	"slices"
	"sort"

	"sanqi/rules/junqi"
)

const (
	// blowCost is the least of its side's chance that an army loses by a blow.
	blowCost = 0.06
	// mostBlows is the number of them that a review tells of.
	mostBlows = 5
	// unlikely is the highest risk at which a loss is bad luck.
	unlikely = 45
)

// A blow is a collision or a flip that cost an army much.
type blow struct {
	ply  int
	army junqi.Colour
	cost float64
}

// heaviestBlows returns them in that order.
func (r *reviewer) heaviestBlows() (blows []blow) {
	for ply, state := range r.states {
		last := state.Last()
		move, moved := r.move(ply)
		if !moved || last.Out != (junqi.Fates{}) {
			continue
		}
		for army := range junqi.Colours {
			suffers := last.Falls[army] || move.IsFlip() && army == last.Mover
			if cost := r.fall(army, ply-1, ply); suffers && cost >= blowCost {
				blows = append(blows, blow{ply, army, cost})
			}
		}
	}
	sort.SliceStable(blows, func(i, j int) bool { return blows[i].cost > blows[j].cost })
	return blows[:min(len(blows), mostBlows)]
}

// blows explains each of the heaviest by the last move of the army that suffered it. One that comes of a
// mistake is told as that mistake, unless this is known already.
func (r *reviewer) blows(known []TurningPoint) (points []TurningPoint) {
	for _, b := range r.heaviestBlows() {
		decision := r.lastMoveOf(b.army, b.ply)
		switch {
		case decision == 0 || !r.judge(decision).isMistake():
			points = append(points, r.misfortune(b))
		case !slices.ContainsFunc(known, func(p TurningPoint) bool { return p.Ply == decision }):
			points = append(points, r.mistake(decision))
		}
	}
	return points
}

// lastMoveOf returns the ply of an army's last move up to another, or 0.
func (r *reviewer) lastMoveOf(army junqi.Colour, ply int) int {
	for ; ply > 0; ply-- {
		if _, moved := r.move(ply); moved && r.mover(ply) == army {
			break
		}
	}
	return ply
}

// misfortune tells of a blow that the army's last move did not invite.
func (r *reviewer) misfortune(b blow) TurningPoint {
	point := TurningPoint{Ply: b.ply, Verdict: Setback, Army: b.army}
	if move, _ := r.move(b.ply); move.IsFlip() {
		point.Verdict = BadFlip
	} else if risk := r.risk(b, move); risk <= unlikely {
		point.Verdict, point.Risk = BadLuck, risk
	}
	return point
}

// risk returns the percentage with which an army could expect a collision to end as badly as it did:
// with the loss of its piece and, unless the other fell too, with nothing for it.
func (r *reviewer) risk(b blow, move junqi.Move) int {
	view, last := Known(r.states[b.ply-1], b.army), r.states[b.ply].Last()
	s := newSight(&view, r.Odds(&view))
	from, to := s.board.Square(move.From), s.board.Square(move.To)
	bothFell := last.Falls[last.Mover] && last.Falls[last.Defender]
	if last.Mover == b.army {
		return s.likely(to, func(k junqi.Kind) bool {
			ruling := s.Rules.Fight(s.kindOn(from), k)
			return ruling.AttackerFalls && (bothFell || !ruling.DefenderFalls)
		})
	}
	return s.likely(from, func(k junqi.Kind) bool {
		ruling := s.Rules.Fight(k, s.kindOn(to))
		return ruling.DefenderFalls && (bothFell || !ruling.AttackerFalls)
	})
}

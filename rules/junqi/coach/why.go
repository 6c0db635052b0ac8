package coach

import (
	"slices"

	"sanqi/rules/junqi"
)

const (
	// rivals is the number of other moves against which a reason is tested.
	rivals = 2
	// clearlyBetter is the least by which the move must outscore each of them in an even game. In a lopsided one all scores lie closer.
	clearlyBetter = 0.004
)

// Why returns the reason for one of the viewer's moves, or the zero Reason. A fact counts as the
// reason only if the engine finds the move clearly better than the best of which it does not hold.
func (o Oracle) Why(view *junqi.View, m junqi.Move, seed uint64) Reason {
	return o.why(view, m, nil, seed)
}

// why is Why, but gives no reason that also holds of any of some worse moves.
func (o Oracle) why(view *junqi.View, m junqi.Move, worse []junqi.Move, seed uint64) Reason {
	s := newSight(view, o.Odds(view))
	var candidates []junqi.Move
	for _, reason := range s.merits(m) {
		shares := func(other junqi.Move) bool { return s.hasMerit(other, reason) }
		if slices.ContainsFunc(worse, shares) {
			continue
		}
		if reason.Cause == TakesFlag && reason.Percent == certain {
			return reason // whatever else the move does
		}
		if candidates == nil {
			candidates = o.Candidates(view, len(view.Moves()))
		}
		moves := []junqi.Move{m}
		for _, other := range candidates {
			if len(moves) <= rivals && !shares(other) {
				moves = append(moves, other)
			}
		}
		if len(moves) == 1 {
			continue
		}
		scores := o.Prospects(view, moves, seed)
		rival := slices.Max(scores[1:])
		evenness := 4 * rival * (1 - rival)
		if scores[0] > rival+clearlyBetter*evenness {
			return reason
		}
	}
	return Reason{}
}

package threats

// bounds end the work on a node: when one of its numbers reaches theirs, or the count of nodes reaches until.
type bounds struct {
	numbers
	until int64
}

var unlimited = bounds{numbers{infinite, infinite}, noEnd}

// huge bounds the numbers of a node that is not solved, with room for all the penalties of a line.
const huge = infinite / 4

// choose works out the numbers of v from its edges. It returns the edge to
// search next, and the bounds at which another would be better.
func (s *Solver) choose(v *visit, limit bounds) (best int, within bounds) {
	if s.attacking() {
		return s.chooseAttack(v, limit)
	}
	return s.chooseDefence(v, limit)
}

func (s *Solver) chooseAttack(v *visit, limit bounds) (best int, within bounds) {
	if len(s.edges) == v.base {
		v.numbers = failed
		return 0, limit
	}
	r, sum := newBestTwo(), uint64(0)
	for i := v.base; i < len(s.edges); i++ {
		e := &s.edges[i]
		sum += uint64(e.disproof)
		r.enter(i, uint64(e.proof+e.penalty)+uint64(e.spent)*attackEffortPenalty/256)
	}
	e := &s.edges[r.best]
	v.numbers = numbers{uint32(min(r.least, huge)), uint32(min(sum, huge))}
	proof := min(limit.proof-v.proof+e.proof, r.lead(e.proof, e.penalty))
	return r.best, bounds{numbers{proof, limit.disproof - v.disproof + e.disproof}, s.turnEnd(&r, limit)}
}

// chooseDefence counts only the hardest of the idle fours, since one proof mostly serves for them all.
func (s *Solver) chooseDefence(v *visit, limit bounds) (best int, within bounds) {
	if len(s.edges) == v.base {
		v.numbers = won
		return 0, limit
	}
	r, sum, idle := newBestTwo(), uint64(0), uint32(0)
	for i := v.base; i < len(s.edges); i++ {
		e := &s.edges[i]
		if e.flags&counterFour != 0 {
			idle = max(idle, e.proof)
		} else {
			sum += uint64(e.proof)
		}
		r.enter(i, uint64(e.disproof+e.penalty)*(defenceDoublingNodes+uint64(e.spent))/defenceDoublingNodes)
	}
	e := &s.edges[r.best]
	v.numbers = numbers{uint32(min(sum+uint64(idle), huge)), e.disproof}
	own := e.proof
	if e.flags&counterFour != 0 {
		own = idle
	}
	disproof := min(limit.disproof, r.lead(e.disproof, e.penalty))
	return r.best, bounds{numbers{limit.proof - v.proof + own, disproof}, s.turnEnd(&r, limit)}
}

// A bestTwo finds the edge that costs least, and the cost of the runner-up.
type bestTwo struct {
	best          int
	least, second uint64
}

const noEdge = 1 << 62

func newBestTwo() bestTwo { return bestTwo{least: noEdge, second: noEdge} }

func (r *bestTwo) enter(edge int, cost uint64) {
	if cost < r.least {
		r.best, r.least, r.second = edge, cost, r.least
	} else {
		r.second = min(r.second, cost)
	}
}

// lead returns how far the winner's number may grow before the runner-up is better. It allows
// a quarter more, so that the search does not keep changing its mind.
func (r *bestTwo) lead(number, penalty uint32) uint32 {
	level := max(uint32(min(uint64(number+penalty)*min(r.second, 1<<32)/r.least, infinite)), number+penalty)
	return level + level/4 + 1 - penalty
}

// turnEnd returns the count of nodes at which the winner must let the others be considered again.
func (s *Solver) turnEnd(r *bestTwo, limit bounds) int64 {
	if r.second == noEdge {
		return limit.until
	}
	return min(limit.until, s.Nodes+int64(s.edges[r.best].spent)/2+leastTurn)
}

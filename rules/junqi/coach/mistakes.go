package coach

import (
	"slices"
	"sort"

	"sanqi/rules/junqi"
)

const (
	// mistakeCost is the least of its side's prospects that a mistake gives away.
	mistakeCost = 0.06
	// alternatives is the number of candidates with which a move is compared.
	alternatives = 4
	// mostSuspects is the number of moves that are searched, so that a long game takes little longer than a short one.
	mostSuspects = 80
	// mostMistakes is the number that a game's armies share.
	mostMistakes = 8
	// screened is the percentage of the work that is done once the suspects are chosen.
	screened = 40
)

// A judgement compares a move with the best other, by what its army could know.
type judgement struct {
	better           junqi.Move
	played, possible float64
}

func (j judgement) cost() float64 { return j.possible - j.played }

func (j judgement) isMistake() bool { return j.cost() >= mistakeCost }

// viewBefore returns what the army that moved to reach a ply could know then.
func (r *reviewer) viewBefore(ply int) *junqi.View {
	return new(Known(r.states[ply-1], r.states[ply-1].ToMove()))
}

// judge searches the move that led to a ply, which must be that of a piece or a flip.
func (r *reviewer) judge(ply int) judgement {
	if j, ok := r.judged[ply]; ok {
		return j
	}
	played, _ := r.move(ply)
	view := r.viewBefore(ply)
	others := slices.DeleteFunc(r.Candidates(view, alternatives), func(m junqi.Move) bool { return m == played })
	moves := append([]junqi.Move{played}, others...)
	scores := r.Prospects(view, moves, Seed(ply)+1)
	best := slices.Index(scores, slices.Max(scores))
	j := judgement{moves[best], scores[0], scores[best]}
	if j.isMistake() { // the best of several estimates is too high, so other layouts must confirm it
		scores = r.Prospects(view, []junqi.Move{played, j.better}, Seed(ply))
		j.played, j.possible = scores[0], scores[1]
	}
	r.judged[ply] = j
	return j
}

// Seed returns the seed with which a review has found the prospects of a Mistake.
func Seed(ply int) uint64 { return 2 * uint64(ply) }

// suspicion says how much worse the game stood, up to the mover's next turn, than it would have after the
// engine's first choice. It uses every piece, and so decides only which moves are worth judging.
func (r *reviewer) suspicion(ply int, played junqi.Move) float64 {
	before, mover := r.states[ply-1], r.mover(ply)
	best := r.share(mover, r.chances[ply-1])
	for _, m := range r.Candidates(r.viewBefore(ply), 1) {
		if next, err := before.Play(m.String()); err == nil && m != played {
			best = max(best, r.share(mover, r.Chance(next.(junqi.State))))
		}
	}
	lowest := r.share(mover, r.chances[ply])
	for later := ply + 1; later < len(r.states) && r.mover(later) != mover; later++ {
		lowest = min(lowest, r.share(mover, r.chances[later]))
	}
	return best - lowest
}

// suspects returns the plies of the moves that are worth judging, in the order of play.
func (r *reviewer) suspects() (plies []int) {
	suspicions := make([]float64, len(r.states))
	for ply := range r.states {
		if played, ok := r.move(ply); ok {
			plies, suspicions[ply] = append(plies, ply), r.suspicion(ply, played)
		}
		r.report(screened * ply / len(r.states))
	}
	return worst(plies, mostSuspects, func(ply int) float64 { return suspicions[ply] })
}

// worst returns up to n of some plies, those with the highest costs, in the order of play.
func worst(plies []int, n int, cost func(ply int) float64) []int {
	sort.SliceStable(plies, func(i, j int) bool { return cost(plies[i]) > cost(plies[j]) })
	plies = plies[:min(len(plies), n)]
	slices.Sort(plies)
	return plies
}

// mistakes returns each army's worst. One that overlooks the same move as the army's last is left out.
func (r *reviewer) mistakes() (points []TurningPoint) {
	var byArmy [junqi.Colours][]int
	suspects := r.suspects()
	for i, ply := range suspects {
		j, earlier := r.judge(ply), byArmy[r.mover(ply)]
		repeats := earlier != nil && r.judge(earlier[len(earlier)-1]).better == j.better
		if j.isMistake() && !repeats {
			byArmy[r.mover(ply)] = append(earlier, ply)
		}
		r.report(screened + (certain-screened)*i/len(suspects))
	}
	most := mostMistakes / len(r.states[0].Seats())
	for _, plies := range byArmy {
		for _, ply := range worst(plies, most, func(ply int) float64 { return r.judge(ply).cost() }) {
			points = append(points, r.mistake(ply))
		}
	}
	return points
}

func (r *reviewer) mistake(ply int) TurningPoint {
	j := r.judge(ply)
	played, _ := r.move(ply)
	return TurningPoint{
		Ply: ply, Verdict: Mistake, Army: r.mover(ply), Better: j.better, Played: percent(j.played), Possible: percent(j.possible),
		Reason: r.why(r.viewBefore(ply), j.better, []junqi.Move{played}, Seed(ply)),
	}
}

// A Trial is how a move fares that is tried in place of a Mistake.
type Trial struct {
	Percent int  // the army's prospects after it
	Mends   bool // it is about as good as the better move
}

// Try compares a legal move with the better one.
func (o Oracle) Try(view *junqi.View, tried, better junqi.Move, seed uint64) Trial {
	scores := o.Prospects(view, []junqi.Move{tried, better}, seed)
	return Trial{percent(scores[0]), scores[1]-scores[0] < mistakeCost/2}
}

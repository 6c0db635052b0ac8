package coach

import (
	"math"
	"slices"
	"sort"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// A Verdict says why a move is a turning point. It ends the key of a message.
type Verdict string

// The verdicts, each of which is about a TurningPoint's Army.
const (
	Mistake   Verdict = "mistake"    // by what it could know, it had a clearly better move
	BadLuck   Verdict = "bad-luck"   // it had none, and a collision went against the odds
	BadFlip   Verdict = "bad-flip"   // it had none, and turned up a piece that hurt it
	Setback   Verdict = "loss"       // a collision cost it dearly, through neither of those
	FlagTaken Verdict = "flag-taken" // it took a flag
	GoesOut   Verdict = "out"        // it left a game of teams in another way
)

// A TurningPoint is a move that shaped a game.
type TurningPoint struct {
	Ply     int // of the position after the move
	Verdict Verdict
	Army    junqi.Colour

	// Risk is the percentage with which the Army could expect such BadLuck.
	Risk int

	// These are for a Mistake. The percentages are the Army's prospects as it could judge them.
	Better           junqi.Move
	Reason           Reason // for the better move, if it has one
	Played, Possible int
}

// Full is the chance of a side that has won.
const Full = 1000

// A Review is what the coach makes of a game.
type Review struct {
	Done int // the percentage of the work
	// Chances holds that of the first side at the start and after each move, judged with every piece known.
	Chances []int
	// Points are in the order of play. There are none until the work is done.
	Points []TurningPoint
}

// A reviewer goes over one game. A move goes by the ply of the position after it.
type reviewer struct {
	Oracle
	states  []junqi.State
	chances []float64
	judged  map[int]judgement
	report  func(percent int)
}

// Review goes over a game, and reports on the way how far it has come. Its error is that of a move that cannot be played.
func (o Oracle) Review(start junqi.State, moves []string, progress func(Review)) (Review, error) {
	r := &reviewer{Oracle: o, states: []junqi.State{start}, judged: map[int]judgement{}}
	for ply, move := range moves {
		next, err := r.states[ply].Play(move)
		if err != nil {
			return Review{}, err
		}
		r.states = append(r.states, next.(junqi.State))
	}
	var review Review
	for _, state := range r.states {
		chance := o.Chance(state)
		r.chances, review.Chances = append(r.chances, chance), append(review.Chances, int(math.Round(Full*chance)))
	}
	progress(review)
	const step = 4
	r.report = func(percent int) {
		if percent >= review.Done+step {
			review.Done = percent
			progress(review)
		}
	}
	mistakes := r.mistakes()
	points := slices.Concat(r.departures(), mistakes, r.blows(mistakes))
	sort.SliceStable(points, func(i, j int) bool { return points[i].Ply < points[j].Ply })
	review.Done, review.Points = certain, slices.CompactFunc(points, func(a, b TurningPoint) bool { return a.Ply == b.Ply })
	return review, nil
}

// move returns the move of a piece, or the flip, that led to a ply.
func (r *reviewer) move(ply int) (junqi.Move, bool) {
	last := r.states[ply].Last()
	if last.Points == nil {
		return junqi.Move{}, false
	}
	return last.Move(), true
}

// mover returns the army that moved to reach a ply. That of the first flip has its colour only afterwards.
func (r *reviewer) mover(ply int) junqi.Colour { return r.states[ply].Last().Mover }

// share turns the first side's chance into that of an army's side.
func (r *reviewer) share(army junqi.Colour, chance float64) float64 {
	if r.states[len(r.states)-1].Side(army) == game.First {
		return chance
	}
	return 1 - chance
}

// fall returns by how much the chance of an army's side fell between two plies.
func (r *reviewer) fall(army junqi.Colour, from, to int) float64 {
	return r.share(army, r.chances[from]) - r.share(army, r.chances[to])
}

// departures returns the moves by which a flag is taken, or an army leaves its team.
func (r *reviewer) departures() (points []TurningPoint) {
	for ply, state := range r.states {
		last := state.Last()
		out := slices.IndexFunc(last.Out[:], func(f junqi.Fate) bool { return f != junqi.Playing })
		switch {
		case last.TakesFlag():
			points = append(points, TurningPoint{Ply: ply, Verdict: FlagTaken, Army: last.Mover})
		case out >= 0 && state.Rules().Board.Teams:
			points = append(points, TurningPoint{Ply: ply, Verdict: GoesOut, Army: junqi.Colour(out)})
		}
	}
	return points
}

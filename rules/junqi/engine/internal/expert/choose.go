package expert

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
)

// A candidate is a move that the search has not yet dropped.
type candidate struct {
	Move
	prior  float32 // the policy's score, as a value
	values float32 // the sum of those of the rounds so far
	rounds float32
}

// promise takes the policy's word for one round more, in which all the moves did alike.
func (c candidate) promise() float32 { return c.prior + c.values/(c.rounds+1) }

func morePromising(a, b candidate) int { return cmp.Compare(b.promise(), a.promise()) }

// trust is the value of one point of the policy's score.
const trust = 0.015

// Choose returns the best of some of the viewer's legal moves. There must be one.
func (r *Root) Choose(moves []Move, random *rand.Rand) Move {
	options := r.options(moves, random)
	capture := slices.IndexFunc(options, func(o Option) bool { return r.takesFlag(o.Move) })
	_, enemies := r.guess.armies(r.view.Viewer)
	switch {
	case capture >= 0 && enemies == 1:
		return options[capture].Move
	case len(options) == 1:
		return options[0].Move
	case GrowsTree(r.view.Rules):
		t := tree{&r.thinker, r.view.Viewer}
		return t.best(&r.guess, options)
	}
	return r.race(r.shortlist(options, random), random)
}

// GrowsTree reports whether two armies play who know the same. With four, a tree would not see a whole round ahead.
func GrowsTree(rules junqi.Rules) bool { return rules.Board == junqi.Two && !rules.Mode.HidesArmies() }

// options returns the policy's view of some moves, with the expert's temper added to their scores.
func (r *Root) options(moves []Move, random *rand.Rand) (options []Option) {
	for _, o := range r.thinker.Decide(&r.guess).Options {
		if !slices.Contains(moves, o.Move) {
			continue
		}
		o.Score += r.whim(random) - r.patience(o.Move)
		if r.takesFlag(o.Move) {
			o.Score = eagerness
		}
		options = append(options, o)
	}
	return options
}

// eagerness is the score of taking a flag, where the policy's favourite has 0. Only the search can speak against that.
const eagerness = 3

// takesFlag reports whether a move all but surely does.
func (r *Root) takesFlag(m Move) bool {
	target := r.guess.taken.Piece(m.To)
	return m.From != m.To && target >= 0 && r.guess.minds[r.view.Viewer].odds[target][junqi.Flag] > 0.99
}

// whim returns some noise for a move's score. It keeps the expert hard to read, and as a
// game stalls it grows, which breaks a circle of moves. At full size it draws moves by their shares.
func (r *Root) whim(random *rand.Rand) float32 {
	const least = 0.25
	return min(least+2*r.guess.Stalling(), 1) * float32(-math.Log(random.ExpFloat64()))
}

// patience returns what is taken from the score of an early attack among four armies, where the policy is a brawler.
// It is twice as much if the marshal or the general would attack blind.
func (r *Root) patience(m Move) float32 {
	const usual, earlyClashes = 3.5, 45
	p := &r.guess
	mover, target := p.taken.Piece(m.From), p.taken.Piece(m.To)
	if !p.board.Teams || len(r.view.Clashes) >= earlyClashes || target < 0 {
		return 0
	}
	patience := usual * (1 - p.Stalling())
	isBlind := p.rules.Mode.HidesArmies() && !p.conduct[target].Has(junqi.Moved)
	if isBlind && p.kinds[mover] <= junqi.General {
		return 2 * patience
	}
	return patience
}

// shortlist returns the policy's favourites, and any move that it overlooks but that at a glance promises far more.
func (r *Root) shortlist(options []Option, random *rand.Rand) []candidate {
	const most, widest, farMore = 5, 4 * trust, 0.02
	all := make([]candidate, len(options))
	for i, o := range options {
		all[i] = candidate{Move: o.Move, prior: trust * o.Score}
	}
	slices.SortStableFunc(all, morePromising)
	count := 1
	for count < min(most, len(all)) && all[count].prior > all[0].prior-widest {
		count++
	}
	list := slices.Clone(all[:count])
	r.try(all, Effort{Layouts: 2}, random)
	best := slices.MinFunc(all, morePromising)
	favourite := slices.MinFunc(all[:count], morePromising)
	if best.promise() > favourite.promise()+farMore {
		list = append(list, candidate{Move: best.Move, prior: best.prior})
	}
	return list
}

// race tries the candidates round after round, and drops those that fall behind.
func (r *Root) race(left []candidate, random *rand.Rand) Move {
	const rounds, firstMargin = 4, 0.06
	for round := 1; round <= rounds && len(left) > 1; round++ {
		r.try(left, Effort{Layouts: 8, Moves: 3}, random)
		slices.SortStableFunc(left, morePromising)
		bar := left[0].promise() - firstMargin/float32(round)
		left = slices.DeleteFunc(left, func(c candidate) bool { return c.promise() < bar })
	}
	return left[0].Move
}

// try adds one round to each candidate.
func (r *Root) try(candidates []candidate, effort Effort, random *rand.Rand) {
	moves := make([]Move, len(candidates))
	for i, c := range candidates {
		moves[i] = c.Move
	}
	for i, value := range r.Try(moves, effort, random) {
		candidates[i].values += value
		candidates[i].rounds++
	}
}

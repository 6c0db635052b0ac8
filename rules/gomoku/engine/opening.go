package engine

import (
	"math/rand/v2"
	"slices"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// openingNodes is what each level spends on one step of an opening rule. Even the
// weakest looks ahead there, so that its games start fairly.
var openingNodes = [Levels]int64{80_000, 80_000, 80_000, 120_000, 200_000, 400_000, 900_000}

const (
	// even is the score within which neither colour is clearly the better.
	even = 40
	// mostTries is how many stones are tried for a balanced position, and finalists
	// how many of them get a second, longer look.
	mostTries, finalists = 24, 4
)

// Move returns a level's move in a game that goes on, for the seat that is to act.
// Under an opening rule that is whatever the step asks for. Otherwise it is the move
// of Play, whose other arguments it takes, or a pass if no stone can be placed.
func (e *Engine) Move(s gomoku.State, level int, seed uint64, budget time.Duration) string {
	o := opener{Engine: e, nodes: openingNodes[min(max(level, 1), Levels)-1], random: rand.New(rand.NewPCG(seed, 0))}
	if budget > 0 {
		o.nodes, o.deadline = min(o.nodes, budget.Microseconds()/8+1), time.Now().Add(budget)
	}
	if steps := s.Steps(); len(steps) > 0 && !isOrdinary(steps) {
		return o.move(s)
	}
	if p, ok := e.Play(PositionOf(s), level, seed, budget); ok {
		return p.String()
	}
	return gomoku.Pass
}

// isOrdinary reports whether the step that is due is a move like any other.
func isOrdinary(steps []gomoku.Step) bool {
	step := steps[0]
	return step.Kind == gomoku.Place && step.Within == 0 && step.Outside == 0 && swapsAhead(steps) == 0
}

// swapsAhead counts the chances to exchange colours.
func swapsAhead(steps []gomoku.Step) (count int) {
	for _, step := range steps {
		if step.Kind == gomoku.Choose {
			count++
		}
	}
	return count
}

// An opener makes one move under an opening rule. Whoever places stones before a swap
// will be left with the worse colour, and so aims at an even position.
type opener struct {
	*Engine
	nodes    int64
	deadline time.Time // zero without a clock
	random   *rand.Rand
}

func (o opener) move(s gomoku.State) string {
	steps := s.Steps()
	switch step := steps[0]; {
	case step.Kind == gomoku.Choose:
		return o.choose(s)
	case step.Kind == gomoku.Declare:
		return gomoku.Declaration(1 + mostEven(o.scoresByOffers(s, o.nodes)))
	case step.Kind == gomoku.Offer:
		return o.offer(s)
	case step.Kind == gomoku.Keep:
		return o.strongest(s, s.Moves())
	case swapsAhead(steps) == 0:
		return o.strongest(s, o.candidates(s))
	case swapsAhead(steps) > 1 && !decides(steps) || steps[1].Kind == gomoku.Place:
		return o.candidates(s)[0] // a later stone will restore the balance
	}
	return o.balance(s)
}

// decides reports whether the choice that follows a stone may be the last.
func decides(steps []gomoku.Step) bool { return steps[1].Option != "" }

// choose takes the better colour, or the step's Option where that is better still.
func (o opener) choose(s gomoku.State) string {
	steps := s.Steps()
	step, toss := steps[0], []string{gomoku.Stay, gomoku.SwapColours}[o.random.IntN(2)]
	if step.Option == gomoku.OfferTen {
		if fifths := o.scoresByOffers(s, o.nodes); fifths[len(fifths)-1] > 0 {
			return gomoku.OfferTen
		} else if fifths[0] < 0 {
			return gomoku.SwapColours
		}
	}
	if swapsAhead(steps) > 1 { // the colours will be chosen again
		return toss
	}
	score := o.expectedScore(s, o.nodes/4) // one position needs fewer than the many that a proposal tries
	switch {
	case step.Option == gomoku.AddTwo && abs(score) < even/4:
		return gomoku.AddTwo
	case (score > 0) == (step.By == game.First):
		return gomoku.Stay
	}
	return gomoku.SwapColours
}

// offer returns Black's best fifth move among those that may still be offered.
func (o opener) offer(s gomoku.State) string {
	legal, b := s.Moves(), s.Board()
	q := Query{Limits: o.limits(o.nodes / 2)}
	for p := range b.All() {
		if !slices.Contains(legal, gomoku.Offering(p)) {
			q.Without = append(q.Without, p)
		}
	}
	if found := o.Analyse(PositionOf(s), q); len(found) > 0 {
		return gomoku.Offering(found[0].Move)
	}
	return legal[0]
}

// strongest returns the move that is best for the colour of the player who acts.
func (o opener) strongest(s gomoku.State, moves []string) string {
	sign := 1
	if s.Steps()[0].By == game.First {
		sign = -1
	}
	return o.cheapest(s, moves, func(score int) int { return sign * score })
}

// balance returns a stone after which neither colour is the better.
func (o opener) balance(s gomoku.State) string {
	return o.cheapest(s, o.candidates(s), func(score int) int { return abs(score) + o.random.IntN(even/2) })
}

// cheapest returns the move whose expected score has the least cost. It spends half its
// nodes on all the moves, and half on the finalists.
func (o opener) cheapest(s gomoku.State, moves []string, cost func(score int) int) string {
	for _, keep := range []int{finalists, 1} {
		if len(moves) <= keep {
			continue
		}
		costs := map[string]int{}
		for _, move := range moves {
			after, _ := s.Play(move) // the moves are legal
			costs[move] = cost(o.expectedScore(after.(gomoku.State), o.nodes/2/int64(len(moves))))
		}
		slices.SortStableFunc(moves, func(a, b string) int { return costs[a] - costs[b] })
		moves = moves[:keep]
	}
	return moves[0]
}

// candidates returns some of the legal stones in a random order: those close to
// the others or, on an empty board, those that are not at the edge.
func (o opener) candidates(s gomoku.State) []string {
	b, legal := s.Board(), s.Moves()
	o.random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	far := map[string]int{}
	for _, move := range legal {
		p, _ := game.ParsePoint(move)
		far[move] = remoteness(&b, p)
	}
	slices.SortStableFunc(legal, func(a, b string) int { return far[a] - far[b] })
	return legal[:min(len(legal), mostTries)]
}

// remoteness is 0 for a point within three lines of a stone, or on an empty board
// for one that is two lines or more from the edge. It grows from there.
func remoteness(b *gomoku.Board, p game.Point) int {
	const near, margin = 3, 2
	nearest := b.Size()
	for q, stone := range b.All() {
		if stone != gomoku.Empty {
			nearest = min(nearest, max(abs(p.Col-q.Col), abs(p.Row-q.Row)))
		}
	}
	if nearest == b.Size() {
		return max(margin-min(p.Col, p.Row, b.Size()-1-p.Col, b.Size()-1-p.Row), 0)
	}
	return max(nearest-near, 0)
}

func abs(n int) int { return max(n, -n) }

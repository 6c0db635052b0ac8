package engine

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Advice is what a move under an opening rule leads to.
type Advice struct {
	// Chance is the share of the points to expect for the player who makes it, whichever colour they end with.
	Chance float64
	// Line is the move and the play expected after it, with its choices. It stops short of any offers.
	Line []string
}

// Options returns the legal moves that deserve thought at the step of an opening rule that is due,
// apart from some that are left out. Of stones that mirror each other it has one.
func Options(s gomoku.State, leftOut []game.Point) []string {
	step, b := s.Steps()[0], s.Board()
	if step.Kind == gomoku.Offer {
		leftOut = slices.Concat(leftOut, b.RepeatedOffers(leftOut))
	}
	moves := slices.DeleteFunc(s.Moves(), func(move string) bool {
		p, isPoint := pointOf(move)
		return isPoint && slices.Contains(leftOut, p)
	})
	if step.Kind != gomoku.Place && step.Kind != gomoku.Offer {
		return moves
	}
	farthest := step.Outside / 5 // the nearest that Pro allows is a line further out
	var options []string
	var points []game.Point
	for _, move := range moves {
		p, _ := pointOf(move)
		isTwin := func(q game.Point) bool { return b.Alike(p, q, gomoku.StoneOf(s.Turn())) }
		if remoteness(&b, p) <= farthest && !slices.ContainsFunc(points, isTwin) {
			options, points = append(options, move), append(points, p)
		}
	}
	return options
}

func pointOf(move string) (game.Point, bool) {
	return game.ParsePoint(strings.TrimPrefix(move, game.Choice))
}

func isOffering(move string) bool {
	_, isPoint := pointOf(move)
	return isPoint && game.IsChoice(move)
}

// Weigh values one of the Options. It plays the opening out, and searches the nodes of its limits where
// that ends. An offer is valued as if it were kept. It calls pulse between its searches, and
// reports false if any time of the limits ran out.
func (e *Engine) Weigh(s gomoku.State, move string, limits Limits, pulse func()) (advice Advice, inTime bool) {
	a := adviser{opener: opener{Engine: e, nodes: limits.Nodes, random: rand.New(rand.NewPCG(0, 0))}, pulse: pulse, known: map[string]Advice{}}
	if limits.Time > 0 {
		a.deadline = time.Now().Add(limits.Time)
	}
	if s.Steps()[0].Kind == gomoku.Offer {
		kept := a.after(s.Free(), strings.TrimPrefix(move, game.Choice))
		return Advice{Chance: kept.Chance, Line: []string{move}}, !a.isLate()
	}
	advice = a.after(s, move)
	if offers := slices.IndexFunc(advice.Line, isOffering); offers >= 0 {
		advice.Line = advice.Line[:offers]
	}
	return advice, !a.isLate()
}

// An adviser plays an opening out by comparing the few moves of each step that may be the best.
type adviser struct {
	opener
	pulse func()
	known map[string]Advice // by the opening's moves, without regard to who holds which colour
}

// after returns the advice for a legal move.
func (a adviser) after(s gomoku.State, move string) Advice {
	next, _ := s.Play(move)
	rest := a.best(next.(gomoku.State))
	if seating := gomoku.Definition().Seating; seating(next).ToAct != seating(s).ToAct {
		rest.Chance = 1 - rest.Chance
	}
	return Advice{Chance: rest.Chance, Line: append([]string{move}, rest.Line...)}
}

// best returns the advice for the best move of the player who is to act.
func (a adviser) best(s gomoku.State) Advice {
	key := s.String() + strings.ReplaceAll(strings.Join(s.OpeningMoves(), " "), gomoku.SwapColours, gomoku.Stay)
	advice, ok := a.known[key]
	if !ok {
		a.pulse()
		advice = a.seek(s)
		a.known[key] = advice
	}
	return advice
}

func (a adviser) seek(s gomoku.State) (best Advice) {
	if s.IsFree() {
		r := a.Search(PositionOf(s), a.limits(a.nodes))
		return Advice{Chance: r.Chance(), Line: game.PointNames(r.Line)}
	}
	for _, move := range a.shortlist(s) {
		if advice := a.after(s, move); best.Line == nil || advice.Chance > best.Chance {
			best = advice
		}
	}
	return best
}

// shortlist returns the moves that are played out.
func (a adviser) shortlist(s gomoku.State) []string {
	player := a.opener
	switch step := s.Steps()[0]; {
	case step.Kind == gomoku.Choose, step.Kind == gomoku.Keep:
		return s.Moves()
	case step.Kind == gomoku.Declare:
		player.nodes *= int64(step.Count) // which it spreads over as many lines
	case step.Kind == gomoku.Place && !s.IsBalancedLater():
		return a.likeliestStones(s)
	}
	return []string{player.move(s)}
}

// likeliestStones returns the finalists of a short search: the most even before a swap, and otherwise the strongest.
func (a adviser) likeliestStones(s gomoku.State) []string {
	const shorter = 8
	moves, costs := Options(s, nil), map[string]int{}
	for _, move := range moves {
		a.pulse()
		after, _ := s.Play(move)
		switch score := a.expectedScore(after.(gomoku.State), a.nodes/shorter); {
		case swapsAhead(s.Steps()) > 0:
			costs[move] = abs(score)
		case s.Steps()[0].By == game.First:
			costs[move] = -score
		default:
			costs[move] = score
		}
	}
	slices.SortStableFunc(moves, func(a, b string) int { return costs[a] - costs[b] })
	return moves[:min(len(moves), finalists)]
}

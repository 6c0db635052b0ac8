// Package engine plays Junqi from one army's view, and so cannot cheat.
//
// The Expert has learnt how to play, and is in internal/expert. The other levels follow rules of thumb.
// Such a level weighs what each hidden piece can still be (belief.go), and values the pieces (material.go) and the
// squares (worth.go). Then it searches, which is all that differs with the board. With two armies it
// tries every move (two.go). With four, whose turns multiply too fast for that, it tries only the
// others' collisions and raids (four.go). A partner's gains and losses count as its own.
//
// Its effort is counted in positions, not time, so a view, a player and a seed always give the same move.
package engine

import (
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
)

// A Player is a way of choosing moves.
type Player uint8

// The four levels, and two yardsticks to measure them by.
const (
	// Random plays any legal move.
	Random Player = iota
	// Greedy plays the move that wins the most material at once, on average over
	// the same beliefs as the levels hold. Among equals it plays any.
	Greedy
	Easy
	Medium
	Hard
	Expert
)

var playerNames = []string{"random", "greedy", "easy", "medium", "hard", "expert"}

// ParsePlayer reads what Player.String returns.
func ParsePlayer(name string) (Player, bool) {
	i := slices.Index(playerNames, name)
	return Player(max(i, 0)), i >= 0
}

// String returns "random", "greedy", "easy", "medium", "hard" or "expert".
func (p Player) String() string { return playerNames[p] }

// noises holds by how much a level may misjudge a move. That is more among hidden pieces, where luck covers a small error.
var noises = [...]struct{ open, hidden float64 }{Easy: {120, 450}, Medium: {60, 150}, Hard: {1, 1}}

// A planner does what differs with the board.
type planner interface {
	// hunt adds to the worth of each square the attacks that a piece is on its way to from there.
	hunt()
	// search takes the others' answers into the choices, and returns those that may be the best.
	search(choices []choice, level Player) []choice
}

// Choose returns the player's move for the viewer. It reports false if the
// viewer has none. The view must come from a junqi.State or from ParseView.
func (p Player) Choose(view *junqi.View, seed uint64) (junqi.Move, bool) {
	moves := view.Moves()
	if len(moves) == 0 || view.Viewer == junqi.Nobody {
		return junqi.Move{}, false
	}
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if p == Random || len(moves) == 1 {
		return moves[0], true
	}
	if p == Expert {
		return chooseAsExpert(view, moves, random), true
	}
	a, planner := analyse(view, random)
	choices := a.choices(moves, p)
	if p != Greedy {
		a.valueSquares()
		planner.hunt()
		a.addUrges(choices)
	}
	a.scoreAtOnce(choices)
	if p > Easy {
		choices = planner.search(choices, p)
	}
	best := slices.MinFunc(choices, better)
	return moveOn(a.board, best.from, best.to), true
}

// TakesDraw reports whether the viewer does well to agree to a draw: if it believes its
// side well behind, or has no such lead in a game that has stalled. It never does while
// one of its moves takes a flag.
func TakesDraw(view *junqi.View) bool {
	if view.Viewer == junqi.Nobody {
		return false
	}
	a, _ := analyse(view, rand.New(rand.NewPCG(0, 0)))
	if slices.ContainsFunc(a.choices(view.Moves(), Hard), a.takesFlag) {
		return false
	}
	return a.lead < -a.drawMargin || a.lead < a.drawMargin && view.Quiet >= a.board.QuietLimit/2
}

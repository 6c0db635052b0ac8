// Package engine plays Junqi from one player's view, and so cannot cheat.
//
// It weighs what each enemy piece can still be (belief.go), works out what each
// piece is worth on each square (worth.go), and searches (search.go): the board
// itself in open play, every result of a flip in flip play, and many layouts
// that fit the evidence in hidden play (judge.go). Its effort is counted in
// positions, not time, so a view, a player and a seed always give the same move.
package engine

import (
	"math"
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/belief"
	"sanqi/rules/junqi/internal/search"
)

// A Player is a way of choosing moves.
type Player uint8

// The three levels, and two yardsticks to measure them by.
const (
	// Random plays any legal move.
	Random Player = iota
	// Greedy plays the move that wins the most material at once, on average over
	// the same beliefs as the levels hold. Among equals it plays any.
	Greedy
	Easy
	Medium
	Hard
)

var playerNames = []string{"random", "greedy", "easy", "medium", "hard"}

// ParsePlayer reads what Player.String returns.
func ParsePlayer(name string) (Player, bool) {
	i := slices.Index(playerNames, name)
	return Player(max(i, 0)), i >= 0
}

// String returns "random", "greedy", "easy", "medium" or "hard".
func (p Player) String() string { return playerNames[p] }

// An effort is what sets a level apart.
type effort struct {
	nodes int // about how many positions it searches; with none it sees no reply
	// It misjudges a move by up to noise, or fog in hidden play, where luck
	// covers a small error.
	noise, fog float64
}

var efforts = [...]effort{
	Easy:   {nodes: 0, noise: 120, fog: 450},
	Medium: {nodes: 150, noise: 60, fog: 150},
	Hard:   {nodes: 12_000, noise: 1, fog: 1},
}

// Choose returns the player's move for the viewer. It reports false if the
// viewer has none. The view must come from junqi.State or junqi.ParseView.
func (p Player) Choose(view *junqi.View, seed uint64) (junqi.Move, bool) {
	moves := view.Moves()
	if len(moves) == 0 {
		return junqi.Move{}, false
	}
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if p == Random || len(moves) == 1 {
		return moves[0], true
	}
	t := newThought(view, random)
	noise := efforts[p].noise
	if view.Rules.Mode == junqi.Hidden {
		noise = efforts[p].fog
	}
	choices := make([]choice, len(moves))
	for i, m := range moves {
		choices[i] = choice{Move: m, bias: noise * random.Float64()}
	}
	if p == Greedy {
		t.glance(choices)
	} else {
		t.plan()
		t.judge(choices, efforts[p].nodes)
	}
	return best(choices).Move, true
}

// A choice is a legal move and what the engine thinks of it.
type choice struct {
	junqi.Move
	score float64 // what it gains, as far as the search sees
	bias  float64 // what it is liked for besides
}

func (c choice) total() float64 { return c.score + c.bias }

// best returns the first of the choices with the highest total.
func best(choices []choice) choice {
	top := choice{Move: choices[0].Move, score: math.Inf(-1)}
	for _, c := range choices {
		if c.total() > top.total() {
			top = c
		}
	}
	return top
}

// A thought holds all that goes into choosing one move.
type thought struct {
	view    *junqi.View
	me      junqi.Colour
	random  *rand.Rand
	fights  [junqi.Kinds][junqi.Kinds]junqi.Ruling
	root    board
	belief  *belief.Army        // nil unless a piece is in doubt
	enemies []junqi.Square      // where each piece of the belief stands
	odds    [junqi.Squares]odds // of each piece that stands face up

	material [2][junqi.Kinds]float64
	worth    [2][junqi.Kinds][junqi.Squares]float64
	lead     float64 // the viewer's, in material
	urgency  float64 // what the viewer would pay to keep the game from being drawn

	line
	searcher search.Searcher
}

func newThought(view *junqi.View, random *rand.Rand) *thought {
	t := &thought{view: view, me: view.Viewer, random: random}
	for a := range junqi.Kinds {
		for d := range junqi.Kinds {
			t.fights[a][d] = view.Rules.Fight(a, d)
		}
	}
	t.searcher.Game = t
	t.believe()
	t.root = newBoard(view)
	t.appraise()
	return t
}

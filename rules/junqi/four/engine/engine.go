// Package engine plays Junqi for one of four armies from that army's view, and so cannot cheat.
//
// It weighs what each hidden piece can still be (belief.go), values the pieces (worth.go) and
// the squares (plan.go), and searches the other armies' answers in many layouts that fit the
// evidence (judge.go). With nothing hidden it also counts the moves to each flag (race.go).
// A partner's gains and losses count as its own. Its effort is counted in positions, not
// time, so a view, a player and a seed always give the same move.
package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
	"sanqi/rules/junqi/four"
	"sanqi/rules/junqi/four/internal/ground"
	"sanqi/rules/junqi/internal/belief"
	"sanqi/rules/junqi/internal/search"
)

// An effort is what sets a level apart.
type effort struct {
	// It looks at so many turns after its move, and draws layouts until it has searched about so many positions.
	turns, nodes int
	races        bool // once nothing is hidden, it counts the moves to each flag
	// It misjudges a move by up to noise, or fog where pieces are hidden and luck covers a small error.
	noise, fog float64
}

var efforts = [...]effort{
	engine.Easy:   {noise: 120, fog: 450},
	engine.Medium: {turns: 1, nodes: 150, noise: 60, fog: 150},
	engine.Hard:   {turns: 3, nodes: 6000, races: true, noise: 1, fog: 1},
}

// Choose returns a player's move for the viewer. It reports false if the viewer
// has none. The view must come from four.State or four.ParseView.
func Choose(player engine.Player, view *four.View, seed uint64) (four.Move, bool) {
	moves := view.Moves()
	if len(moves) == 0 {
		return four.Move{}, false
	}
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if player == engine.Random || len(moves) == 1 {
		return moves[0], true
	}
	t := newThought(view, random)
	noise := efforts[player].noise
	if t.inDoubt {
		noise = efforts[player].fog
	}
	choices := make([]choice, len(moves))
	for i, m := range moves {
		choices[i] = choice{from: ground.At(m.From), to: ground.At(m.To), bias: noise * random.Float64()}
	}
	if player == engine.Greedy {
		t.glance(choices)
	} else {
		t.plan()
		choices = t.judge(choices, efforts[player])
	}
	best := slices.MinFunc(choices, better)
	return four.Move{From: best.from.Point(), To: best.to.Point()}, true
}

// TakesDraw reports whether the viewer does well to agree to a draw: if it believes its
// team a marshal or more behind, or has no such lead in a game that has stalled.
// It never does while one of its moves takes a flag.
func TakesDraw(view *four.View) bool {
	const margin = 350.0
	if view.Viewer == four.Nobody {
		return false
	}
	t := newThought(view, rand.New(rand.NewPCG(0, 0)))
	if slices.ContainsFunc(view.Moves(), func(m four.Move) bool { return t.isFlag(ground.At(m.To)) }) {
		return false
	}
	return t.lead < -margin || t.lead < margin && view.Quiet >= four.QuietLimit/2
}

// A choice is a legal move and what the engine thinks of it.
type choice struct {
	from, to ground.Square
	score    float64 // what it gains at once
	bias     float64 // what it is liked for besides
	answers  float64 // what the other armies then gain, summed over the layouts in which that was searched
	answer   float64 // what is expected of that
}

func (c choice) total() float64 { return c.score + c.bias - c.answer }

// better sorts the best choice first.
func better(a, b choice) int { return cmp.Compare(b.total(), a.total()) }

// allPieces is the number of pieces, which are numbered as in a four.View.
const allPieces = len(four.View{}.Pieces)

func armyOf(piece int) four.Army { return four.Army(piece / junqi.Army) }

// A thought holds all that goes into choosing one move.
type thought struct {
	view    *four.View
	me      four.Army
	playing []four.Army                    // in the order of their turns, from me on
	friends [four.Armies][four.Armies]bool // as Fates.Friends says
	random  *rand.Rand
	fights  [junqi.Kinds][junqi.Kinds]junqi.Ruling
	beats   [junqi.Kinds]junqi.KindSet // the kinds that survive an attack on each
	root    position

	beliefs [four.Armies]*belief.Army // nil for an army that the viewer sees
	odds    [allPieces]belief.Odds
	inDoubt bool // about any piece on the board

	material [four.Armies]belief.Odds
	strength [four.Armies]float64 // the material of a whole army
	stake    [four.Armies]float64 // what a team loses with an army, beyond its pieces
	worth    [four.Armies][junqi.Kinds][ground.Squares]float64
	lead     float64 // of the viewer's team, in material
	urgency  float64 // what the viewer would pay to keep the game from being drawn

	line
	searcher search.Searcher
}

func newThought(view *four.View, random *rand.Rand) *thought {
	t := &thought{view: view, me: view.Viewer, random: random}
	for a, n := t.me, four.Armies; n > 0; a, n = a.Next(), n-1 {
		if view.Fates[a] == four.Playing {
			t.playing = append(t.playing, a)
		}
		for b := range four.Armies {
			t.friends[a][b] = view.Fates.Friends(a, b)
		}
	}
	for a := range junqi.Kinds {
		for d := range junqi.Kinds {
			t.fights[a][d] = view.Rules.Fight(a, d)
			if !t.fights[a][d].AttackerFalls {
				t.beats[d] |= junqi.Only(a)
			}
		}
	}
	t.searcher.Game = t
	t.root = newPosition(view)
	t.believe()
	t.appraise()
	return t
}

// isEnemy reports whether a piece belongs to the other team.
func (t *thought) isEnemy(piece int) bool { return !t.friends[t.me][armyOf(piece)] }

// isFlag reports whether the piece on a square is all but surely a flag.
func (t *thought) isFlag(s ground.Square) bool {
	piece := t.root.pieceOn(s)
	return piece >= 0 && t.odds[piece][junqi.Flag] > 0.99
}

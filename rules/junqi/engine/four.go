package engine

import (
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/search"
)

// fourArmies is the planner for four armies. It searches the others' answers in many layouts that
// fit the evidence. With nothing hidden it also counts the moves to each flag.
type fourArmies struct {
	analysis
	stake [junqi.Colours]float64     // what a team loses with an army, beyond its pieces
	beats [junqi.Kinds]junqi.KindSet // the kinds that survive an attack on each
	root  position
	fourLine
	searcher search.Searcher
}

var fourEfforts = [...]struct {
	// A level looks at so many turns after its move, and draws layouts until it has searched about so many positions.
	turns, nodes int
	races        bool // once nothing is hidden, it counts the moves to each flag
}{
	Medium: {turns: 1, nodes: 150},
	Hard:   {turns: 3, nodes: 6000, races: true},
}

func newFourArmies(view *junqi.View, random *rand.Rand) *fourArmies {
	f := &fourArmies{}
	f.init(view, random, fourWeights)
	for _, c := range f.playing {
		f.stake[c] = gameValue
		if f.friends[c][c.Opposite()] && view.Fates[c.Opposite()] == junqi.Playing {
			f.stake[c] = armyValue
		}
		f.flagValue[c] = f.strength[c] + f.stake[c]
	}
	for attacker := range junqi.Kinds {
		for defender := range junqi.Kinds {
			if !f.fights[attacker][defender].AttackerFalls {
				f.beats[defender] |= junqi.Only(attacker)
			}
		}
	}
	f.root, f.searcher.Game = f.newPosition(), f
	return f
}

// isEnemy reports whether a piece belongs to the other team.
func (f *fourArmies) isEnemy(piece int) bool { return !f.friends[f.me][colourOf(piece)] }

// search adds to each move the other armies' answers, on average over layouts that fit the
// evidence. An answer is a run of collisions, or a raid on a flag. The more layouts it has
// drawn, the fewer moves it keeps.
func (f *fourArmies) search(choices []choice, level Player) []choice {
	const mostLayouts, fewestMoves, overrun = 64, 5, 20_000
	e := fourEfforts[level]
	depth, caution := min(e.turns, len(f.playing)-1), f.caution
	if f.markRaids() {
		depth *= 2
	}
	if !f.inDoubt {
		caution = openCaution
	}
	f.searcher.Limit = e.nodes + overrun
	for layouts := 1; layouts == 1 || f.inDoubt && layouts <= mostLayouts && f.searcher.Nodes < e.nodes; layouts++ {
		f.drawLayout()
		for i, c := range choices {
			choices[i].addLoss(f.answer(c, depth, caution, e.races && !f.inDoubt))
		}
		if layouts > 1 && layouts&(layouts-1) == 0 {
			slices.SortStableFunc(choices, better)
			choices = choices[:max(len(choices)/2, min(len(choices), fewestMoves))]
		}
	}
	return choices
}

// answer returns what must be taken off a move's score in the layout that has been drawn: the
// loss of an army with its last mobile piece, and some share of what the others then gain.
func (f *fourArmies) answer(c choice, depth int, caution float64, races bool) float64 {
	meets := f.kinds[max(f.root.taken.Piece(c.to), 0)]
	if f.root.taken[c.to] != 0 && meets == junqi.Flag {
		return 0
	}
	gain := f.gain(&f.root, c.from, c.to)
	value := f.searcher.Try(0, search.Move{From: uint8(c.from), To: uint8(c.to)}, depth+1, -search.Infinity, search.Infinity)
	loss := f.gainAtOnce(c, meets) - gain + caution*(gain-value)
	if races {
		loss -= f.race(&f.positions[1])
	}
	return loss
}

// markRaids marks the squares beside the team's flags, and reports whether an enemy could soon be on one.
func (f *fourArmies) markRaids() (threatened bool) {
	var buffer [junqi.MaxSquares]junqi.Square
	for piece, flag := range f.root.squares {
		if flag == junqi.Off || f.isEnemy(piece) || f.odds[piece][junqi.Flag] < f.leastFlagChance {
			continue
		}
		for _, beside := range f.board.Roads(flag) {
			f.raids[beside] = true
			for _, from := range junqi.Four.Reach(buffer[:0], &f.root.taken, beside, false) {
				threatened = threatened || f.root.taken[from] != 0 && f.isEnemy(f.root.taken.Piece(from))
			}
		}
	}
	return threatened
}

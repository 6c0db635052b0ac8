package engine

import (
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
	"sanqi/rules/junqi/four/internal/ground"
	"sanqi/rules/junqi/internal/search"
)

// glance scores each move by what it gains at once, on average.
func (t *thought) glance(choices []choice) {
	for i, c := range choices {
		target := t.root.pieceOn(c.to)
		if target < 0 {
			choices[i].score = t.plainGain(&c, 0)
			continue
		}
		for kind, chance := range t.odds[target] {
			choices[i].score += chance * t.plainGain(&c, junqi.Kind(kind))
		}
	}
}

// plainGain returns what a move gains in the worth of pieces, if any that it meets is of some kind.
func (t *thought) plainGain(c *choice, meets junqi.Kind) float64 {
	mover := t.kindOn(c.from)
	if target := t.root.pieceOn(c.to); target >= 0 {
		return t.clash(t.me, armyOf(target), mover, meets, c.from, c.to)
	}
	return t.worth[t.me][mover][c.to] - t.worth[t.me][mover][c.from]
}

// kindOn returns the kind of one of the viewer's pieces.
func (t *thought) kindOn(s ground.Square) junqi.Kind {
	kind, _ := t.view.Pieces[t.root.pieceOn(s)].Kinds.Single()
	return kind
}

// judge scores each move with some effort, and returns those that may be the best.
func (t *thought) judge(choices []choice, e effort) []choice {
	t.glance(choices)
	for i, c := range choices {
		switch target := t.root.pieceOn(c.to); {
		case target >= 0:
			choices[i].bias += t.urgency + t.curiosity(t.kindOn(c.from), target)
		case t.view.Quiet+1 >= four.QuietLimit:
			choices[i].bias -= t.lead
		default:
			choices[i].bias += restless * t.urgency * t.random.Float64()
		}
	}
	if e.turns == 0 {
		return choices
	}
	return t.sample(choices, e)
}

// sample adds to each move the other armies' answers, on average over layouts that fit the
// evidence. An answer is a run of collisions, or a raid on a flag. The more layouts it has
// drawn, the fewer moves it keeps.
func (t *thought) sample(choices []choice, e effort) []choice {
	const mostLayouts, fewestMoves, overrun = 64, 5, 20_000
	depth, caution := min(e.turns, len(t.playing)-1), hiddenCaution
	if t.markRaids() {
		depth *= 2
	}
	if !t.inDoubt {
		caution = openCaution
	}
	t.searcher.Limit = e.nodes + overrun
	for layouts := 1; layouts == 1 || t.inDoubt && layouts <= mostLayouts && t.searcher.Nodes < e.nodes; layouts++ {
		t.imagine()
		for i := range choices {
			c := &choices[i]
			c.answers += t.answer(c, depth, caution, e.races && !t.inDoubt)
			c.answer = c.answers / float64(layouts)
		}
		if layouts > 1 && layouts&(layouts-1) == 0 {
			slices.SortStableFunc(choices, better)
			choices = choices[:max(len(choices)/2, min(len(choices), fewestMoves))]
		}
	}
	return choices
}

// answer returns what must be taken off a move's score in the layout that is imagined: the
// loss of an army with its last mobile piece, and some share of what the others then gain.
func (t *thought) answer(c *choice, depth int, caution float64, races bool) float64 {
	meets := t.kinds[max(t.root.pieceOn(c.to), 0)]
	if t.root.board[c.to] != 0 && meets == junqi.Flag {
		return 0
	}
	gain := t.gain(&t.root, c.from, c.to)
	value := t.searcher.Try(0, search.Move{From: uint8(c.from), To: uint8(c.to)}, depth+1, -search.Infinity, search.Infinity)
	loss := t.plainGain(c, meets) - gain + caution*(gain-value)
	if races {
		loss -= t.race(&t.positions[1])
	}
	return loss
}

// markRaids marks the squares beside the team's flags, and reports whether an enemy could soon be on one.
func (t *thought) markRaids() (threatened bool) {
	var buffer [ground.Squares]ground.Square
	for piece, flag := range t.root.squares {
		if flag == ground.Off || t.isEnemy(piece) || t.odds[piece][junqi.Flag] < 0.01 {
			continue
		}
		for _, beside := range ground.Roads[flag] {
			t.raids[beside] = true
			for _, from := range t.root.board.Reach(buffer[:0], beside, false) {
				threatened = threatened || t.root.board[from] != 0 && t.isEnemy(t.root.pieceOn(from))
			}
		}
	}
	return threatened
}

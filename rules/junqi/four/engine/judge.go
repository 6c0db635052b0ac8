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
		mover, target := t.kindOn(c.from), t.root.pieceOn(c.to)
		if target < 0 {
			choices[i].score = t.worth[t.me][mover][c.to] - t.worth[t.me][mover][c.from]
			continue
		}
		for kind, chance := range t.odds[target] {
			choices[i].score += chance * t.clash(t.me, armyOf(target), mover, junqi.Kind(kind), c.from, c.to)
		}
	}
}

// kindOn returns the kind of one of the viewer's pieces.
func (t *thought) kindOn(s ground.Square) junqi.Kind {
	kind, _ := t.view.Pieces[t.root.pieceOn(s)].Kinds.Single()
	return kind
}

// judge scores each move by searching about so many positions, and returns those that may be the best.
func (t *thought) judge(choices []choice, nodes int) []choice {
	t.glance(choices)
	for i, c := range choices {
		switch target := t.root.pieceOn(c.to); {
		case target >= 0:
			choices[i].bias += t.urgency + t.curiosity(t.kindOn(c.from), target)
		case t.view.Quiet+1 >= four.QuietLimit:
			choices[i].bias -= t.lead
		default:
			choices[i].bias += t.w.Restless * t.urgency * t.random.Float64()
		}
	}
	if nodes == 0 {
		return choices
	}
	return t.sample(choices, nodes)
}

// sample adds to each move the other armies' answers, on average over layouts that fit the
// evidence. An answer is a run of collisions, or a raid on a flag. The more layouts it has
// drawn, the fewer moves it keeps.
func (t *thought) sample(choices []choice, nodes int) []choice {
	const mostLayouts, fewestMoves, overrun = 64, 5, 20_000
	depth, caution := len(t.playing)-1, t.w.Caution
	if t.markRaids() {
		depth *= 2
	}
	if !t.inDoubt {
		caution = t.w.OpenCaution
	}
	t.searcher.Limit = nodes + overrun
	for layouts := 1; layouts == 1 || t.inDoubt && layouts <= mostLayouts && t.searcher.Nodes < nodes; layouts++ {
		t.imagine()
		for i := range choices {
			c := &choices[i]
			c.answers += t.answer(c, depth, caution)
			c.answer = c.answers / float64(layouts)
		}
		if layouts > 1 && layouts&(layouts-1) == 0 {
			slices.SortStableFunc(choices, better)
			choices = choices[:max(len(choices)/2, min(len(choices), fewestMoves))]
		}
	}
	return choices
}

// answer returns what must be taken off a move's score in the layout that is imagined.
func (t *thought) answer(c *choice, depth int, caution float64) float64 {
	move := search.Move{From: uint8(c.from), To: uint8(c.to)}
	target := t.root.pieceOn(c.to)
	if target >= 0 && t.kinds[target] == junqi.Flag {
		return 0
	}
	gain := t.gain(&t.root, c.from, c.to)
	seen := t.worth[t.me][t.kindOn(c.from)][c.to] - t.worth[t.me][t.kindOn(c.from)][c.from]
	if target >= 0 {
		seen = t.clash(t.me, armyOf(target), t.kindOn(c.from), t.kinds[target], c.from, c.to)
	}
	return seen - gain + caution*(gain-t.searcher.Try(0, move, depth+1, -search.Infinity, search.Infinity))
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

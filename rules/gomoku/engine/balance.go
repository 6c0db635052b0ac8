package engine

import (
	"cmp"
	"math"
	"slices"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/field"
)

// A BalanceQuery says what Balance is to look for.
type BalanceQuery struct {
	Limits
	// Pair asks for a move and the reply to it, and not for a move alone.
	Pair bool
	// Target is the score to come close to, for the side to move. With 0 the game is even.
	Target int
}

const (
	// After each search of the trials, one in narrowing goes on, and gets that many times the nodes.
	narrowing = 4
	// firstNodes is what each trial gets at first, in the first round.
	firstNodes = 16
	// Pairs are made of the pairFirsts best single moves, each with its pairReplies nearest replies.
	pairFirsts, pairReplies = 8, 64
)

// Balance returns the move, or the pair of moves, that brings the score closest to a
// target. They begin the result's Line, which is empty if there are none. No five is made.
//
// It narrows the moves down in rounds, each with more nodes than the last, until a limit
// is reached or more nodes change nothing.
func (e *Engine) Balance(pos Position, q BalanceQuery) Result {
	b := &balancer{engine: e, pos: pos, query: q, controls: e.controls, began: time.Now()}
	b.query.Nodes = q.inner().Nodes
	e.Control(Controls{Stop: b.isOver})
	defer e.Control(b.controls)

	var best trial
	for nodes, lastSpent := int64(firstNodes), int64(-1); ; {
		before, began := b.nodes, time.Now()
		found := b.narrow(b.candidates(nodes), best, nodes)
		if b.over && best.stones != nil {
			break
		}
		best = found
		spent := b.nodes - before
		if b.over || best.stones == nil || spent == lastSpent {
			break
		}
		if b.controls.Progress != nil {
			b.controls.Progress(b.result(best))
		}
		growth := b.growth(spent, time.Since(began))
		if growth <= 1 || q.Depth > 0 && best.answer.Depth >= q.Depth {
			break
		}
		nodes, lastSpent = nodes*growth, spent
	}
	return b.result(best)
}

// A trial is one or two stones to place, and what is known of the position after them.
type trial struct {
	stones []game.Point
	answer Result // for the side that moves next
	miss   int    // how far the score is from the target
}

// A balancer makes one call of Balance.
type balancer struct {
	engine   *Engine
	pos      Position
	query    BalanceQuery
	controls Controls // the caller's
	began    time.Time
	nodes    int64 // of the searches that have ended
	over     bool
}

// isOver reports whether a limit has been reached, or the caller has said to stop.
func (b *balancer) isOver() bool {
	switch q := b.query; {
	case q.Nodes > 0 && b.nodes >= q.Nodes,
		q.Time > 0 && time.Since(b.began) >= q.Time,
		b.controls.Stop != nil && b.controls.Stop():
		b.over = true
	}
	return b.over
}

// growth returns how many times larger the next round is to be than one that took so many
// nodes and so long. A round that is cut short is wasted, so the last takes all that is left.
func (b *balancer) growth(nodes int64, took time.Duration) int64 {
	room := int64(math.MaxInt32)
	if b.query.Nodes > 0 {
		room = min(room, (b.query.Nodes-b.nodes)/(nodes+nodes/8+1))
	}
	if b.query.Time > 0 {
		room = min(room, int64((b.query.Time-time.Since(b.began))/(took+took/8+1)))
	}
	if room < 2*narrowing*narrowing {
		return room
	}
	return narrowing
}

// candidates returns the trials for a round. To choose among the pairs, it searches
// each first move for so many nodes.
func (b *balancer) candidates(nodes int64) []trial {
	singles := b.extend(nil)
	if !b.query.Pair {
		return singles
	}
	b.rank(singles, nodes)
	var pairs []trial
	for _, first := range singles[:min(len(singles), pairFirsts)] {
		replies := b.extend(first.stones)
		pairs = append(pairs, replies[:min(len(replies), pairReplies)]...)
	}
	return pairs
}

// extend returns a trial for each move that may follow some stones, the nearest to the play first.
func (b *balancer) extend(stones []game.Point) (trials []trial) {
	pos := b.pos.After(stones...)
	if !b.engine.load(&pos) {
		return nil
	}
	f := &b.engine.searcher.Field
	for _, p := range emptyPointsFromMiddle(&pos.Board) {
		c := f.Cell(p)
		if !f.Forbidden(c) && f.Threat(f.Turn, c) != field.Five && !slices.Contains(b.controls.Blocked, p) {
			trials = append(trials, trial{stones: append(slices.Clip(stones), p), miss: math.MaxInt})
		}
	}
	return trials
}

// emptyPointsFromMiddle sorts the empty points by their distance from the middle of the
// stones, among which it counts the centre of the board.
func emptyPointsFromMiddle(b *gomoku.Board) (points []game.Point) {
	col, row, count := b.Size()/2, b.Size()/2, 1
	for p, stone := range b.All() {
		if stone == gomoku.Empty {
			points = append(points, p)
		} else {
			col, row, count = col+p.Col, row+p.Row, count+1
		}
	}
	distance := func(p game.Point) int {
		across, up := p.Col*count-col, p.Row*count-row
		return across*across + up*up
	}
	slices.SortStableFunc(points, func(p, q game.Point) int { return distance(p) - distance(q) })
	return points
}

// narrow narrows the trials down to one. The best of the last round joins those that are searched longest.
func (b *balancer) narrow(trials []trial, lastBest trial, nodes int64) trial {
	if len(trials) == 0 {
		return trial{}
	}
	for ; len(trials) > narrowing; nodes *= narrowing {
		b.rank(trials, nodes)
		trials = trials[:(len(trials)+narrowing-1)/narrowing]
	}
	isLastBest := func(t trial) bool { return slices.Equal(t.stones, lastBest.stones) }
	if lastBest.stones != nil && !slices.ContainsFunc(trials, isLastBest) {
		trials = append(trials, lastBest)
	}
	b.rank(trials, nodes)
	return trials[0]
}

// rank searches after each trial for so many nodes, and puts the closest to the target first.
func (b *balancer) rank(trials []trial, nodes int64) {
	for i := 0; i < len(trials) && !b.isOver(); i++ {
		limits := Limits{Nodes: nodes, Depth: b.query.Depth}
		if b.query.Nodes > 0 {
			limits.Nodes = min(nodes, b.query.Nodes-b.nodes)
		}
		t := &trials[i]
		t.answer = b.engine.Search(b.pos.After(t.stones...), limits)
		b.nodes += t.answer.Nodes
		off := b.result(*t).Score - b.query.Target
		t.miss = max(off, -off)
	}
	slices.SortStableFunc(trials, func(s, t trial) int { return cmp.Compare(s.miss, t.miss) })
}

// result returns a trial as the side that places its first stone sees it.
func (b *balancer) result(t trial) Result {
	if t.stones == nil {
		return Result{}
	}
	r := t.answer
	r.Move, r.Line, r.Nodes = t.stones[0], slices.Concat(t.stones, r.Line), b.nodes
	for range t.stones {
		r.Score, r.WinIn = -r.Score, -r.WinIn
		r.WinIn += cmp.Compare(r.WinIn, 0)
	}
	return r
}

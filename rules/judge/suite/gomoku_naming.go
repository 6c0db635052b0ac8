package suite

import (
	"fmt"
	"math/bits"
	"slices"

	"sanqi/rules/gomoku"
	"sanqi/rules/judge"
)

// This file explains an answer that is about the right four, and gives it wrongly.

// A naming is a stone as an answer gives it.
type naming struct {
	colour int
	at     spot
}

const (
	lastStone  = "judge.cause.last-stone"
	transposed = "judge.cause.transposed"
)

// misnamingSteps holds the ways to go wrong, in the order in which a program would.
var misnamingSteps = [...]struct {
	key   string
	apply func(n naming, direction spot) naming
}{
	{lastStone, func(n naming, d spot) naming { return naming{n.colour, n.at.step(d, 3)} }},
	{"judge.cause.from-zero", func(n naming, _ spot) naming { return naming{n.colour, spot{n.at.row - 1, n.at.col}} }},
	{"judge.cause.from-zero", func(n naming, _ spot) naming { return naming{n.colour, spot{n.at.row, n.at.col - 1}} }},
	{transposed, func(n naming, _ spot) naming { return naming{n.colour, spot{n.at.col, n.at.row}} }},
	{"judge.cause.colours", func(n naming, _ spot) naming { return naming{3 - n.colour, n.at} }},
}

// readAnswer reads one in the judge's exact form. "No" gives colour 0.
func readAnswer(answer string) (colour int, at spot) {
	_, _ = fmt.Sscanf(answer, "%d:%d,%d", &colour, &at.row, &at.col)
	return colour, spot{at.row - 1, at.col - 1}
}

// misnamings returns the keys of the fewest steps that turn the right answer into the one given, or nil.
func misnamings(r reply) []string {
	four := liveFour(&r.Gomoku)
	if four.Stone == gomoku.Empty || !r.isWrong() {
		return nil
	}
	var right, got naming
	right.colour, right.at = readAnswer(r.right)
	got.colour, got.at = readAnswer(r.got)
	d := directions[directionOf(four.Points[0], four.Points[1])]
	var best []string
	for set := uint(1); set < 1<<len(misnamingSteps); set++ {
		n, keys := right, []string(nil)
		for i, step := range misnamingSteps {
			if set>>i&1 != 0 {
				n, keys = step.apply(n, d), append(keys, step.key)
			}
		}
		if n == got && (best == nil || bits.OnesCount(set) < len(best)) {
			best = keys
		}
	}
	return slices.Compact(best)
}

// whyMisnamed is for a wrong answer to a plain four. One answer may fit by chance,
// so a second must be wrong in the same way: the first that was seen, or a new one.
func whyMisnamed(q *Inquiry, r, second reply) (causes []cause) {
	four, keys := liveFour(&r.Gomoku), misnamings(r)
	direction := directionOf(four.Points[0], four.Points[1])
	if keys != nil && (second.right == r.right || !slices.Equal(misnamings(second), keys)) {
		second = q.ask(judge.GomokuCase(fourAt(spot{11, 6}, directions[direction], openFour).board(sideOf(four.Stone))))
	}
	if keys == nil || !slices.Equal(misnamings(second), keys) {
		return []cause{{key: "cause.misread", shownBy: r.Case, covers: reply.isWrong}}
	}
	covers := func(other reply) bool {
		steps := misnamings(other)
		return steps != nil && !slices.ContainsFunc(steps, func(key string) bool { return !slices.Contains(keys, key) })
	}
	for _, key := range keys {
		if key == lastStone && onlyOnDiagonals(q, r) {
			if direction == downLeft && slices.Contains(keys, transposed) {
				continue // on a board that is read by columns, that end comes first
			}
			key = "judge.cause.diagonal-end"
		}
		causes = append(causes, cause{key: key, shownBy: r.Case, covers: covers})
	}
	return causes
}

// onlyOnDiagonals reports whether a four that was given by its last stone is a diagonal, and one in a row is not given so.
func onlyOnDiagonals(q *Inquiry, r reply) bool {
	four := liveFour(&r.Gomoku)
	if directionOf(four.Points[0], four.Points[1]) < downRight {
		return false
	}
	inRow := q.ask(gomokuLines.plain(across, sideOf(four.Stone)))
	return !slices.Contains(misnamings(inRow), lastStone)
}

package suite

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/judge"
)

// The directions, as indices in directions.
const (
	across = iota
	down
	downRight
	downLeft
)

var directionCauses = [...]string{
	across: "judge.cause.rows", down: "judge.cause.columns", downRight: "judge.cause.down-right", downLeft: "judge.cause.down-left",
}

const noLineFound = "cause.no-line-found"

// A lineSearch is a problem that asks for a line, as its programs are questioned about one that they miss.
type lineSearch struct {
	// plain returns a board with a line and as little else as there can be.
	plain func(direction int, side game.Side) judge.Case
	// missedSide returns whose line a program has not seen, if that is what is wrong with its answer.
	missedSide func(reply) (game.Side, bool)
	// sideCauses holds the key for a program that sees none of a side's lines.
	sideCauses [2]string
}

func (s lineSearch) isMissed(r reply) bool {
	_, missed := s.missedSide(r)
	return missed
}

// whyMissed looks for a direction or a side in which a plain line that was missed is found.
func (s lineSearch) whyMissed(q *Inquiry, direction int, side game.Side) cause {
	missed := q.ask(s.plain(direction, side))
	finds := func(direction int, side game.Side) bool { return !s.isMissed(q.ask(s.plain(direction, side))) }
	others := slices.Delete([]int{across, down, downRight, downLeft}, direction, direction+1)
	if !finds(others[0], side) && finds(direction, side.Other()) {
		covers := func(r reply) bool {
			whose, isMissed := s.missedSide(r)
			return isMissed && whose == side
		}
		return cause{key: s.sideCauses[side], shownBy: missed.Case, covers: covers}
	}
	if !slices.ContainsFunc(others, func(other int) bool { return finds(other, side) }) {
		return cause{key: noLineFound, shownBy: missed.Case, covers: s.isMissed}
	}
	if direction >= downRight && !finds(downRight, side) && !finds(downLeft, side) {
		return knownMistake("judge.cause.diagonals", missed)
	}
	return knownMistake(directionCauses[direction], missed)
}

// directionOf returns the direction of a line by two neighbours on it, in either order.
func directionOf(a, b game.Point) int {
	step := spot{spotOf(b).row - spotOf(a).row, b.Col - a.Col}
	return slices.IndexFunc(directions[:], func(d spot) bool { return d == step || d == spot{-step.row, -step.col} })
}

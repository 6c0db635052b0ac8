package solver

import (
	"iter"
	"math/bits"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

const squares = tomek.Size * tomek.Size

// A set holds squares, bit i standing for index i of a tomek.Board.
type set = uint16

// lines holds the winning lines.
var lines = func() (sets []set) {
	for _, line := range tomek.Lines() {
		var b tomek.Board
		for _, p := range line {
			b = b.With(p, tomek.X)
		}
		sets = append(sets, squaresOf(b, tomek.X))
	}
	return sets
}()

func squaresOf(b tomek.Board, c tomek.Cell) (s set) {
	for i, cell := range b {
		if cell == c {
			s |= 1 << i
		}
	}
	return s
}

// A position is an unwon board as the side to move sees it. The T is in
// neither set: it blocks nobody and needs no move.
type position struct{ theirs, mine, empty set }

func positionOf(s tomek.State) position {
	b := s.Board()
	return position{
		mine:   squaresOf(b, tomek.MarkOf(s.Turn())),
		theirs: squaresOf(b, tomek.MarkOf(s.Turn().Other())),
		empty:  squaresOf(b, tomek.Empty),
	}
}

func (p position) after(square set) position {
	return position{mine: p.theirs, theirs: p.mine | square, empty: p.empty &^ square}
}

func pointOf(square set) game.Point { return tomek.PointOf(bits.TrailingZeros16(square)) }

// A score is 0 for a draw. For a win it is one more than the number of squares
// left empty at the end, and for a loss minus that, so higher is better.
type score = int

const infinity = squares + 1

// certain is the weight of a line that lacks nothing. Each square that a line
// lacks halves its weight.
const certain = 1 << tomek.Size

// prospects sums the weights of the lines that a player can still complete, and
// returns the squares that complete one at once.
func prospects(blocked, empty set) (weight int, wins set) {
	for _, line := range lines {
		if line&blocked == 0 {
			lacking := bits.OnesCount16(line & empty)
			weight += certain >> lacking
			if lacking == 1 {
				wins |= line & empty
			}
		}
	}
	return weight, wins
}

// search returns the exact score of p if it lies between alpha and beta, and
// otherwise a bound on that side of them.
//
// What makes it fast without a table is the Erdős–Selfridge theorem: a player
// whose lines weigh less than certain with the opponent to move, or less than
// half that with the move, can be kept from ever completing one.
func (p position) search(alpha, beta score) score {
	left := bits.OnesCount16(p.empty)
	myWeight, myWins := prospects(p.theirs, p.empty)
	if myWins != 0 {
		return left
	}
	theirWeight, theirWins := prospects(p.mine, p.empty)
	if theirWins&(theirWins-1) != 0 {
		return -(left - 1)
	}
	// From here the earliest win takes three moves, the earliest loss four.
	least, most := -max(left-3, 0), max(left-2, 0)
	if theirWeight < certain {
		least = 0
	}
	if myWeight < certain/2 {
		most = 0
	}
	switch {
	case least >= beta, least == most:
		return least
	case most <= alpha:
		return most
	}
	alpha, beta = max(alpha, least), min(beta, most)
	if theirWins != 0 {
		return -p.after(theirWins).search(-beta, -alpha)
	}
	weights := p.weights()
	for untried := p.empty; untried != 0 && alpha < beta; {
		square := heaviest(untried, &weights)
		untried &^= square
		alpha = max(alpha, -p.after(square).search(-beta, -alpha))
	}
	return alpha
}

// weights gives each empty square the weight of both players' lines through it.
func (p position) weights() (weights [squares]uint8) {
	for _, line := range lines {
		if line&p.mine != 0 && line&p.theirs != 0 {
			continue
		}
		weight := uint8(certain >> bits.OnesCount16(line&p.empty))
		for rest := line & p.empty; rest != 0; rest &= rest - 1 {
			weights[bits.TrailingZeros16(rest)] += weight
		}
	}
	return weights
}

func heaviest(among set, weights *[squares]uint8) set {
	best := bits.TrailingZeros16(among)
	for rest := among; rest != 0; rest &= rest - 1 {
		if i := bits.TrailingZeros16(rest); weights[i] > weights[best] {
			best = i
		}
	}
	return 1 << best
}

// try is like search for the score of playing one square.
func (p position) try(square set, alpha, beta score) score {
	if _, wins := prospects(p.theirs, p.empty); wins&square != 0 {
		return bits.OnesCount16(p.empty)
	}
	return -p.after(square).search(-beta, -alpha)
}

// value puts an exact score of p into words.
func (p position) value(s score) Value {
	end := bits.OnesCount16(p.empty) + 1
	switch {
	case s > 0:
		return Value{Outcome: Win, Moves: end - s}
	case s < 0:
		return Value{Outcome: Loss, Moves: end + s}
	}
	return Value{}
}

// each yields the squares of s one by one, in reading order.
func each(s set) iter.Seq[set] {
	return func(yield func(set) bool) {
		for rest := s; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
		}
	}
}

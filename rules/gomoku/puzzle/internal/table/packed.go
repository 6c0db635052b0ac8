package table

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// The packed form is for the page's download, where it takes half as much as the
// text. It holds the number of rows in two bytes, then each of these fields for all
// the rows, then every point. A point is one byte: how far it lies beyond the point
// before, row by row and going round. Each colour's stones are sorted, so most steps
// are short, and compress well.
const (
	kindField = iota
	ruleField
	lengthField
	difficultyField
	trapField
	gameField // this and the next two count points
	solutionField
	threatField
	fields
)

const points = Size * Size

func number(p game.Point) int { return p.Row*Size + p.Col }

// eachPoint visits a row's points in the order in which they are packed: Black's
// stones, White's, the last move, the solution and the threat.
func (r *Row) eachPoint(visit func(*game.Point)) {
	last := len(r.Game) - 1
	for colour := range 2 {
		for i := colour; i < last; i += 2 {
			visit(&r.Game[i])
		}
	}
	for _, moves := range [][]game.Point{r.Game[last:], r.Solution, r.Threat} {
		for i := range moves {
			visit(&moves[i])
		}
	}
}

// sorted returns a game with the same stones and the same last move.
func sorted(moves []game.Point) []game.Point {
	moves = slices.Clone(moves)
	for i := range len(moves) - 1 {
		for j := i; j >= 2 && number(moves[j]) < number(moves[j-2]); j -= 2 {
			moves[j], moves[j-2] = moves[j-2], moves[j]
		}
	}
	return moves
}

// Pack returns the packed form of rows that Parse accepts. It loses the order of a
// game's moves, all but the last.
func Pack(rows []Row) []byte {
	n := len(rows)
	heads := make([]byte, n*fields)
	var steps []byte
	for i, r := range rows {
		values := [fields]int{r.Kind, int(r.Rule), r.Length, r.Difficulty, 0, len(r.Game), len(r.Solution), len(r.Threat)}
		if r.Trap {
			values[trapField] = 1
		}
		for field, value := range values {
			heads[field*n+i] = byte(value)
		}
		r.Game = sorted(r.Game)
		at := 0
		r.eachPoint(func(p *game.Point) {
			steps, at = append(steps, byte((number(*p)-at+points)%points)), number(*p)
		})
	}
	return slices.Concat([]byte{byte(n >> 8), byte(n)}, heads, steps)
}

// Unpack reads what Pack writes. It trusts its input, which is embedded.
func Unpack(packed string) []Row {
	rows := make([]Row, int(packed[0])<<8|int(packed[1]))
	heads, steps := packed[2:], packed[2+len(rows)*fields:]
	for i := range rows {
		value := func(field int) int { return int(heads[field*len(rows)+i]) }
		rows[i] = Row{
			Kind: value(kindField), Rule: gomoku.Rule(value(ruleField)), Length: value(lengthField), Difficulty: value(difficultyField), Trap: value(trapField) == 1,
			Game: make([]game.Point, value(gameField)), Solution: make([]game.Point, value(solutionField)), Threat: make([]game.Point, value(threatField)),
		}
		at := 0
		rows[i].eachPoint(func(p *game.Point) {
			at, steps = (at+int(steps[0]))%points, steps[1:]
			*p = game.Point{Col: at % Size, Row: at / Size}
		})
	}
	return rows
}

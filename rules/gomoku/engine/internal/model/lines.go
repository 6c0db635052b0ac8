package model

import "sanqi/rules/game"

// A window is the four points on either side of a move, along one line. Each
// half holds stones and empty points up to the edge, in one of halfClasses ways.
const (
	halfClasses = 1 + 3 + 9 + 27 + 81
	Windows     = halfClasses * (halfClasses + 1) / 2 // a window and its mirror image count as one
)

// halves gives the class of four points as field.Line holds them, by the side
// to move and by whether they lie before or after the move.
var halves = func() (t [2][2][256]uint8) {
	for i := range 4 * 256 {
		turn, after, points := i>>9, i>>8&1, i&255
		class, weight := 0, 1
		for step := range 4 {
			content := points >> (2 * [2]int{3 - step, step}[after]) & 3
			if content == 3 {
				break
			}
			class += weight * [2][3]int{{1, 2, 3}, {1, 3, 2}}[turn][content]
			weight *= 3
		}
		t[turn][after][points] = uint8(class)
	}
	return t
}()

func windowOf(a, b int) int { return max(a, b)*(max(a, b)+1)/2 + min(a, b) }

// Window returns the number of the window that the side to move sees in a field.Line.
func Window(line uint64, turn game.Side) int {
	return windowOf(int(halves[turn][0][uint8(line>>2)]), int(halves[turn][1][uint8(line>>12)]))
}

// A lineTable holds the rank of a window by the classes of its two halves.
type lineTable [128 * 128]int16

func (t *lineTable) fill(ranks *[Windows]int16) {
	for a := range halfClasses {
		for b := range halfClasses {
			t[a<<7|b] = ranks[windowOf(a, b)]
		}
	}
}

// Refine adds to the ranks that Rank gave what the exact stones in each move's
// lines say, and returns the best move. That costs more than Rank itself, so a
// search refines only the likely moves.
func (e *Evaluator) Refine(moves []Move, threatened bool) (best Move) {
	f, tables := e.field, &e.model.lines[contextOf(threatened)]
	half, top := &halves[f.Turn&1], int64(-1<<30)
	rank := func(t *lineTable, line uint64) int64 {
		return int64(t[(uint64(half[0][line>>2&255])<<7|uint64(half[1][line>>12&255]))%(128*128)])
	}
	for i, m := range moves {
		c := m.Cell()
		gain := rank(&tables[0], f.Line(c, 0)) + rank(&tables[0], f.Line(c, 1)) + rank(&tables[1], f.Line(c, 2)) + rank(&tables[1], f.Line(c, 3))
		refined := int64(m) + gain<<9
		moves[i], top = Move(refined), max(top, refined)
	}
	return Move(top)
}

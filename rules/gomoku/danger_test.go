package gomoku_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// judgeBoard returns a 19×19 board with stones on the named points.
func judgeBoard(black, white string) *gomoku.Board {
	b := gomoku.NewBoard(gomoku.JudgeSize)
	for stone, names := range map[gomoku.Stone]string{gomoku.Black: black, gomoku.White: white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := game.ParsePoint(name)
			b.Set(p, stone)
		}
	}
	return &b
}

func ExampleBoard_Danger() {
	danger := judgeBoard("l11", "h11 i11 j11 k11").Danger()
	fmt.Println(danger, danger.Fours[0].Points, danger.Fours[0].Ends)
	// Output: 1:9,8 [h11 i11 j11 k11] [g11]
}

// judgePoint returns the point in a row and a column counted from 1 at the top left.
func judgePoint(row, col int) game.Point {
	return game.Point{Col: col - 1, Row: gomoku.JudgeSize - row}
}

func TestEveryPlacementOfAFourAndItsEnds(t *testing.T) {
	placements := 0
	for row := 1; row <= gomoku.JudgeSize; row++ {
		for col := 1; col <= gomoku.JudgeSize; col++ {
			for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
				at := func(i int) game.Point { return judgePoint(row+i*step[0], col+i*step[1]) }
				for blocked := range 4 {
					white := checkPlacement(t, gomoku.White, at, blocked, fmt.Sprintf("1:%d,%d", row, col))
					black := checkPlacement(t, gomoku.Black, at, blocked, fmt.Sprintf("2:%d,%d", row, col))
					if white && black {
						placements++
					}
				}
			}
		}
	}
	if placements != 4084 {
		t.Errorf("tried %d placements, want 4084", placements)
	}
}

// checkPlacement puts a four on at(0) to at(3), and an enemy stone on each end
// that has its bit in blocked. It reports whether all that fits on the board.
func checkPlacement(t *testing.T, stone gomoku.Stone, at func(int) game.Point, blocked int, answer string) bool {
	t.Helper()
	b := gomoku.NewBoard(gomoku.JudgeSize)
	if !b.Contains(at(3)) {
		return false
	}
	for i := range 4 {
		b.Set(at(i), stone)
	}
	var open []game.Point
	for bit, end := range []game.Point{at(-1), at(4)} {
		switch block := blocked>>bit&1 == 1; {
		case block && !b.Contains(end):
			return false
		case block:
			b.Set(end, gomoku.StoneOf(stone.Side().Other()))
		case b.Contains(end):
			open = append(open, end)
		}
	}
	if open == nil {
		answer = "No"
	}
	danger := b.Danger()
	if danger.String() != answer || open != nil && (len(danger.Fours) != 1 || !slices.Equal(danger.Fours[0].Ends, open)) {
		t.Fatalf("%s: got %s %v, want %s open at %v", &b, danger, danger.Fours, answer, open)
	}
	return true
}

func TestDanger(t *testing.T) {
	for _, c := range []struct {
		name, black, white, answer string
		fours                      int
		warning                    string
	}{
		{"a gap", "a1 b1 d1 e1", "", "No", 0, "<nil>"},
		{"reading order", "a5 b5 c5 d5", "s9 s8 s7 s6", "1:11,19", 2, "<nil>"},
		{"a dead four first", "a19 b19 c19 d19 c3 d3 e3 f3", "e19", "2:17,3", 1, "<nil>"},
		{"rows do not wrap", "r10 s10 a9 b9", "", "No", 0, "<nil>"},
		{"a five", "c3 d3 e3 f3 g3", "", "2:17,3", 2, "gomoku.has-five 17,3 17,7"},
		{"a five open only at its far end", "c3 d3 e3 f3 g3", "b3", "2:17,4", 1, "gomoku.has-five 17,3 17,7"},
		{"a closed five", "a3 b3 c3 d3 e3", "f3", "No", 0, "gomoku.has-five 17,1 17,5"},
	} {
		d := judgeBoard(c.black, c.white).Danger()
		if d.String() != c.answer || len(d.Fours) != c.fours || fmt.Sprint(d.Warning()) != c.warning {
			t.Errorf("%s: got %s with %d fours and warning %v", c.name, d, len(d.Fours), d.Warning())
		}
	}
}

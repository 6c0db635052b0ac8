package gomoku_test

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

var solver = judgetest.Solver{
	Game:     judge.Gomoku,
	Solve:    solve,
	Mistakes: "edge diagonal-end last-stone blocked colours from-zero transposed later-four gap one-end",
}

func TestTwentyCasesCatchEachMistake(t *testing.T) { solver.CheckCaught(t) }
func TestEachMistakeIsNamed(t *testing.T)          { solver.CheckNamed(t) }

func solve(cells, mistake string) string {
	at := func(row, col int) byte {
		if min(row, col) >= 0 && max(row, col) < 19 {
			return cells[19*row+col]
		}
		return map[bool]byte{true: '0'}[mistake == "edge"]
	}
	answer := "No"
	for i := range cells {
		for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			row, col, stone, line := i/19, i%19, cells[i], ""
			for n := -1; n < 5 && stone != '0'; n++ {
				line += string(at(row+n*d[0], col+n*d[1]))
			}
			if stone == '0' || !isFour(line, mistake) {
				continue
			}
			switch {
			case mistake == "last-stone", mistake == "diagonal-end" && d[1] < 0:
				row, col = row+3*d[0], col+3*d[1]
			case mistake == "from-zero":
				row, col = row-1, col-1
			case mistake == "transposed":
				row, col = col, row
			case mistake == "colours":
				stone = '1' + '2' - stone
			}
			if answer == "No" || mistake == "later-four" {
				answer = fmt.Sprintf("%c:%d,%d", stone, row+1, col+1)
			}
		}
	}
	return answer
}

// isFour judges six points, of which the second is a stone.
func isFour(line, mistake string) bool {
	stone, ends := line[1:2], strings.Count(line[:1]+line[5:], "0")
	if strings.Count(line[1:5], stone) == 4 {
		return ends == 2 || ends == 1 && mistake != "one-end" || mistake == "blocked"
	}
	return mistake == "gap" && strings.Count(line[1:], stone) == 4 && strings.Contains(line[2:5], "0")
}

// Package statement is a second, strict reading of the three problems, for
// tests. It shares no code with the rules, the readers or the generators.
package statement

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Solve returns the output for an input of "tomek", "gomoku" or "junqi", or
// says which of the statement's promises the input breaks.
func Solve(problem, input string) (string, error) {
	return map[string]func(string) (string, error){"tomek": tomek, "gomoku": gomoku, "junqi": junqi}[problem](input)
}

var (
	tomekShape  = regexp.MustCompile(`^[1-9]\d*\n(([XOT.]{4}\n){4}\n)*([XOT.]{4}\n){4}\n?$`)
	gomokuShape = regexp.MustCompile(`^(([012] ){18}[012]\n){19}$`)
	junqiShape  = regexp.MustCompile(`^([1-9MBF] [1-9MBF]\n)+$`)
)

func tomek(input string) (string, error) {
	words := strings.Fields(input)
	if !tomekShape.MatchString(input) || words[0] != strconv.Itoa(len(words)/4) || len(words)/4 > 1000 {
		return "", errors.New("not a count of at most 1,000 and as many boards")
	}
	var out strings.Builder
	for n := 1; 4*n < len(words); n++ {
		cells := strings.Join(words[4*n-3:4*n+1], "")
		if !playable(cells) {
			return "", fmt.Errorf("play cannot reach case %d", n)
		}
		answer := "Draw"
		switch {
		case holdsLine(cells, 'X'):
			answer = "X won"
		case holdsLine(cells, 'O'):
			answer = "O won"
		case strings.Contains(cells, "."):
			answer = "Game has not completed"
		}
		fmt.Fprintf(&out, "Case #%d: %s\n", n, answer)
	}
	return out.String(), nil
}

func holdsLine(cells string, mark byte) bool {
	for _, line := range [][2]int{{0, 1}, {4, 1}, {8, 1}, {12, 1}, {0, 4}, {1, 4}, {2, 4}, {3, 4}, {0, 5}, {3, 3}} {
		n := 0
		for n < 4 && (cells[line[0]+n*line[1]] == mark || cells[line[0]+n*line[1]] == 'T') {
			n++
		}
		if n == 4 {
			return true
		}
	}
	return false
}

// playable reports whether the counts fit, and the last mark can be taken back
// to leave a board on which nobody has won.
func playable(cells string) bool {
	lead := strings.Count(cells, "X") - strings.Count(cells, "O")
	if lead < 0 || lead > 1 || strings.Count(cells, "T") > 1 {
		return false
	}
	for i := range cells {
		if before := cells[:i] + "." + cells[i+1:]; cells[i] == "OX"[lead] && !holdsLine(before, 'X') && !holdsLine(before, 'O') {
			return true
		}
	}
	return !strings.Contains(cells, "X")
}

func gomoku(input string) (string, error) {
	fours, err := LiveFours(input)
	if len(fours) > 1 {
		err = fmt.Errorf("several fours have an empty end: %v", fours)
	}
	return append(fours, "No")[0] + "\n", err
}

// LiveFours returns each four with an empty end on a Gomoku board, written as an
// answer. It fails if the text is not one board, or if there is a five.
func LiveFours(input string) (fours []string, err error) {
	if !gomokuShape.MatchString(input) {
		return nil, errors.New("not 19 rows of 19 numbers")
	}
	for i := range 19 * 19 {
		for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			line := []byte("######")
			for n := range line {
				if row, column := i/19+(n-1)*d[0], i%19+(n-1)*d[1]; min(row, column) >= 0 && max(row, column) < 19 {
					line[n] = input[2*(19*row+column)]
				}
			}
			switch stones := string(line[1:5]); {
			case stones != "1111" && stones != "2222":
			case line[5] == line[1]:
				return nil, errors.New("five in a row")
			case line[0] == '0' || line[5] == '0':
				fours = append(fours, fmt.Sprintf("%c:%d,%d", line[1], i/19+1, i%19+1))
			}
		}
	}
	return fours, nil
}

func junqi(input string) (string, error) {
	if !junqiShape.MatchString(input) {
		return "", errors.New("not a pair on each line")
	}
	var out strings.Builder
	for line := range strings.Lines(input) {
		switch a, d := line[0], line[2]; {
		case a == 'M' || a == 'F':
			out.WriteString("Error\n")
		case d == 'F':
			out.WriteString("Bingo\n")
		case a == 'B' || d == 'B' || a == d:
			out.WriteString("0\n")
		case d == 'M' && a == '9', d != 'M' && a < d:
			out.WriteString("1\n")
		default:
			out.WriteString("-1\n")
		}
	}
	return out.String(), nil
}

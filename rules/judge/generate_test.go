package judge

import (
	"fmt"
	"strings"
	"testing"
)

func generated(t interface{ Fatal(...any) }, game Game, n int, seed int64) string {
	text, err := Generate(game, n, seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestGeneratedInputIsValidAndSeeded(t *testing.T) {
	for _, game := range games {
		text := generated(t, game, 500, 7)
		b := Read(game, text, nil)
		if b.Len() != 500 || len(b.Notes()) > 0 {
			t.Errorf("%s: %d cases, %s", game, b.Len(), notes(b))
		}
		if text != generated(t, game, 500, 7) || text == generated(t, game, 500, 8) {
			t.Errorf("%s does not follow its seed", game)
		}
		if !strings.HasPrefix(outputOf(b), outputOf(Read(game, generated(t, game, 31, 7), nil))) {
			t.Errorf("%s: a longer input does not begin with the shorter", game)
		}
		if len(text)*MaxCases(game)/500 > MaxInput {
			t.Errorf("%s: the most cases would not fit", game)
		}
		for _, n := range []int{-1, 0, MaxCases(game) + 1} {
			if _, err := Generate(game, n, 1, nil); err == nil {
				t.Errorf("%s: %d cases were made", game, n)
			}
		}
	}
}

func TestALongJunqiInputHasEveryPair(t *testing.T) {
	pairs := map[string]bool{}
	for line := range strings.Lines(generated(t, Junqi, 420, 1)) {
		pairs[line] = true
	}
	if len(pairs) != 144 {
		t.Errorf("%d pairs", len(pairs))
	}
}

// The solvers are written apart from the rules, as a student would write them.
// Each makes the mistake that is named, and none for "".
var solvers = map[Game]struct {
	solve    func(text, mistake string) string
	mistakes string
}{
	Tomek:  {solveTomek, "diagonal-t t down-left down-right diagonals columns rows full-board early-draw no-draw winners"},
	Gomoku: {solveGomoku, "edge diagonal-end last-stone blocked colours from-zero transposed later-four gap one-end"},
	Junqi:  {solveJunqi, "bomb-flag flag immobile bomb engineer mine equals ranks"},
}

func checkSolver(b *Batch, mistake string) *Report {
	var out []byte
	for i := range b.Len() {
		prefix := strings.TrimSuffix(b.Output(i, i+1), b.Answer(i)+"\n")
		out = append(out, prefix+solvers[b.game].solve(squeeze(b.Case(i).String()), mistake)+"\n"...)
	}
	return b.Check(string(out), nil)
}

func TestTwentyCasesCatchEachMistake(t *testing.T) {
	for game, solver := range solvers {
		for seed := range int64(30) {
			b := Read(game, generated(t, game, 20, seed), nil)
			if r := checkSolver(b, ""); r.Len() > 0 {
				t.Errorf("%s, seed %d: a right solver fails: %s", game, seed, differences(r))
			}
			for mistake := range strings.FieldsSeq(solver.mistakes) {
				if checkSolver(b, mistake).Count(Wrong) == 0 {
					t.Errorf("%s, seed %d: %s is not caught", game, seed, mistake)
				}
			}
		}
	}
}

func TestEachMistakeIsNamed(t *testing.T) {
	for game, solver := range solvers {
		b := Read(game, generated(t, game, 100, 1), nil)
		for mistake := range strings.FieldsSeq(solver.mistakes) {
			r := checkSolver(b, mistake)
			if causes := r.Causes(); len(causes) != 1 || causes[0].Message.Code != "judge.cause."+mistake || causes[0].Count != r.Len() {
				t.Errorf("%s: %s in %d cases is put down to %+v", game, mistake, r.Len(), causes)
			}
		}
	}
}

func solveTomek(cells, mistake string) string {
	full := !strings.Contains(cells, ".")
	if full && mistake == "full-board" {
		return "Draw"
	}
	for _, line := range []struct {
		name        string
		start, step int
	}{
		{"rows", 0, 1}, {"rows", 4, 1}, {"rows", 8, 1}, {"rows", 12, 1},
		{"columns", 0, 4}, {"columns", 1, 4}, {"columns", 2, 4}, {"columns", 3, 4},
		{"down-right", 0, 5}, {"down-left", 3, 3},
	} {
		diagonal := strings.HasPrefix(line.name, "down")
		count := map[byte]int{}
		for i := range 4 {
			count[cells[line.start+i*line.step]]++
		}
		if mistake == "t" || mistake == "diagonal-t" && diagonal {
			count['T'] = 0
		}
		switch xWins := count['X']+count['T'] == 4; {
		case mistake == line.name || mistake == "diagonals" && diagonal || !xWins && count['O']+count['T'] < 4:
		case xWins != (mistake == "winners"):
			return "X won"
		default:
			return "O won"
		}
	}
	if full && mistake != "no-draw" || mistake == "early-draw" {
		return "Draw"
	}
	return "Game has not completed"
}

func solveGomoku(cells, mistake string) string {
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
		return ends > oneIf(mistake == "one-end") || mistake == "blocked"
	}
	return mistake == "gap" && strings.Count(line[1:], stone) == 4 && strings.Contains(line[2:5], "0")
}

func solveJunqi(pair, mistake string) string {
	attacker, defender := pair[0], pair[1]
	switch {
	case (attacker == 'M' || attacker == 'F') && mistake != "immobile":
		return "Error"
	case defender == 'F' && mistake != "flag" && (attacker != 'B' || mistake != "bomb-flag"):
		return "Bingo"
	case (attacker == 'B' || defender == 'B') && mistake != "bomb":
		return "0"
	case defender == 'M' && (attacker == '9' && mistake != "engineer" || mistake == "mine"):
		return "1"
	case defender == 'M':
		return "-1"
	case attacker == defender && mistake != "equals":
		return "0"
	case (attacker < defender) != (mistake == "ranks"):
		return "1"
	}
	return "-1"
}

package tomek_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"sanqi/rules/tomek"
)

func ExampleBoard_Judge() {
	b, _ := tomek.ParseBoard("XXXT/..../OO../....")
	v, _ := b.Judge()
	fmt.Println(v.Status, v.Lines)
	// Output: X won [[a4 b4 c4 d4]]
}

// plainJudge is a second implementation, on strings, that shares nothing with the first.
func plainJudge(position string) string {
	rows := strings.Split(position, "/")
	lines := append([]string{"", "", "", "", "", ""}, rows...)
	for i, row := range rows {
		for j := range row {
			lines[j] += row[j : j+1]
		}
		lines[4] += row[i : i+1]
		lines[5] += row[3-i : 4-i]
	}
	var x, o bool
	for _, line := range lines {
		x = x || strings.ReplaceAll(line, "T", "X") == "XXXX"
		o = o || strings.ReplaceAll(line, "T", "O") == "OOOO"
	}
	switch {
	case x && o, strings.Count(position, "T") > 1:
		return "error"
	case x:
		return "X won"
	case o:
		return "O won"
	case strings.Contains(position, "."):
		return "Game has not completed"
	}
	return "Draw"
}

func checkAgainstPlainJudge(t *testing.T, b tomek.Board) {
	t.Helper()
	v, err := b.Judge()
	got := v.Status.String()
	if err != nil {
		got = "error"
	}
	if want := plainJudge(b.String()); got != want {
		t.Fatalf("%s: got %s, want %s", b, got, want)
	}
	for _, line := range v.Lines {
		for _, p := range line {
			if c := b.At(p); c != tomek.T && c.String()+" won" != got {
				t.Fatalf("%s: %s is not in a winning line", b, p)
			}
		}
	}
}

// A player's win depends only on which squares count for that player, so
// these boards cover every way to have a line or not: each set of squares for
// each player, against an empty or an opposing rest, with and without a T.
func TestEverySetOfSquares(t *testing.T) {
	step := 1
	if testing.Short() {
		step = 7
	}
	for set := 0; set < 1<<16; set += step {
		for _, cells := range [][2]tomek.Cell{{tomek.Empty, tomek.X}, {tomek.Empty, tomek.O}, {tomek.O, tomek.X}} {
			var b tomek.Board
			for i := range b {
				b[i] = cells[set>>i&1]
			}
			checkAgainstPlainJudge(t, b)
			b[set%17%16] = tomek.T
			checkAgainstPlainJudge(t, b)
		}
	}
}

func TestRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		var b tomek.Board
		for i := range b {
			b[i] = tomek.Cell(random.IntN(3))
		}
		for range random.IntN(3) {
			b[random.IntN(len(b))] = tomek.T
		}
		checkAgainstPlainJudge(t, b)
	}
}

func TestWarning(t *testing.T) {
	for position, want := range map[string]string{
		"..../..../..../....": "<nil>",
		"XXXT/..../OO../....": "<nil>",
		"XXXT/XOO./XO.O/XO..": "<nil>", // the corner makes both lines at once
		"XX../..../..../....": "tomek.counts 2 0",
		"O.../..../..../....": "tomek.counts 0 1",
		"XXXT/OOO./..../....": "tomek.moved-after-win O X",
		"OOOT/XX../XX../....": "tomek.moved-after-win X O",
		"TXXX/XOO./XO.O/XO..": "tomek.won-twice",
	} {
		b, err := tomek.ParseBoard(position)
		if err != nil {
			t.Fatal(err)
		}
		v, err := b.Judge()
		if got := fmt.Sprint(b.Warning(v)); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", position, got, err, want)
		}
	}
}

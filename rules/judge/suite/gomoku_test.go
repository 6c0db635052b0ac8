package suite

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/rules/judge"
)

// A look is a faulty solver's view of one four: where it starts, its direction and its colour.
type look struct {
	cells            string
	row, col, dr, dc int
	stone            byte
}

// at returns the digit n steps along, or # off the board.
func (l look) at(n int) byte { return l.cell(l.row+n*l.dr, l.col+n*l.dc) }

func (l look) cell(row, col int) byte {
	if min(row, col) < 0 || max(row, col) > 18 {
		return '#'
	}
	return l.cells[2*(19*row+col)]
}

// flat reads as C does an int a[19][19] with no test of the column, and torus as Python does a negative index.
func (l look) flat(n int) byte {
	i := 19*(l.row+n*l.dr) + l.col + n*l.dc
	return l.cell(i/19, i%19)
}
func (l look) torus(n int) byte { return l.cell((l.row+n*l.dr+19)%19, (l.col+n*l.dc+19)%19) }

func (l look) four() bool {
	return l.at(1) == l.stone && l.at(2) == l.stone && l.at(3) == l.stone
}
func (l look) open() bool { return l.at(-1) == '0' || l.at(4) == '0' }
func (l look) live() bool { return l.four() && l.open() }

// touches reports whether a point n steps along lies on a row, or with across on a column.
func (l look) touches(n, line int, across bool) bool {
	return !across && l.row+n*l.dr == line || across && l.col+n*l.dc == line
}

// solveGomoku reports the first four that is accepted. With stop it gives up at the first one, live or dead.
func solveGomoku(input string, accept, stop func(look) bool) string {
	for i := range 19 * 19 {
		for _, d := range directions {
			switch l := (look{input, i / 19, i % 19, d.row, d.col, input[2*i]}); {
			case l.stone == '0':
			case accept(l):
				return fmt.Sprintf("%c:%d,%d\n", l.stone, l.row+1, l.col+1)
			case stop != nil && stop(l):
				return "No\n"
			}
		}
	}
	return "No\n"
}

func gomokuFaults() map[string]func(look) bool {
	same := func(l look, read func(int) byte) bool {
		return read(1) == l.stone && read(2) == l.stone && read(3) == l.stone
	}
	faults := map[string]func(look) bool{
		"never":             func(look) bool { return false },
		"dead too":          look.four,
		"both ends":         func(l look) bool { return l.four() && l.at(-1) == '0' && l.at(4) == '0' },
		"exactly one end":   func(l look) bool { return l.four() && (l.at(-1) == '0') != (l.at(4) == '0') },
		"first end only":    func(l look) bool { return l.four() && l.at(-1) == '0' },
		"last end only":     func(l look) bool { return l.four() && l.at(4) == '0' },
		"edge before empty": func(l look) bool { return l.live() || l.four() && l.at(-1) == '#' },
		"edge after empty":  func(l look) bool { return l.live() || l.four() && l.at(4) == '#' },
		"needs room before": func(l look) bool { return l.live() && l.at(-1) != '#' },
		"needs room after":  func(l look) bool { return l.live() && l.at(4) != '#' },
		"end too far":       func(l look) bool { return l.four() && (l.at(-1) == '0' || l.at(5) == '0') },
		"end too early":     func(l look) bool { return l.four() && (l.at(-2) == '0' || l.at(4) == '0') },
		"end beside":        func(l look) bool { return l.live() || l.four() && l.cell(l.row+l.dc, l.col-l.dr) == '0' },
		"ends by torus":     func(l look) bool { return l.four() && (l.torus(-1) == '0' || l.torus(4) == '0') },
		"stones by torus":   func(l look) bool { return same(l, l.torus) && l.open() },
		"three":             func(l look) bool { return l.at(1) == l.stone && l.at(2) == l.stone && l.open() },
		"three at the edge": func(l look) bool {
			return l.live() || l.at(-1) == '0' && l.at(1) == l.stone && l.at(2) == l.stone && l.at(3) == '#'
		},
		"any stones": func(l look) bool { return l.at(1) > '0' && l.at(2) > '0' && l.at(3) > '0' && l.open() },
		"own stone beyond an end": func(l look) bool {
			return l.live() && l.at(-2) != l.stone && l.at(5) != l.stone
		},
	}
	for gap := 1; gap < 4; gap++ {
		faults[fmt.Sprint("skips stone ", gap)] = func(l look) bool {
			return l.open() && same(l, func(n int) byte { return map[bool]byte{true: l.stone, false: l.at(n)}[n == gap] })
		}
		faults[fmt.Sprint("gap at ", gap)] = func(l look) bool {
			return l.live() || l.at(gap) == '0' && same(l, func(n int) byte { return l.at(n + min(1, n/gap)) })
		}
	}
	return faults
}

// faultsAlong adds the faults that depend on the direction and on the edges.
func faultsAlong(d spot) map[string]func(look) bool {
	faults := gomokuFaults()
	if d.col != 0 {
		faults["flat ends"] = func(l look) bool { return l.four() && (l.flat(-1) == '0' || l.flat(4) == '0') }
		faults["flat stones"] = func(l look) bool {
			return l.flat(1) == l.stone && l.flat(2) == l.stone && l.flat(3) == l.stone && l.open()
		}
	}
	for _, across := range []bool{false, true} {
		for _, line := range []int{0, 1, 17, 18} {
			name := fmt.Sprint(" on line ", line, across)
			faults["blind"+name] = func(l look) bool { return l.live() && !l.touches(0, line, across) && !l.touches(3, line, across) }
			faults["no end"+name] = func(l look) bool {
				return l.four() && (l.at(-1) == '0' && !l.touches(-1, line, across) || l.at(4) == '0' && !l.touches(4, line, across))
			}
		}
	}
	return faults
}

// faultyGomokuSolvers tries each fault alone in each direction and for each colour, as it is when
// one of eight copies of a loop has it. With everywhere, one loop serves them all, and has it.
func faultyGomokuSolvers(everywhere bool) map[string]func(input string) string {
	solvers := map[string]func(string) string{}
	for _, d := range directions {
		for _, stone := range []byte("12") {
			where := fmt.Sprintf(", for %c along %v", stone, d)
			if everywhere {
				where = ""
			}
			for name, fault := range faultsAlong(d) {
				accept := func(l look) bool {
					if everywhere || l.dr == d.row && l.dc == d.col && l.stone == stone {
						return fault(l)
					}
					return l.live()
				}
				solvers[name+where] = func(input string) string { return solveGomoku(input, accept, nil) }
			}
		}
		if !everywhere {
			stop := func(l look) bool { return l.dr == d.row && l.dc == d.col && l.four() }
			solvers[fmt.Sprint("stops at a dead four along ", d)] = func(input string) string { return solveGomoku(input, look.live, stop) }
		}
	}
	return solvers
}

func TestEveryFaultyGomokuSolverFails(t *testing.T) {
	all, solvers := fixedExamples(judge.Gomoku), faultyGomokuSolvers(false)
	if fails(all, func(input string) string { return solveGomoku(input, look.live, nil) }) {
		t.Fatal("the right solver fails")
	}
	for name, solve := range solvers {
		if !fails(all, solve) {
			t.Errorf("%s passes", name)
		}
	}
	t.Log(len(solvers), "faulty solvers")
}

func TestTheQuizCatchesFaultyGomokuSolvers(t *testing.T) {
	for everywhere, least := range map[bool]int{true: 39, false: 196} {
		caught, solvers := 0, faultyGomokuSolvers(everywhere)
		for _, solve := range solvers {
			quiz, _ := takeQuiz(judge.Gomoku, solve)
			if quiz.Findings != nil {
				caught++
			}
		}
		t.Logf("%d of %d; the fault is in every direction and colour: %v", caught, len(solvers), everywhere)
		if caught < least {
			t.Errorf("want at least %d", least)
		}
	}
}

func TestEveryLineOfTheBoardHasALiveFour(t *testing.T) {
	lines := map[[2]spot]bool{}
	for _, e := range fixedExamples(judge.Gomoku) {
		if four := liveFour(&read(judge.Gomoku, e.input)[0].Gomoku); four.Ends != nil {
			first, second := spotOf(four.Points[0]), spotOf(four.Points[1])
			d := spot{second.row - first.row, second.col - first.col}
			lines[[2]spot{first.first(d), d}] = true
		}
	}
	if want := 2*19 + 2*29; len(lines) != want { // a diagonal needs five points
		t.Errorf("%d lines of %d", len(lines), want)
	}
}

func TestDrawingMarksTheFourAndItsEnd(t *testing.T) {
	picture := drawGomoku(judge.GomokuCase(fourAt(spot{1, 0}, directions[0], openAfter).board(sides[0]))).String()
	if lines := strings.Split(picture, "\n"); !strings.HasPrefix(lines[0], "    1  2  3 ") || !strings.HasPrefix(lines[2], " 2 [2][2][2][2](.) . ") {
		t.Errorf("got\n%s", picture)
	}
}

func TestTheNearMissesMakeNoFourTogether(t *testing.T) {
	for direction := range directions {
		c := allNearMisses(direction, sides[0])
		if danger := c.Gomoku.Danger(); danger.Five != nil || danger.Fours != nil {
			t.Errorf("got\n%s", c.String())
		}
	}
}

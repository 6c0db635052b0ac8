package solver

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

// An audit plays every reply against every move that a level might choose. It
// judges by the lines alone, never by the solver's values.
type audit struct {
	level Level
	safe  map[uint64]bool // by class, with the level to move
}

// symmetries holds the 32 ways to move the squares that map lines to lines,
// each as the images of the low and of the high byte of a set.
var symmetries = func() (all [32][2][256]set) {
	orders := [...][4]int{{0, 1, 2, 3}, {3, 2, 1, 0}, {0, 2, 1, 3}, {3, 1, 2, 0}, {1, 0, 3, 2}, {2, 3, 0, 1}, {1, 3, 0, 2}, {2, 0, 3, 1}}
	for k := range all {
		for i := range squares {
			row, col := orders[k/4][i/4], orders[k/4][i%4]
			if k&1 != 0 {
				col = 3 - col
			}
			if k&2 != 0 {
				row, col = col, row
			}
			for b := range 256 {
				all[k][i/8][b] |= set(b>>(i%8)&1) << (4*row + col)
			}
		}
	}
	return all
}()

func image(k int, s set) set { return symmetries[k][0][s&255] | symmetries[k][1][s>>8] }

// class returns a number that p shares with just its images.
func class(p position) uint64 {
	least := ^uint64(0)
	for k := range symmetries {
		least = min(least, uint64(image(k, p.mine))<<32|uint64(image(k, p.theirs))<<16|uint64(image(k, p.empty)))
	}
	return least
}

func TestSymmetriesKeepLinesAndChoices(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for k := range symmetries {
		for _, line := range lines {
			if !slices.Contains(lines, image(k, line)) {
				t.Fatalf("symmetry %d breaks a line", k)
			}
		}
		for marks := range 10 {
			s := randomState(random, marks)
			p := positionOf(s)
			moved := position{mine: image(k, p.mine), theirs: image(k, p.theirs), empty: image(k, p.empty)}
			if !s.Result().Over && moved.choices(Perfect) != image(k, p.choices(Perfect)) {
				t.Fatalf("symmetry %d changes the choices in %s", k, s)
			}
		}
	}
}

func (a audit) canLose(p position) bool {
	inReach := func(line set) bool {
		return line&p.mine == 0 && bits.OnesCount16(line&p.empty) <= bits.OnesCount16(p.empty)/2
	}
	if !slices.ContainsFunc(lines, inReach) || a.safe[class(p)] {
		return false
	}
	for square := range each(p.choices(a.level)) {
		if next := p.after(square); !justWon(next) && a.canBeBeaten(next) {
			return true
		}
	}
	a.safe[class(p)] = true
	return false
}

// canBeBeaten is like canLose with the level's opponent to move.
func (a audit) canBeBeaten(p position) bool {
	for square := range each(p.empty) {
		if next := p.after(square); justWon(next) || a.canLose(next) {
			return true
		}
	}
	return false
}

func justWon(p position) bool {
	return slices.ContainsFunc(lines, func(line set) bool { return line&(p.mine|p.empty) == 0 })
}

func TestOnlyThePerfectLevelNeverLoses(t *testing.T) {
	from := starts()
	if testing.Short() {
		from = []tomek.State{stateOf(t, "T.../..X./.O../....")} // a draw, with far fewer games to try
	}
	for level := Easy; level <= Perfect; level++ {
		a, lost := audit{level: level, safe: map[uint64]bool{}}, false
		for _, s := range from {
			lost = lost || a.canLose(positionOf(s)) || a.canBeBeaten(positionOf(s))
		}
		if lost == (level == Perfect) {
			t.Errorf("level %d can lose: %v", level, lost)
		}
	}
}

func TestPerfectLeavesMostWaysToGoWrong(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for seed := range uint64(300) {
		s := randomState(random, 3+random.IntN(8))
		chosen, ok := Choose(s, Perfect, seed)
		if ok == s.Result().Over {
			t.Fatalf("%s: a move is found: %v", s, ok)
		}
		ways, most := map[game.Point]int{}, 0
		for _, option := range Options(s) {
			if option.Value != Solve(s) {
				continue
			}
			ways[option.Point] = 0
			for _, reply := range Options(play(s, option.Point)) {
				if reply.Value.Outcome < -option.Value.Outcome {
					ways[option.Point]++
				}
			}
			most = max(most, ways[option.Point])
		}
		if n, best := ways[chosen]; ok && (!best || n != most) {
			t.Fatalf("%s, side %d: chose %s of %v", s, s.Turn(), chosen, ways)
		}
	}
}

func TestLevelsTakeAWinAndBlockOne(t *testing.T) {
	for level := Easy; level <= Perfect; level++ {
		blocks, openings := 0, map[game.Point]bool{}
		for seed := range uint64(20) {
			if p, _ := Choose(stateOf(t, "XX.T/OOO./X.../...."), level, seed); p.String() != "c4" {
				t.Errorf("level %d plays %s instead of winning", level, p)
			}
			if p, _ := Choose(stateOf(t, "XX.T/O.../..../...."), level, seed); p.String() == "c4" {
				blocks++
			}
			first, _ := Choose(tomek.State{}, level, seed)
			if again, _ := Choose(tomek.State{}, level, seed); again != first {
				t.Errorf("level %d plays %s and %s with one seed", level, first, again)
			}
			openings[first] = true
		}
		if (blocks == 20) != (level > Easy) || len(openings) < 2 {
			t.Errorf("level %d blocks %d times of 20 and opens with %v", level, blocks, openings)
		}
	}
}

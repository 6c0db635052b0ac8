package gomoku

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"sanqi/rules/game"
)

func TestThreatsOnOneLine(t *testing.T) {
	for _, c := range []struct {
		line string // from a1 to the right
		rule Rule
		want string
	}{
		{"xxxxx", Renju, "[{five x [a1 b1 c1 d1 e1] [] []}]"},
		{"xxxxxx", Freestyle, "[{five x [a1 b1 c1 d1 e1 f1] [] []}]"},
		{"xxxxxx", Renju, "[]"},
		{"oooooo", Standard, "[]"},
		{".xxxx.", Renju, "[{open-four x [b1 c1 d1 e1] [a1 f1] []}]"},
		{"xxxx.", Freestyle, "[{closed-four x [a1 b1 c1 d1] [e1] [e1]}]"},
		{"oxxxxo", Freestyle, "[]"},
		{".xxxx.x", Freestyle, "[{open-four x [b1 c1 d1 e1] [a1 f1] []}]"},
		{"x.xxxx.", Freestyle, "[{open-four x [c1 d1 e1 f1] [b1 g1] []}]"},
		{".xxxx.x", Renju, "[{closed-four x [b1 c1 d1 e1] [a1] [a1]}]"},
		{"oo.oo", Standard, "[{gap-four o [a1 b1 d1 e1] [c1] [c1]}]"},
		{"oo.ooo", Renju, "[{gap-four o [a1 b1 d1 e1 f1] [c1] [c1]}]"},
		{"xx.xxx", Renju, "[]"},
		{"..xxx.x", Freestyle, "[{gap-four x [c1 d1 e1 g1] [f1] [f1]}]"},
		{"x.xxx.x", Standard, "[{gap-four x [a1 c1 d1 e1] [b1] [b1]} {gap-four x [c1 d1 e1 g1] [f1] [f1]}]"},
		{"..xxx..", Renju, "[{open-three x [c1 d1 e1] [b1 f1] [b1 f1]}]"},
		{".xxx..", Freestyle, "[{open-three x [b1 c1 d1] [e1] [a1 e1 f1]}]"},
		{"o.xxx..", Freestyle, "[{open-three x [c1 d1 e1] [f1] [b1 f1 g1]}]"},
		{"..xxx..o", Freestyle, "[{open-three x [c1 d1 e1] [b1 f1] [b1 f1]}]"},
		{".xxx.o", Freestyle, "[]"},
		{".x.xx.", Freestyle, "[{open-three x [b1 d1 e1] [c1] [a1 c1 f1]}]"},
		{".xx.x..x", Standard, "[{open-three x [b1 c1 e1] [d1] [a1 d1 f1]}]"},
		{".xx.x.x", Standard, "[]"},
		{"x..xxx..x", Renju, "[]"},
	} {
		b := NewBoard(15)
		for col, r := range c.line {
			b.Set(game.Point{Col: col}, map[rune]Stone{'x': Black, 'o': White}[r])
		}
		if got := fmt.Sprint(b.Threats(c.rule)); got != c.want {
			t.Errorf("%s in %s:\n got %s\nwant %s", c.line, c.rule, got, c.want)
		}
	}
}

func TestThreatsRespectForbiddenPoints(t *testing.T) {
	b := withStones("f8 g8 h9 h10", "i9 j10 k11 l12")
	b.Set(game.Point{Col: 12, Row: 12}, Black)
	if got, want := fmt.Sprint(b.Threats(Renju)), "[{closed-four o [l12 k11 j10 i9] [h8] []}]"; got != want {
		t.Errorf("a four that Black may not block: got %s", got)
	}
	b = withStones("e8 f8 h8 g5 g6 g7 g9 g10", "g4 g11")
	for _, threat := range b.Threats(Renju) {
		if threat.Stones[0].String() == "e8" {
			t.Errorf("%v can be completed only by an overline", threat)
		}
	}
}

func TestMustBlock(t *testing.T) {
	for _, c := range []struct{ name, black, white, want string }{
		{"nothing", "h8", "h9", "[]"},
		{"a four before a three", "f2 g2 h2", "a8 b8 c8 d8 f12 g12 h12", "[e8]"},
		{"an open four", "", "b8 c8 d8 e8", "[a8 f8]"},
		{"an own four", "a2 b2 c2 d2", "a8 b8 c8 d8", "[]"},
		{"a five", "", "a8 b8 c8 d8 a2 b2 c2 d2 e2", "[]"},
		{"a three", "", "f8 g8 h8", "[e8 i8]"},
		{"an own three", "f2 g2 h2", "f8 g8 h8", "[]"},
		{"two threes that cross", "", "e8 f8 g8 h10 h11 h9", "[h8]"},
		{"two threes apart", "", "f8 g8 h8 f2 g2 h2", "[e8 i8 e2 i2]"},
	} {
		b := withStones(c.black, c.white)
		if got := fmt.Sprint(MustBlock(b.Threats(Freestyle), game.First)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// A completion is a point at which a stone makes a five, or else an open four.
type completion struct {
	point game.Point
	stone Stone
	five  bool
}

// plainCompletions finds by trial every completion of a row that has not won.
func plainCompletions(b Board, rule Rule) map[completion]bool {
	found := map[completion]bool{}
	for p, stone := range b.All() {
		for _, d := range directions {
			if stone == Empty || rule.Wins(stone, plainLength(&b, p, d)) {
				continue
			}
			isFour := plainFives(&b, p, d, rule) > 0
			for q := range plainTries(&b, p, d) {
				if rule.Wins(stone, plainLength(&b, p, d)) {
					found[completion{q, stone, true}] = true
				} else if !isFour && plainLength(&b, q, d) == 4 && plainStraightFour(&b, p, d, rule) &&
					(!rule.restricts(stone) || plainPlayable(&b, q, 99)) {
					found[completion{q, stone, false}] = true
				}
			}
		}
	}
	return found
}

func TestThreatsAgreeWithTrial(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for i := range 600 {
		b, rule := scattered(random, 11, random.IntN(40), random.IntN(30)), Rule(i%3)
		threats := b.Threats(rule)
		if len(threats) > 0 && threats[0].Kind == Five {
			continue
		}
		got := map[completion]bool{}
		for _, threat := range threats {
			for _, p := range threat.Completes {
				got[completion{p, threat.Stone, threat.Kind.IsFour()}] = true
			}
		}
		want := plainCompletions(b, rule)
		// Where overlines win, trial also finds a three that shares stones with a four.
		maps.DeleteFunc(want, func(c completion, _ bool) bool {
			return !c.five && !got[c] && rule.Wins(c.stone, 6) && extendsAFour(b, c, rule)
		})
		if !maps.Equal(got, want) {
			t.Fatalf("%s in %s:\n got %v\nwant %v", b.String(), rule, got, want)
		}
	}
}

// extendsAFour reports whether c makes four in a row of which a stone is
// already in a four on that line.
func extendsAFour(b Board, c completion, rule Rule) bool {
	for _, s := range b.spansAt(c.point, c.stone) {
		for _, p := range s.points() {
			if s.n == 4 && p != c.point && plainFives(&b, p, s.d, rule) > 0 {
				return true
			}
		}
	}
	return false
}

// BenchmarkOverlay does what a click does, on 19×19 boards with 150 stones.
func BenchmarkOverlay(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 0))
	var boards [64]Board
	for i := range boards {
		boards[i] = scattered(random, 19, 75, 75)
	}
	for i := 0; b.Loop(); i++ {
		board := &boards[i%len(boards)]
		MustBlock(board.Threats(Renju), game.First)
		board.ForbiddenPoints()
	}
}

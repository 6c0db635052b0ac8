package gomoku

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/internal/outside"
)

// withStones returns a 15×15 board with stones on the named points.
func withStones(black, white string) Board {
	b := NewBoard(15)
	for stone, names := range map[Stone]string{Black: black, White: white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := game.ParsePoint(name)
			b.Set(p, stone)
		}
	}
	return b
}

// scattered returns a board with so many stones on random points.
func scattered(random *rand.Rand, size, black, white int) Board {
	b := NewBoard(size)
	for i, cell := range random.Perm(size * size)[:black+white] {
		b.cells[cell] = Black
		if i >= black {
			b.cells[cell] = White
		}
	}
	return b
}

func ExampleBoard_Forbidden() {
	b := NewBoard(15)
	for _, name := range []string{"f8", "g8", "h9", "h10"} {
		p, _ := game.ParsePoint(name)
		b.Set(p, Black)
	}
	foul, _ := b.Forbidden(game.Point{Col: 7, Row: 7})
	fmt.Println(foul.Point, foul.Kind, foul.Rows)
	// Output: h8 double-three [[f8 g8 h8] [h10 h9 h8]]
}

func TestForbidden(t *testing.T) {
	for _, c := range []struct{ name, black, white, want string }{
		{"overline", "e8 f8 g8 i8 j8", "", "overline [[e8 f8 g8 h8 i8 j8]]"},
		{"five beats an overline", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", ""},
		{"two fours", "e8 f8 g8 h9 h10 h12", "d8", "double-four [[e8 f8 g8 h8] [h12 h10 h9 h8]]"},
		{"two fours on a line", "e8 g8 i8 k8", "", "double-four [[e8 g8 h8 i8] [g8 h8 i8 k8]]"},
		{"two fours of pairs on a line", "d8 e8 g8 j8 k8", "", "double-four [[d8 e8 g8 h8] [g8 h8 j8 k8]]"},
		{"a straight four is one four", "e8 f8 g8", "", ""},
		{"four and three", "e8 f8 g8 h9 h10", "", ""},
		{"a four that can only make six", "c8 e8 f8 g8 h9 h10 h11", "i8", ""},
		{"threes with gaps", "e8 f8 h9 h11", "", "double-three [[e8 f8 h8] [h11 h9 h8]]"},
		{"a blocked three", "f8 g8 h9 h10", "e8", ""},
		{"a three with no room", "f8 g8 h9 h10", "d8 j8", ""},
		{"a three between overlines", "c8 f8 g8 k8 h9 h10", "", ""},
		{"a three whose four is an overline", "e8 f8 h9 h11 g5 g6 g7 g9 g10", "", ""},
		{"a three whose four is a five", "e8 f8 h9 h11 g4 g5 g6 g7", "", ""},
		{"a three whose four is a double three", "e8 f8 h9 h11 g6 g7 f9 e10", "", ""},
		{"a three whose four only seems one", "e8 f8 h9 h11 g6 g7 f9 e10", "g5", "double-three [[e8 f8 h8] [h11 h9 h8]]"},
		{"a taken point", "f8 g8 h9 h10", "h8", ""},
	} {
		b, got := withStones(c.black, c.white), ""
		if foul, ok := b.Forbidden(game.Point{Col: 7, Row: 7}); ok {
			got = fmt.Sprint(foul.Kind, foul.Rows)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

// plainLength returns the length of the row through the stone at p.
func plainLength(b *Board, p, d game.Point) int {
	return b.run(p, d, b.At(p)) + 1 + b.run(p, game.Point{Col: -d.Col, Row: -d.Row}, b.At(p))
}

// plainTries yields each empty point near p on a line, with the stone of p put on it.
func plainTries(b *Board, p, d game.Point) func(func(game.Point) bool) {
	return func(yield func(game.Point) bool) {
		for i := -5; i <= 5; i++ {
			if q := p.Step(d, i); b.holds(q, Empty) {
				b.Set(q, b.At(p))
				more := yield(q)
				b.Set(q, Empty)
				if !more {
					return
				}
			}
		}
	}
}

// plainFives counts the points that make a winning row through p on a line.
func plainFives(b *Board, p, d game.Point, rule Rule) (n int) {
	for range plainTries(b, p, d) {
		if rule.Wins(b.At(p), plainLength(b, p, d)) {
			n++
		}
	}
	return n
}

func plainStraightFour(b *Board, p, d game.Point, rule Rule) bool {
	return plainLength(b, p, d) == 4 && plainFives(b, p, d, rule) == 2
}

// plainVerdict follows the wording of the rule by trial, for a black stone
// that stands at p. Below the given depth it takes every three for a true one.
func plainVerdict(b *Board, p game.Point, depth int) (five, forbidden bool) {
	fours, threes := 0, 0
	for _, d := range directions {
		five, forbidden = five || plainLength(b, p, d) == 5, forbidden || plainLength(b, p, d) > 5
		if plainStraightFour(b, p, d, Renju) {
			fours--
		}
		fours += plainFives(b, p, d, Renju)
	}
	if five || forbidden || fours > 1 {
		return five, !five
	}
	for _, d := range directions {
		before := plainLength(b, p, d)
		for q := range plainTries(b, p, d) {
			if before < 4 && plainStraightFour(b, p, d, Renju) && plainPlayable(b, q, depth-1) {
				threes++
				break
			}
		}
	}
	return false, threes > 1
}

func plainPlayable(b *Board, p game.Point, depth int) bool {
	if depth < 0 {
		return true
	}
	five, forbidden := plainVerdict(b, p, depth)
	return !five && !forbidden
}

func TestForbiddenFollowsTheWording(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	recursive := 0
	for range 250 {
		b := scattered(random, 13, 30+random.IntN(20), random.IntN(8))
		for p, stone := range b.All() {
			if stone != Empty {
				continue
			}
			_, got := b.Forbidden(p)
			after := b
			after.Set(p, Black)
			if _, want := plainVerdict(&after, p, 99); got != want {
				t.Fatalf("%s at %s: got %v", b.String(), p, got)
			}
			if _, shallow := plainVerdict(&after, p, 1); shallow != got {
				recursive++
			}
		}
	}
	if recursive == 0 {
		t.Error("no point needed more than one level of recursion")
	}
}

func TestOutsideForbiddenPoints(t *testing.T) {
	for _, name := range []string{"published", "random"} {
		for _, row := range outside.Table(t, "gomoku/forbidden-"+name+".tsv") {
			b, _, err := ParsePosition(row[0])
			var got []string
			for _, foul := range b.ForbiddenPoints() {
				got = append(got, foul.Point.String())
			}
			want := strings.Fields(strings.Trim(row[1], "-"))
			if err != nil || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Errorf("%s: got %v, %v; want %v", row[0], got, err, want)
			}
		}
	}
}

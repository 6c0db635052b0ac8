package board

import (
	"testing"

	"sanqi/rules/game"
)

func TestTheLensMovesNoFurtherThanItMust(t *testing.T) {
	for _, test := range []struct {
		name   string
		wanted []float64
		want   float64
	}{
		{"nothing to show", nil, 100},
		{"all in view", []float64{200, 350}, 100},
		{"one beyond the end", []float64{200, 420}, 130},
		{"one before the start", []float64{200, 50}, 40},
		{"one that cannot be shown with the first", []float64{380, 20, 450}, 160},
	} {
		if got := reveal(100, 300, 10, test.wanted); got != test.want {
			t.Errorf("%s: %g, want %g", test.name, got, test.want)
		}
	}
}

func TestKeysGoTheWayTheyPointAndSkipTheGaps(t *testing.T) {
	v := emptyView(5)
	for _, gap := range points("c4 e3") {
		v.Piece(gap).NoPoint = true
	}
	centre := game.Point{Col: 2, Row: 2}
	for turns, want := range []string{"c5 d3 a3", "b3 c5 c1", "c2 b3 d3", "d3 c2 c5"} {
		v.Turns = turns
		var reached []game.Point
		for _, key := range []string{"ArrowUp", "ArrowRight", "Home"} {
			p, _ := v.step(centre, key)
			reached = append(reached, p)
		}
		_, above := v.between(centre, reached[0])
		if got := Names(reached, " "); got != want || above >= 0 {
			t.Errorf("after %d turns they lead to %s, want %s", turns, got, want)
		}
	}
}

package ui

import (
	"math"
	"testing"
)

func TestWhichSecondTapsAreDropped(t *testing.T) {
	var (
		bin       = target{control: 1}
		undo      = target{control: 2, meaning: "undo"}
		reused    = target{control: 2, meaning: "hint"}
		point     = target{control: 3, group: 9, meaning: "x."}
		taken     = target{control: 3, group: 9, meaning: "xo"}
		nextPoint = target{control: 4, group: 9, meaning: "xo"}
	)
	for _, test := range []struct {
		name          string
		first, second tap
		dropped       bool
	}{
		{"the next row's bin", tap{on: bin}, tap{on: bin, at: 200, x: 10}, true},
		{"a board behind a button", tap{on: bin}, tap{on: point, at: 200}, true},
		{"a button over a board", tap{on: point}, tap{on: undo, at: 200}, true},
		{"an element that is now another button", tap{on: undo}, tap{on: reused, at: 200}, true},
		{"a point after the move there", tap{on: point}, tap{on: taken, at: 200}, true},
		{"any time before the redraw", tap{on: bin, at: math.Inf(1)}, tap{on: bin, at: 5000}, true},
		{"what the tap scrolled into its place", tap{on: bin, changed: true}, tap{on: point, at: 200, scroll: 90}, true},
		{"a button that scrolled the page a little", tap{on: bin}, tap{on: bin, at: 200, scroll: 9}, true},
		{"what the user scrolled there", tap{on: undo}, tap{on: bin, at: 200, scroll: 90}, false},
		{"a finger after a mouse", tap{on: bin, mouse: true}, tap{on: bin, at: 200}, false},
		{"after a pause", tap{on: bin}, tap{on: bin, at: doubleTapTime}, false},
		{"somewhere else", tap{on: bin}, tap{on: point, at: 1, y: doubleTapReach + 1}, false},
		{"a click that is not double", tap{on: bin}, tap{on: bin, at: 1, single: true}, false},
		{"a button that repeats", tap{on: undo}, tap{on: undo, at: 1}, false},
		{"a point that is touched twice", tap{on: point}, tap{on: point, at: 1}, false},
		{"a point of a board that has grown", tap{on: point}, tap{on: target{control: 4, group: 9, arranged: "large", meaning: "x."}, at: 1}, true},
		{"the next point", tap{on: point}, tap{on: nextPoint, at: 1, x: 18}, false},
	} {
		if got := test.second.echoes(test.first); got != test.dropped {
			t.Errorf("%s: dropped is %v", test.name, got)
		}
	}
}

func TestWhichSecondKeysAreDropped(t *testing.T) {
	done, lift := target{control: 1}, target{control: 2}
	undo, field := target{control: 3, meaning: "undo"}, target{control: 4, meaning: "text"}
	for _, test := range []struct {
		name          string
		first, second keyPress
		dropped       bool
	}{
		{"what took the focus", keyPress{on: done}, keyPress{on: lift, at: 200}, true},
		{"an element that may be another button by now", keyPress{on: done}, keyPress{on: done, at: 200}, true},
		{"any time before the redraw", keyPress{on: done, at: math.Inf(1)}, keyPress{on: lift, at: 5000}, true},
		{"a key that is held, however long", keyPress{on: done}, keyPress{on: lift, at: 5000, held: true}, true},
		{"a button after a field", keyPress{on: field}, keyPress{on: lift, at: 200}, true},
		{"after a pause", keyPress{on: done}, keyPress{on: lift, at: doubleTapTime}, false},
		{"a button that repeats", keyPress{on: undo}, keyPress{on: undo, at: 1, held: true}, false},
		{"typing", keyPress{on: field}, keyPress{on: field, at: 1}, false},
	} {
		if got := test.second.echoes(test.first); got != test.dropped {
			t.Errorf("%s: dropped is %v", test.name, got)
		}
	}
}

func TestATapIsDroppedIfANeighbourHasMovedUnderIt(t *testing.T) {
	first := tap{x: 40, y: 40, on: target{control: 1, group: 9, meaning: "a"}, box: box{0, 0, 44, 44}}
	for y, want := range map[float64]bool{41: true, 50: false} {
		second := tap{x: 40, y: y, at: 100, on: target{control: 2, group: 9, meaning: "b"}}
		if second.echoes(first) != want {
			t.Errorf("at %v, the echo is not %v", y, want)
		}
	}
}

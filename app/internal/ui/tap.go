package ui

import "math"

const (
	// doubleTapTime is for how many milliseconds, from when a tap's effect is
	// drawn, another tap may still have been meant for what was there before.
	doubleTapTime = 500
	// doubleTapReach is how many pixels apart the two may land. The stylesheet knows it too.
	doubleTapReach = 28
)

// A tap is one press of a finger, a pen or a mouse.
type tap struct {
	x, y, at float64
	mouse    bool
	scroll   float64 // how far the page is scrolled
	// changed is set if the tap may have put something else at its spot, even by scrolling.
	changed bool
	// single is set for a mouse's click that the system does not count as part
	// of a double click. No such count can be trusted for a finger.
	single bool
	on     target
	box    box // where its control was
}

// A box is a rectangle in the window.
type box struct{ left, top, right, bottom float64 }

func (b box) holds(t tap) bool { return b.left < t.x && t.x < b.right && b.top < t.y && t.y < b.bottom }

// A target is what lies under a tap.
type target struct {
	control, group int    // the identities of elements; group is 0 outside a group or a board
	arranged       string // the group's Arranged
	// meaning is "" unless the control may be pressed again at once. It then may
	// be for as long as this stays the same.
	meaning string
}

// echoes reports whether t is the second half of a double tap, and would do
// something that the first was not aimed at.
func (t tap) echoes(first tap) bool {
	quick := !t.single && t.mouse == first.mouse && t.at-first.at < doubleTapTime
	scrolledAway := t.scroll != first.scroll && !first.changed && t.on.control != first.on.control
	near := math.Hypot(t.x-first.x, t.y-first.y) <= doubleTapReach && !scrolledAway
	isForNeighbour := t.on.beside(first.on) && !first.box.holds(t) // or else the group has moved under the finger
	return quick && near && !t.on.repeats(first.on) && !isForNeighbour
}

// A keyPress is one of Enter or Space, which act on what has the focus.
type keyPress struct {
	at   float64
	held bool // the system repeats a key that is held down
	on   target
}

// echoes reports whether k follows another press, and would do something that the first was not meant for.
func (k keyPress) echoes(first keyPress) bool {
	return (k.held || k.at-first.at < doubleTapTime) && !k.on.repeats(first.on)
}

// repeats reports whether t is first once more. That it is the same element is
// not enough: go-app reuses elements, and may not have drawn yet.
func (t target) repeats(first target) bool { return t == first && t.meaning != "" }

// beside reports whether t is another control of the group that first is in.
func (t target) beside(first target) bool { return t.control != first.control && t.inGroupOf(first) }

func (t target) inGroupOf(first target) bool {
	return t.group != 0 && t.group == first.group && t.arranged == first.arranged
}

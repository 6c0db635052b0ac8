package nav

import (
	"net/url"
	"strings"
	"time"
)

// An Entry is one step of the browser's history.
type Entry struct {
	Fragment string // with its "#"
	Note     string
	// Depth is 0 for a screen's own entry. Each layer that is open over the screen adds an entry that is one deeper.
	Depth int
}

// A History is the browser's address bar with the entries around it.
type History interface {
	Entry() Entry
	Push(Entry)
	Replace(Entry)
	// Travel goes so many entries forward, or back if that is negative. It arrives later, as the user would.
	Travel(steps int)
	// Page returns the address without its fragment.
	Page() string
	// OnChange calls f when another entry may have become the current one, other than by Push.
	OnChange(f func())
	// OnLink calls f for a link to a fragment, and follows the link unless f reports that it has.
	OnLink(f func(fragment string) (followed bool))
	// After calls f once a time has passed. For 0 that is as soon as the work at hand is done.
	After(d time.Duration, f func())
}

var (
	history  History
	current  Route
	previous Route // from which the user came to it
	note     string
	changed  func()
	seen     Entry // as it was after the last read or write
	moved    bool  // to another entry, since the page was loaded
)

// Use reads the address from h, and writes it there from now on. Call it before
// go-app starts, which would crash on a "%" that begins no escape.
func Use(h History) {
	history, seen, moved, changed = h, h.Entry(), false, func() {}
	current, note = Parse(seen.Fragment), seen.Note
	layers, trip, overtaken, stack, previous = nil, nil, nil, stackState{}, Route{}
	if _, err := url.PathUnescape(current.String()); err != nil {
		Replace(Parse(strings.ReplaceAll(current.String(), "%", "%25")))
	}
}

// Watch calls f after every change of route.
func Watch(f func()) {
	changed = f
	history.OnChange(func() { catchUp() })
	history.OnLink(followLink)
	matchLayers() // a reload has closed them all
}

// catchUp reads the current entry, and reports whether the user has just left the screen's.
// A browser changes the address a moment before it says so.
func catchUp() (left bool) {
	from, to := seen, history.Entry()
	if to == from {
		return false
	}
	seen = to
	if stack.holds(from, to) {
		arriveInStack(from)
		return false
	}
	if isLateArrival(to) {
		beginStack(from)
		return false
	}
	before := current
	previous = before
	current, note, moved = Parse(to.Fragment), to.Note, true
	leaveStack(from)
	changed()
	return current != before
}

// Current returns the route that is on screen.
func Current() Route { return current }

// Note returns the text that is kept with the screen's entry of the history, or "".
// Back, Forward and a reload bring the text back, but a link does not carry it.
func Note() string { return note }

// SetNote keeps a text with the screen's entry, unless the user has just left that.
func SetNote(text string) {
	if !catchUp() {
		note = text
		write(current, text)
	}
}

// Go moves to r, so that Back returns to the current route.
func Go(r Route) { GoWithNote(r, "") }

// GoWithNote is Go, and keeps a text with the new entry.
func GoWithNote(r Route, text string) {
	catchUp()
	if r != current {
		previous = current
		current, note, moved = r, text, true
		pushScreen(Entry{Fragment: r.String(), Note: text})
		changed()
	}
}

// Replace moves to r in place of the current route, unless the user has just left that.
func Replace(r Route) { ReplaceWithNote(r, "") }

// ReplaceWithNote is Replace, and keeps a text with the entry.
func ReplaceWithNote(r Route, text string) {
	if !catchUp() {
		current, note, previous = r, text, Route{}
		write(r, text)
		changed()
	}
}

func write(r Route, text string) {
	afterTrip(func() { rewrite(r.String(), text) })
}

// rewrite changes what the current entry shows, and leaves its place in a stack.
func rewrite(fragment, text string) {
	if fragment != seen.Fragment || text != seen.Note {
		stack.isFresh = false
		replace(Entry{Fragment: fragment, Note: text, Depth: seen.Depth})
	}
}

func replace(e Entry) {
	history.Replace(e)
	seen = history.Entry()
}

func push(e Entry) {
	history.Push(e)
	seen = history.Entry()
}

// Link returns the whole address of r, for sharing.
func Link(r Route) string { return history.Page() + r.withPlainEnding().String() }

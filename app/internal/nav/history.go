package nav

import (
	"net/url"
	"strings"
)

// A History is the browser's address bar with the addresses behind it. Its
// fragments include their "#".
type History interface {
	Fragment() string
	// Note returns the text that was written with the current entry, or "".
	Note() string
	Push(fragment, note string)
	Replace(fragment, note string)
	// Back does what the browser's button does.
	Back()
	// Page returns the address without its fragment.
	Page() string
	// OnChange calls f when the user has changed the fragment, as by a link or by Back.
	OnChange(f func())
}

var (
	history History
	current Route
	note    string
	changed func()
	seen    string // the fragment as it was after the last read or write
	moved   bool   // to another entry, since the page was loaded
)

// Use reads the address from h, and writes it there from now on. Call it before
// go-app starts, which would crash on a "%" that begins no escape.
func Use(h History) {
	history, current, note, changed = h, Parse(h.Fragment()), h.Note(), func() {}
	seen, moved = h.Fragment(), false
	if _, err := url.PathUnescape(current.String()); err != nil {
		Replace(Parse(strings.ReplaceAll(current.String(), "%", "%25")))
	}
}

// Watch calls f after every change of route.
func Watch(f func()) {
	changed = f
	history.OnChange(read)
	if Parse(history.Fragment()) != current {
		read()
	}
}

func read() {
	seen = history.Fragment()
	current, note, moved = Parse(seen), history.Note(), true
	changed()
}

// Current returns the route that is on screen.
func Current() Route { return current }

// Note returns what GoWithNote left with the current entry of the history, or "".
func Note() string { return note }

// SetNote keeps a text with the current entry, as GoWithNote does with a new one.
func SetNote(text string) {
	if history.Fragment() == seen { // the user has not gone elsewhere meanwhile
		note = text
		history.Replace(current.String(), text)
	}
}

// Go moves to r, so that Back returns to the current route.
func Go(r Route) { GoWithNote(r, "") }

// GoWithNote is Go, and keeps a text with the new entry. Back, Forward and a
// reload bring the text back, but a link does not carry it.
func GoWithNote(r Route, text string) {
	if r != current {
		current, note, moved = r, text, true
		history.Push(r.String(), text)
		seen = history.Fragment()
		changed()
	}
}

// catchUp reads the address if the user has just changed it, and reports whether they have.
// A browser changes the address a moment before it says so.
func catchUp() bool {
	now := history.Fragment()
	if now == seen || Parse(now) == current {
		return false
	}
	read()
	return true
}

// Replace moves to r in place of the current route, unless the user has just left that.
func Replace(r Route) {
	if catchUp() {
		return
	}
	current, note = r, ""
	history.Replace(r.String(), "")
	seen = history.Fragment()
	changed()
}

// Link returns the whole address of r, for sharing.
func Link(r Route) string { return history.Page() + r.withPlainEnding().String() }

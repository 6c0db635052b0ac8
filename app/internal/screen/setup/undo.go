package setup

import (
	"strings"

	"sanqi/app/internal/nav"
)

// Each entry of the browser's history has as its note the addresses that Undo
// returns to from there, newest first. So Undo takes back one step wherever
// Back, Forward or a reload has led.

// mostSteps is how many are kept, which is more than a board has points.
const mostSteps = 700

// step goes to an address, from which Undo returns to another.
func step(from, to nav.Route) {
	past := strings.Fields(nav.Note())
	if from != to {
		past = append([]string{from.String()}, past[:min(len(past), mostSteps-1)]...)
	}
	nav.GoWithNote(to, strings.Join(past, " "))
}

func canUndo() bool { return nav.Note() != "" }

func undo() {
	if canUndo() {
		last, earlier, _ := strings.Cut(nav.Note(), " ")
		nav.GoWithNote(nav.Parse(last), earlier)
	}
}

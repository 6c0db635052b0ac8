package setup

import (
	"strings"

	"sanqi/app/internal/nav"
)

// A visit to the board is one entry of the browser's history, so Back leaves it. The entry's
// note is the addresses that Undo returns to, newest first, which Forward and a reload bring back.

// mostSteps is how many are kept, which is more than a board has points.
const mostSteps = 700

// step shows an address, from which Undo returns to another.
func step(from, to nav.Route) {
	past := strings.Fields(nav.Note())
	if from != to {
		past = append([]string{from.String()}, past[:min(len(past), mostSteps-1)]...)
	}
	nav.ReplaceWithNote(to, strings.Join(past, " "))
}

func canUndo() bool { return nav.Note() != "" }

func undo() {
	if canUndo() {
		last, earlier, _ := strings.Cut(nav.Note(), " ")
		nav.ReplaceWithNote(nav.Parse(last), earlier)
	}
}

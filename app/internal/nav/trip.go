package nav

import "time"

// longestTrip is how long a browser may take to reach an entry. It says nothing if there is no such entry.
const longestTrip = 2 * time.Second

// A tripState is a travel through the history that the page has begun. Until the
// browser arrives, a write would go to the entry that it is leaving.
type tripState struct{ waiting []func() }

var trip *tripState // nil unless one is under way

// travel begins a trip. What is to follow it is dropped if it ends outside the current stack.
func travel(steps int, then ...func()) {
	mine := &tripState{waiting: then}
	trip = mine
	history.After(longestTrip, func() {
		catchUp()
		if trip == mine {
			giveUpTrip()
		}
	})
	history.Travel(steps)
}

// backToScreenBefore goes back past the screen's own entry and those of its layers.
func backToScreenBefore() { afterTrip(func() { travel(-1 - seen.Depth) }) }

// giveUpTrip takes the current entry for the screen's own.
func giveUpTrip() {
	replace(Entry{Fragment: seen.Fragment, Note: seen.Note})
	stack = stackState{}
	endTrip()
}

// afterTrip calls f now, or once the trip that is under way has ended.
func afterTrip(f func()) {
	if trip == nil {
		f()
	} else {
		trip.waiting = append(trip.waiting, f)
	}
}

func endTrip() {
	if ended := trip; ended != nil {
		trip = nil
		for _, f := range ended.waiting {
			afterTrip(f) // which may begin another
		}
	}
	matchLayers()
}

// overtaken is the entry from which a trip began, if an address was entered before the browser
// had made that trip. It may still make it, and so take the user back from that address.
var overtaken *Entry

func expectLateArrival(from Entry) {
	overtaken = &from
	history.After(longestTrip/2, func() {
		if overtaken == &from {
			overtaken = nil
		}
	})
}

// isLateArrival reports whether the step to an entry ends an overtaken trip. Only the next step can.
func isLateArrival(to Entry) bool {
	from := overtaken
	overtaken = nil
	return from != nil && Parse(to.Fragment).Path == Parse(from.Fragment).Path
}

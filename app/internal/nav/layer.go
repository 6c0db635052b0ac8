package nav

import "slices"

// A layer is something that is open over a screen, such as a dialog. It has an entry
// in the history, above the screen's own and with the same address, so that Back
// closes it. The screen's entry and those of its layers are a stack.
type layer struct {
	close    func()
	hasEntry bool
	outlived bool // the page has gone on to another route since it opened, so it is to have no entry
}

// stackState is what is known of the current stack beyond its current entry.
// No entry is marked with its stack: a mark would tell the next player that a dialog had been open.
type stackState struct {
	base     string // the fragment in the screen's entry when that was last left for a layer's, or "" if not known
	cameFrom Entry  // the entry of another stack from which the user came
	isFresh  bool   // its one layer's entry is the last of the history, and shows what the screen's does
	leadsOn  bool   // Back has come into it from an entry above its closed layers
}

var (
	layers []*layer // the lowest first
	stack  stackState
)

// holds reports whether a step from one of the stack's entries has led to another.
func (s stackState) holds(from, to Entry) bool {
	switch {
	case to.Depth > from.Depth:
		return s.base != "" || to != s.cameFrom && Parse(to.Fragment).Path == Parse(from.Fragment).Path
	case to.Depth == from.Depth:
		return false
	case to.Depth > 0:
		return true
	case s.base == "":
		return trip != nil
	}
	return to.Fragment == s.base
}

// OpenLayer makes Back call closeIt, rather than leave the screen, until closed is called.
// So does any other way by which the user leaves. closeIt must not block.
func OpenLayer(closeIt func()) (closed func()) {
	l := &layer{close: closeIt}
	layers = append(layers, l)
	history.After(0, matchLayers) // by when one that takes another's place can have its entry
	return func() {
		layers = slices.DeleteFunc(layers, func(other *layer) bool { return other == l })
		history.After(0, matchLayers)
	}
}

// matchLayers adds entries or goes back, until each open layer has one entry.
func matchLayers() {
	catchUp()
	if trip != nil {
		return
	}
	depth := 0
	for _, l := range layers {
		if !l.outlived {
			l.hasEntry = true
			depth++
		}
	}
	for range depth - seen.Depth {
		pushLayer()
	}
	if seen.Depth > depth {
		travel(depth - seen.Depth)
	}
}

func pushLayer() {
	e := seen
	if e.Depth == 0 {
		stack.base = e.Fragment
	}
	e.Depth++
	push(e)
	stack.isFresh, stack.leadsOn = e.Depth == 1, false
}

// pushScreen adds an entry right above the screen's own, in place of its layers' entries.
func pushScreen(e Entry) {
	for _, l := range layers {
		l.hasEntry, l.outlived = false, true
	}
	afterTrip(func() { beginStack(e) })
}

func beginStack(e Entry) {
	switch {
	case seen.Depth == 0:
		push(e)
	case stack.isFresh:
		replace(e)
	default:
		travel(-seen.Depth, func() { beginStack(e) })
		return
	}
	stack = stackState{}
}

// followLink takes a link from the browser, which would leave the layers' entries below the link's.
func followLink(fragment string) (followed bool) {
	if seen.Depth == 0 && trip == nil {
		return false
	}
	Go(Parse(fragment))
	return true
}

// arriveInStack follows a step between two entries of one stack. The route stays as it is.
func arriveInStack(from Entry) {
	stack.isFresh = false
	if from.Depth == 0 {
		stack.base = from.Fragment
	}
	rewrite(from.Fragment, from.Note)
	if seen.Depth > from.Depth && stack.leadsOn {
		travel(1)
		return
	}
	closeLayersAbove(seen.Depth)
	endTrip()
}

func closeLayersAbove(depth int) {
	var kept, closing []*layer
	for _, l := range layers {
		if l.hasEntry {
			depth--
		}
		if l.hasEntry && depth < 0 {
			closing = append(closing, l)
		} else {
			kept = append(kept, l)
		}
	}
	layers = kept
	closeAll(closing)
}

// leaveStack follows the user's step to another screen's entry, or to one that a layer left there.
func leaveStack(from Entry) {
	if trip != nil {
		expectLateArrival(from)
	}
	closing := layers
	layers, trip, stack = nil, nil, stackState{cameFrom: from, leadsOn: seen.Depth > 0}
	closeAll(closing)
	matchLayers()
}

func closeAll(closing []*layer) {
	for _, l := range slices.Backward(closing) {
		l.close()
	}
}

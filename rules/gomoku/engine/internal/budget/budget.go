// Package budget counts the nodes of a search, and stops it at its limits.
package budget

import "time"

// Limits end a search. A zero field sets no limit.
type Limits struct {
	Nodes int64
	Time  time.Duration
	// Pulse, unless nil, is told the count of nodes after every 65,536.
	Pulse func(nodes int64)
	// Stop, unless nil, is asked whenever the clock would be read, and ends the search by reporting true.
	Stop func() bool
}

const (
	pulseNodes = 1 << 16
	checkNodes = 512 // between two readings of the clock
)

// A Budget is what a search has used, and may use. The zero Budget has no limits.
type Budget struct {
	Nodes   int64 // the moves made so far
	Stopped bool  // a limit has been reached
	Limits  Limits

	deadline  time.Time
	nextCheck int64
	lastPulse int64
}

// Start sets the limits. Their time runs from now, and their nodes include those counted so far.
func (b *Budget) Start(limits Limits) {
	b.Limits = limits
	if limits.Time > 0 {
		b.deadline = time.Now().Add(limits.Time)
	}
	b.Allow(limits.Nodes)
}

// Allow lets the search go on until Nodes reaches the given count, or without end if that is 0.
func (b *Budget) Allow(nodes int64) { b.Limits.Nodes, b.Stopped, b.nextCheck = nodes, false, 0 }

// Count counts a node, and now and then checks the limits.
func (b *Budget) Count() {
	b.Nodes++
	if b.Nodes >= b.nextCheck {
		b.check()
	}
}

// check reads the clock, because no timer fires while WebAssembly computes.
func (b *Budget) check() {
	b.nextCheck = b.Nodes + checkNodes
	if b.Limits.Nodes > 0 {
		b.nextCheck = min(b.nextCheck, b.Limits.Nodes)
		b.Stopped = b.Stopped || b.Nodes >= b.Limits.Nodes
	}
	if b.Limits.Time > 0 && !time.Now().Before(b.deadline) {
		b.Stopped = true
	}
	if b.Limits.Stop != nil && b.Limits.Stop() {
		b.Stopped = true
	}
	if b.Limits.Pulse != nil && b.Nodes >= b.lastPulse+pulseNodes {
		b.lastPulse += pulseNodes
		b.Limits.Pulse(b.Nodes)
	}
}

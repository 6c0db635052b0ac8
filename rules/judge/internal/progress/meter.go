// Package progress tells a caller how far long work has come, and lets it
// abandon the work.
package progress

// A Meter reports work that is done in stages.
type Meter struct {
	// Report is called with the share that is done, from 0 to 1, and abandons
	// the work by returning false. It may be nil.
	Report func(done float64) bool

	base, span float64 // the current stage's part of the whole
	steps      uint8
	abandoned  bool
}

// Stage begins a stage that will bring the work to the given share.
func (m *Meter) Stage(end float64) {
	m.base += m.span
	m.span = end - m.base
}

// Step counts one small piece of work, the i-th of n in this stage, and
// reports whether to go on.
func (m *Meter) Step(i, n int) bool {
	m.steps++
	if m.steps == 0 && m.Report != nil && !m.abandoned {
		m.abandoned = !m.Report(m.base + m.span*float64(i)/float64(n))
	}
	return !m.abandoned
}

// Abandoned reports whether Report has returned false.
func (m *Meter) Abandoned() bool { return m.abandoned }

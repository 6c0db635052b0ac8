// Package matchtest holds what tests need to run a match without a browser: a
// scripted computer, a fake clock and a game with any number of seats.
package matchtest

import (
	"slices"
	"time"

	"sanqi/app/internal/match"
)

// A Search is one question that an Engine was asked.
type Search struct {
	match.Question
	Stopped bool
	// Answer replies, even after the search was stopped, as a real engine may.
	Answer func(move string, err error)
}

// An Engine answers only when the test does so for it. It implements match.Engine.
type Engine struct{ Searches []*Search }

// Ask implements match.Engine.
func (e *Engine) Ask(q match.Question, answer func(string, error)) (stop func()) {
	s := &Search{Question: q, Answer: answer}
	e.Searches = append(e.Searches, s)
	return func() { s.Stopped = true }
}

// Last returns the latest search.
func (e *Engine) Last() *Search { return e.Searches[len(e.Searches)-1] }

// A Clock moves only when it is told to. It implements match.Clock.
type Clock struct {
	now    time.Time
	timers []timer
}

type timer struct {
	due  time.Time
	ring func()
}

// Now implements match.Clock.
func (c *Clock) Now() time.Time { return c.now }

// After implements match.Clock.
func (c *Clock) After(d time.Duration, f func()) { c.timers = append(c.timers, timer{c.now.Add(d), f}) }

// Quietly implements match.Clock.
func (c *Clock) Quietly(d time.Duration, f func()) { c.After(d, f) }

// Advance lets time pass, and calls what falls due.
func (c *Clock) Advance(d time.Duration) {
	c.now = c.now.Add(d)
	for {
		i := slices.IndexFunc(c.timers, func(t timer) bool { return !t.due.After(c.now) })
		if i < 0 {
			return
		}
		ring := c.timers[i].ring
		c.timers = slices.Delete(c.timers, i, i+1)
		ring()
	}
}

// A Host is an Engine and a Clock.
type Host struct {
	Engine
	Clock
}

// Run lets a match's computers play with h.
func (h *Host) Run(m *match.Match) *match.Match {
	m.Run(match.Host{Engine: &h.Engine, Clock: &h.Clock, Changed: func() {}})
	return m
}

// Reply answers the latest search, and waits for the match to take that.
func (h *Host) Reply(move string) {
	h.Last().Answer(move, nil)
	h.Advance(time.Second)
}

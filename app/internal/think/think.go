// Package think is what a game needs of the world in order to go on by itself: an engine that
// finds moves, and a timer. Both call back in the goroutine that uses the game.
package think

import (
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Question asks an Engine for a move. It holds no more than the seat that is asked knows.
type Question struct {
	View  game.View
	Level int
	Seed  uint64 // the same for the same move of the same game
	// Budget is the longest that the search should take, or 0 for as long as its level does.
	Budget time.Duration
	// Draw asks instead whether a seat that is not to act takes a draw. If so, it answers game.AgreedDraw.
	Draw bool
	// Explains lets a tab and the move's reason follow it, in the game's own form.
	Explains bool
	// Estimates asks instead what the hidden pieces are likely to be, in the game's own form.
	Estimates bool
}

// An Engine finds moves.
type Engine interface {
	// Ask calls answer once, later. After stop it need not, but may.
	Ask(q Question, answer func(move string, err error)) (stop func())
}

// A Timer tells the time.
type Timer interface {
	Now() time.Time
	// After calls f once d has passed, and never before it returns.
	After(d time.Duration, f func())
	// Quietly is After for an f that changes nothing on the screen.
	Quietly(d time.Duration, f func())
}

// A Search is one question to an engine.
type Search struct {
	stop    func()
	stopped bool
}

// Start asks a question, and hands the answer to use unless the search has been stopped by then.
func Start(engine Engine, q Question, use func(move string, err error)) *Search {
	s := &Search{}
	s.stop = engine.Ask(q, func(move string, err error) {
		if s.stopped {
			return
		}
		if err != nil {
			err = diag.New("play.engine-failed", err)
		}
		use(move, err)
	})
	return s
}

// Stop ends the search, which may be nil.
func (s *Search) Stop() {
	if s != nil && !s.stopped {
		s.stopped = true
		s.stop()
	}
}

// Budget returns how long a search for a snapshot's seat may take, or 0 without clocks.
// It is a share of what is left, so the time never runs out by thinking.
func Budget(s *table.Snapshot, now time.Time) time.Duration {
	const movesToCome = 40
	control := s.Clocks.Control
	if control.IsZero() {
		return 0
	}
	left := s.TimeLeft(s.Seat, now)
	return max(min(left/movesToCome+control.Increment/2, left/4), time.Millisecond)
}

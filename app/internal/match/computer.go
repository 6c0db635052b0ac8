package match

import (
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// leastThought delays an instant answer, which would land together with the
// user's own move and be missed.
const leastThought = 300 * time.Millisecond

// A Question asks an Engine for a move. It holds no more than the seat to act knows.
type Question struct {
	View  game.View
	Level int
	Seed  uint64 // the same for the same move of the same game
}

// An Engine finds moves.
type Engine interface {
	// Ask calls answer once, later. After stop it need not, but may.
	Ask(q Question, answer func(move string, err error)) (stop func())
}

// A Clock tells the time.
type Clock interface {
	Now() time.Time
	// After calls f once d has passed, and never before it returns.
	After(d time.Duration, f func())
}

// A Host is what a match needs in order to act by itself. Its Engine and Clock
// call back in the goroutine that uses the match.
type Host struct {
	Engine Engine
	Clock  Clock
	// Changed is called after every change of the board or of the players.
	Changed func()
}

// computer is the state of the engine, as a player and as an adviser.
type computer struct {
	host    *Host   // nil unless the match is running
	search  *search // nil unless it is thinking
	paused  bool    // it waits for the user's word, although it is its turn
	hint    string
	failure error
}

// A search is one Question. An answer counts only while its search is the latest.
type search struct{ stop func() }

func (c *computer) drop() {
	if c.search != nil {
		c.search.stop()
	}
	c.search, c.hint = nil, ""
}

// Run lets the computers play, until Stop.
func (m *Match) Run(host Host) {
	m.computer.host = &host
	m.restartComputer(m.computer.paused)
}

// Stop ends any search, and starts none until the next Run.
func (m *Match) Stop() {
	m.computer.drop()
	m.computer.host = nil
}

// Thinking reports whether a move or a hint is being searched for.
func (m *Match) Thinking() bool { return m.computer.search != nil }

// Paused reports whether it is a computer's turn, and that waits for Resume.
func (m *Match) Paused() bool { return m.computer.paused && m.ComputersTurn() }

// Pause ends any search.
func (m *Match) Pause() {
	m.computer.drop()
	m.computer.paused = true
}

// Resume lets a computer whose turn it is move, once any take-back that this
// means has been agreed to.
func (m *Match) Resume() {
	m.onceAgreed(m.tree.Current(), func() { m.restartComputer(false) })
}

// AskForHint searches at some level for the move of the person who is to move.
func (m *Match) AskForHint(level int) {
	if m.CanMove() {
		m.ask(level, 0, func(move string) error {
			m.computer.hint = move
			return nil
		})
	}
}

// Hint returns the move that is advised in the position on the board, or "".
func (m *Match) Hint() string { return m.computer.hint }

// Failure says why the last search gave no move, until the board changes.
func (m *Match) Failure() error { return m.computer.failure }

// restartComputer drops whatever the computer was doing, and lets it move if it
// should. It never takes a move back unasked.
func (m *Match) restartComputer(pause bool) {
	c := &m.computer
	c.drop()
	pause = pause || m.needsAgreement(m.tree.Current())
	c.paused, c.failure = pause, nil
	if c.host == nil {
		return
	}
	if !pause && m.ComputersTurn() {
		m.ask(m.seated()[m.Current().Seating().ToAct].Level, leastThought, m.play)
	}
	c.host.Changed()
}

// ask searches for the move of the seat to act, and hands it to use no sooner
// than after wait, unless the search has been dropped by then.
func (m *Match) ask(level int, wait time.Duration, use func(move string) error) {
	c, now := &m.computer, m.tree.Current()
	if c.drop(); c.host == nil {
		return
	}
	question := Question{
		View:  m.rules.View(now.State(), m.rules.Seating(now.State()).ToAct),
		Level: level, Seed: uint64(m.doc.Data.Seed)<<16 + uint64(now.Ply()),
	}
	clock, asked := c.host.Clock, &search{}
	due := clock.Now().Add(wait)
	c.search = asked
	asked.stop = c.host.Engine.Ask(question, func(move string, err error) {
		clock.After(due.Sub(clock.Now()), func() {
			if c.search != asked {
				return
			}
			if c.search = nil; err != nil {
				err = diag.New("play.engine-failed", err)
			} else {
				err = use(move)
			}
			if err != nil {
				c.failure, c.paused = err, true
			}
		})
	})
}

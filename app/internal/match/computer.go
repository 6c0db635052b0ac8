package match

import (
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// leastThought delays an instant answer, which would land together with the
// user's own move and be missed.
const leastThought = 300 * time.Millisecond

// betweenComputers is as long as one computer's move takes to be seen, before another's follows.
const betweenComputers = 900 * time.Millisecond

// A Question asks an Engine for a move. It holds no more than the seat that is asked knows.
type Question struct {
	View  game.View
	Level int
	Seed  uint64 // the same for the same move of the same game
	// Budget is the longest that the search should take, or 0 for as long as its level does.
	Budget time.Duration
	// Draw asks instead whether a seat that is not to act takes a draw. If so, it answers game.AgreedDraw.
	Draw bool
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
	// Quietly is After for an f that changes nothing on the screen.
	Quietly(d time.Duration, f func())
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
	host     *Host   // nil unless the match is running
	search   *search // nil unless it is thinking
	paused   bool    // it waits for the user's word, although it is its turn
	skipping bool    // it plays without a pause for the user to follow it
	hint     string
	failure  error
}

// A search is one Question. An answer counts only while its search is the latest.
type search struct {
	stop     func()
	draw     bool // it is about a draw offer
	answered bool // it only waits for leastThought, which costs no time
}

func (c *computer) drop() {
	if c.search != nil {
		c.search.stop()
	}
	c.search, c.hint = nil, ""
}

// Run lets the computers play and the clocks run, until Stop.
func (m *Match) Run(host Host) {
	m.computer.host = &host
	m.restartComputer(m.computer.paused)
}

// Stop ends any search and stops the clocks, until the next Run.
func (m *Match) Stop() {
	m.computer.drop()
	m.stopClock()
	m.computer.host = nil
}

// Thinking reports whether a move, a hint or the answer to a draw offer is being searched for.
func (m *Match) Thinking() bool { return m.computer.search != nil }

// Paused reports whether it is a computer's turn, and that waits for Resume.
func (m *Match) Paused() bool { return m.computer.paused && m.ComputersTurn() }

// Pause ends any search.
func (m *Match) Pause() {
	m.computer.drop()
	m.computer.paused, m.computer.skipping = true, false
	m.syncClock()
}

// Resume lets a computer whose turn it is move, once any take-back that this
// means has been agreed to.
func (m *Match) Resume() {
	m.takeOverTurn()
	m.onceAgreed(m.tree.Current(), func() { m.restartComputer(false) })
}

// AskForHint searches at some level for the move of the person who is to move.
func (m *Match) AskForHint(level int) {
	if !m.CanMove() {
		return
	}
	m.ask(m.question(m.Holder(), level), 0, func(move string) error {
		m.computer.hint = move
		m.NoteAdvice()
		return nil
	})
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
		seat := m.Current().Seating().ToAct
		m.ask(m.question(seat, m.seated()[seat].Level), m.pace(seat), m.play)
	}
	m.syncClock()
	c.host.Changed()
}

// pace returns the least time that the move of a computer's seat takes.
func (m *Match) pace(seat game.Seat) time.Duration {
	if m.Skipping() {
		return 0
	}
	if last := m.Current().Mover(); last != game.Nobody && last != seat && !m.isPerson(last) {
		return betweenComputers
	}
	return leastThought
}

// question is about the position on the board, as a seat sees it.
func (m *Match) question(seat game.Seat, level int) Question {
	now := m.tree.Current()
	return Question{
		View: m.rules.View(now.State(), seat), Level: level,
		Seed: uint64(m.doc.Data.Seed)<<16 + uint64(now.Ply()), Budget: m.budget(),
	}
}

// ask hands the answer to a question to use, unless the search has been dropped by
// then. It does so no sooner than after wait.
func (m *Match) ask(question Question, wait time.Duration, use func(answer string) error) {
	c := &m.computer
	if c.drop(); c.host == nil {
		return
	}
	clock, asked := c.host.Clock, &search{draw: question.Draw}
	due := clock.Now().Add(wait)
	c.search = asked
	asked.stop = c.host.Engine.Ask(question, func(move string, err error) {
		if c.search != asked || m.endIfOutOfTime() {
			return
		}
		asked.answered = true
		m.syncClock()
		clock.After(due.Sub(clock.Now()), func() {
			if c.search != asked || m.endIfOutOfTime() {
				return
			}
			if c.search = nil; err != nil {
				err = diag.New("play.engine-failed", err)
			} else {
				err = use(move)
			}
			if err != nil {
				c.failure, c.paused = err, true
				m.syncClock()
			}
		})
	})
}

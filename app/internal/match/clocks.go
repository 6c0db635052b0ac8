package match

import (
	"time"

	"sanqi/rules/game"
)

// clocks is the state of the clocks within one turn.
type clocks struct {
	turn   turn
	run    *run // nil unless a clock is running
	hidden bool
	// elsewhere says that the turn began in another tab, whose clock counts it.
	elsewhere bool
}

// A turn is the move that the game waits for. Looking at other moves leaves it
// where it is, so that nobody thinks for free.
type turn struct {
	undone int           // how many of the main line's last moves have been undone
	spent  time.Duration // on it, before the run
}

// A run is one stretch of a clock's running. Its timer counts only while it is the latest.
type run struct {
	clock Clock
	since time.Time
}

// TimeLeft returns what a seat's clock shows, or 0 without clocks. In a finished
// game that is what it showed in the position on the board.
func (m *Match) TimeLeft(seat game.Seat) time.Duration {
	if m.TimeControl().IsZero() {
		return 0
	}
	if m.tree.MainEnd().Result().Over {
		return m.timeOnBoard(seat)
	}
	left := m.timeAt(m.turnNode().Ply(), seat)
	if seat == m.turnSeat() {
		left -= m.spent()
	}
	return max(left, 0)
}

// ClockRunning reports whether a seat's time is passing now.
func (m *Match) ClockRunning(seat game.Seat) bool { return m.clocks.run != nil && seat == m.turnSeat() }

// LowOnTime reports whether a seat has so little time that it should be warned:
// a tenth of the Base, but from 10 to 60 seconds, and at most a third of the Base.
func (m *Match) LowOnTime(seat game.Seat) bool {
	base := m.TimeControl().Base
	return base > 0 && m.TimeLeft(seat) <= min(max(base/10, 10*time.Second), time.Minute, base/3)
}

// SetHidden says whether the app is out of sight, where no clock runs. When it
// comes back it may wait for storage, to learn what another tab has spent meanwhile.
func (m *Match) SetHidden(hidden bool) {
	if m.clocks.hidden && !hidden {
		m.restoreTurn()
	}
	m.clocks.hidden = hidden
	m.syncClock()
}

// turnNode returns the position of the turn, which is on the main line.
func (m *Match) turnNode() *game.Node {
	n := m.tree.MainEnd()
	for range min(m.clocks.turn.undone, n.Ply()) {
		n = n.Parent()
	}
	return n
}

// spent returns the time that the turn has taken so far.
func (m *Match) spent() time.Duration {
	if r := m.clocks.run; r != nil {
		return m.clocks.turn.spent + max(r.clock.Now().Sub(r.since), 0)
	}
	return m.clocks.turn.spent
}

// turnLeft returns the time of the seat whose turn it is.
func (m *Match) turnLeft() time.Duration { return m.TimeLeft(m.turnSeat()) }

func (m *Match) turnSeat() game.Seat { return m.at(m.turnNode()).Seating().ToAct }

// clockShouldRun reports whether the seat whose turn it is can think and move. The
// first move is free, and a computer pays only while it searches.
func (m *Match) clockShouldRun() bool {
	if m.computer.host == nil || m.clocks.hidden || m.clocks.elsewhere || m.TimeControl().IsZero() || m.tree.MainEnd().Result().Over {
		return false
	}
	at := m.at(m.turnNode())
	if at.Ply() == 0 || m.Covered() || m.takeBack != nil || m.DrawAwaited() != nil {
		return false
	}
	return m.isPerson(at.Seating().ToAct) || at == m.Current() && m.Thinking() && !m.computer.search.answered
}

// syncClock follows whatever may start or stop a clock.
func (m *Match) syncClock() {
	if !m.clockShouldRun() {
		m.stopClock()
	} else if m.clocks.run == nil {
		clock := m.computer.host.Clock
		m.clocks.run = &run{clock, clock.Now()}
		m.tick(m.clocks.run)
	}
}

func (m *Match) stopClock() {
	if m.clocks.run != nil {
		m.clocks.turn.spent, m.clocks.run = m.spent(), nil
		m.saveTurn(m.clocks.turn.spent)
	}
}

// tick stores the turn once a second, and in the last second waits for the time to
// be up. It stores the coming second as spent, so that a page which ends without
// warning wins nothing by it.
func (m *Match) tick(r *run) {
	if m.clocks.run != r {
		return
	}
	left := m.turnLeft()
	if m.saveTurn(m.spent() + min(left, time.Second)); left > time.Second {
		r.clock.Quietly(time.Second, func() { m.tick(r) })
		return
	}
	r.clock.After(left, func() {
		if m.clocks.run == r && !m.endIfOutOfTime() {
			m.tick(r)
		}
	})
}

// endIfOutOfTime makes the seat whose clock has run down lose, and reports that.
func (m *Match) endIfOutOfTime() bool {
	if m.clocks.run == nil || m.turnLeft() > 0 {
		return false
	}
	at := m.at(m.turnNode())
	m.tree.Goto(at.node)
	m.computer.failure = m.play(m.outOfTime(at.node.State(), at.Seating().ToAct))
	return true
}

// pressClock follows a move, with the Times that it has made.
func (m *Match) pressClock(times [][]int64) {
	if times == nil {
		return
	}
	m.doc.Data.Times = times
	m.moveTurnTo(m.tree.Current())
}

// moveTurnTo makes the game wait for a move at another node of its main line,
// with the times that it had there.
func (m *Match) moveTurnTo(n *game.Node) {
	if !m.TimeControl().IsZero() && m.forkPly(n) == n.Ply() {
		m.clocks = clocks{turn: turn{undone: len(m.mainLineAfter(n))}, hidden: m.clocks.hidden}
		m.saveTurn(0)
	}
}

// followRedo takes the turn along when the board goes forward over undone moves.
func (m *Match) followRedo() {
	if now := m.tree.Current(); m.clocks.turn.undone > 0 && follows(now, m.turnNode()) {
		m.moveTurnTo(now)
	}
}

package match

import (
	"time"

	"sanqi/rules/game"
)

// This file holds the part of the clocks that belongs to the history: the time
// control, and what each seat had left after each move of the main line.

// clockKey is the key of Extra that holds the TimeControl.
const clockKey = "clock"

// TimeControl returns that of the match's clocks. A record has none, whatever it
// was played with.
func (m *Match) TimeControl() TimeControl {
	if m.doc.Data.Record {
		return TimeControl{}
	}
	return m.PlayedWith()
}

// PlayedWith returns the TimeControl with which the game was played, here or elsewhere.
func (m *Match) PlayedWith() TimeControl {
	control, _ := ParseTimeControl(m.doc.Data.Extra[clockKey]) // one that cannot be read is none
	return control
}

// SetTimeControl gives clocks to a game in which no move has been made, or takes
// them away. It does nothing to any other game.
func (m *Match) SetTimeControl(control TimeControl) {
	if m.doc.Data.Record || m.tree.MainEnd().Ply() > 0 {
		return
	}
	if m.doc.Data.setExtra(clockKey, control.String()); m.ID() != "" {
		m.Save()
	}
}

// timeAt returns what a seat had left after so many moves of the main line.
func (m *Match) timeAt(ply int, seat game.Seat) time.Duration {
	times := m.doc.Data.Times
	if ply = min(ply, len(times)); ply == 0 || int(seat) >= len(times[ply-1]) {
		return m.TimeControl().Base
	}
	return time.Duration(times[ply-1][seat]) * time.Millisecond
}

// forkPly returns the ply of the last node of the main line that leads to n.
func (m *Match) forkPly(n *game.Node) int { return m.tree.MainEnd().Ply() - len(m.mainLineAfter(n)) }

// timeOnBoard returns what a seat has if the game goes on from the position on the
// board. Going back gives every seat the time that it had there.
func (m *Match) timeOnBoard(seat game.Seat) time.Duration {
	now := m.tree.Current()
	left := m.timeAt(m.forkPly(now), seat)
	if now == m.turnNode() && seat == m.Current().Seating().ToAct {
		left -= m.spent()
	}
	return max(left, 0)
}

// timesAfterMove returns the Times of the line that a move on the board would make.
func (m *Match) timesAfterMove(move string) (times [][]int64) {
	control, now := m.TimeControl(), m.tree.Current()
	if control.IsZero() {
		return nil
	}
	row := make([]int64, len(m.players))
	for seat := range row {
		row[seat] = m.timeOnBoard(game.Seat(seat)).Milliseconds()
	}
	times = append(times, m.doc.Data.Times[:min(m.forkPly(now), len(m.doc.Data.Times))]...)
	for len(times) < now.Ply() { // a variation's own times are not kept
		times = append(times, append([]int64(nil), row...))
	}
	if now.Ply() > 0 && !game.IsDeclaration(move) && !game.IsChoice(move) && !game.IsEvent(move) {
		row[m.Current().Seating().ToAct] += control.Increment.Milliseconds()
	}
	return append(times, row)
}

// budget returns how long a search for the seat to act may take, or 0 without
// clocks. It is a share of what is left, so the time never runs out by thinking.
func (m *Match) budget() time.Duration {
	const movesToCome = 40
	control := m.TimeControl()
	if control.IsZero() {
		return 0
	}
	left := m.timeOnBoard(m.Current().Seating().ToAct)
	return max(min(left/movesToCome+control.Increment/2, left/4), time.Millisecond)
}

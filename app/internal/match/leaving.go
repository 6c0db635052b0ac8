package match

import (
	"slices"

	"sanqi/rules/game"
)

// This file follows the seats that leave a game: by resigning, on time, or by its rules.

// CanResign reports whether the person at the device may give up now.
func (m *Match) CanResign() bool {
	now, seat := m.Current(), m.viewer()
	return !now.Result().Over && seat != game.Nobody && !now.IsOut(seat)
}

// Resign gives up for the Holder, who need not be to act.
func (m *Match) Resign() error {
	if !m.CanResign() {
		return ErrNotAllowed
	}
	return m.playOn(m.rules.Resign(m.tree.Current().State(), m.Holder()))
}

// GoesOnWithout reports whether the game would go on if a seat gave up now.
func (m *Match) GoesOnWithout(seat game.Seat) bool {
	state := m.tree.Current().State()
	after := game.NewTree(state)
	return after.Play(m.rules.Resign(state, seat)) == nil && !after.Current().Result().Over
}

// outOfTime returns the move by which a seat loses on time.
func (m *Match) outOfTime(state game.State, seat game.Seat) string {
	if m.rules.OutOfTime != nil {
		return m.rules.OutOfTime(state, seat)
	}
	return game.OutOfTime(m.rules.Seating(state).Sides[seat])
}

// leavers returns the seats that resign by a move, and those that lose on time by it.
func (m *Match) leavers(n *game.Node) (resigned, late []game.Seat) {
	if !n.Declared() && !game.IsEvent(n.Move()) {
		return nil, nil
	}
	state := n.Parent().State()
	for i, side := range m.rules.Seating(state).Sides {
		switch seat := game.Seat(i); n.Move() {
		case m.rules.Resign(state, seat), game.Resign(side):
			resigned = append(resigned, seat)
		case m.outOfTime(state, seat):
			late = append(late, seat)
		}
	}
	return resigned, late
}

// movers returns the seat that made a move, or every seat that gives up by it.
func (m *Match) movers(n *game.Node) []game.Seat {
	if resigned, _ := m.leavers(n); resigned != nil {
		return resigned
	}
	return []game.Seat{m.rules.Seating(n.Parent().State()).ToAct}
}

// CanSkip reports whether only computers are left to play the game out.
func (m *Match) CanSkip() bool {
	now := m.Current()
	return m.ComputersTurn() && !slices.ContainsFunc(People(m.seated()), func(seat game.Seat) bool { return !now.IsOut(seat) })
}

// Skip lets those computers play as fast as they can, until the end, a Pause or a step to another move.
func (m *Match) Skip() {
	if m.CanSkip() {
		m.computer.skipping = true
		m.Resume()
	}
}

// Skipping reports whether they are doing so.
func (m *Match) Skipping() bool { return m.computer.skipping && m.CanSkip() }

package match

import (
	"slices"

	"sanqi/rules/game"
)

// A drawOffer lasts until the board changes. The computers answer first, then the people.
type drawOffer struct {
	by       game.Seat
	awaited  []game.Seat // the people who are being asked
	declined bool
}

// CanOfferDraw reports whether the person at the device may offer a draw now: on
// their own turn, and not again after a refusal.
func (m *Match) CanOfferDraw() bool {
	return m.CanMove() && !m.Current().Result().Over && m.DrawOfferedBy() == game.Nobody && !m.needsAgreement(m.tree.Current())
}

// OfferDraw asks every other seat that is still in the game, but for a computer on the same
// side. The match is Thinking while a computer makes up its mind. A move withdraws the offer.
func (m *Match) OfferDraw() {
	if m.CanOfferDraw() {
		m.draw = &drawOffer{by: m.Holder()}
		m.askComputers(m.drawSeats(Computer))
	}
}

// drawSeats returns the seats of one kind of player that have to answer the offer.
func (m *Match) drawSeats(kind PlayerKind) (seats []game.Seat) {
	now := m.Current()
	sides := now.Seating().Sides
	for i, p := range m.seated() {
		seat := game.Seat(i)
		follows := p.Kind == Computer && sides[seat] == sides[m.draw.by]
		if p.Kind == kind && seat != m.draw.by && !now.IsOut(seat) && !follows {
			seats = append(seats, seat)
		}
	}
	return seats
}

// askComputers puts the offer to some seats in turn, and then to the people.
func (m *Match) askComputers(seats []game.Seat) {
	if len(seats) == 0 {
		m.awaitDraw(m.drawSeats(Person))
		return
	}
	question := m.question(seats[0], m.seated()[seats[0]].Level)
	question.Draw = true
	m.ask(question, leastThought, func(answer string) error {
		if answer == game.AgreedDraw {
			m.askComputers(seats[1:])
		} else {
			m.DeclineDraw()
		}
		return nil
	})
}

// awaitDraw waits for some people, or ends the game if none is left to ask.
func (m *Match) awaitDraw(people []game.Seat) {
	if len(people) == 0 {
		m.computer.failure = m.play(game.AgreedDraw)
		return
	}
	m.draw.awaited, m.uncovered = people, false // the others are about to look at the device
	m.restartComputer(m.computer.paused)
}

// DrawOfferedBy returns the seat whose offer waits for an answer or has just been
// declined, or Nobody. Stopping a computer that is considering it withdraws it.
func (m *Match) DrawOfferedBy() game.Seat {
	isConsidered := m.Thinking() && m.computer.search.draw
	if m.draw == nil || !m.draw.declined && m.draw.awaited == nil && !isConsidered {
		return game.Nobody
	}
	return m.draw.by
}

// DrawAwaited returns the people who have still to answer a draw offer, or nil.
// Until they have, the clocks stand and any cover stays on.
func (m *Match) DrawAwaited() []game.Seat {
	if m.draw == nil {
		return nil
	}
	return slices.Clone(m.draw.awaited)
}

// AcceptDraw takes one person's consent. With the last, the game is drawn.
func (m *Match) AcceptDraw(seat game.Seat) {
	if awaited := m.DrawAwaited(); slices.Contains(awaited, seat) {
		m.awaitDraw(slices.DeleteFunc(awaited, func(s game.Seat) bool { return s == seat }))
	}
}

// DeclineDraw refuses the offer, and the game goes on.
func (m *Match) DeclineDraw() {
	if m.draw != nil {
		m.draw.awaited, m.draw.declined = nil, true
		m.restartComputer(m.computer.paused)
	}
}

// DrawDeclined reports whether a draw offer has been refused, until the board changes.
func (m *Match) DrawDeclined() bool { return m.draw != nil && m.draw.declined }

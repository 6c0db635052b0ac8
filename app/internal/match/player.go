package match

import (
	"slices"

	"sanqi/rules/game"
)

// A PlayerKind says where a seat's moves come from.
type PlayerKind uint8

// The kinds of player.
const (
	Person PlayerKind = iota // at this device
	Computer
)

// A Player is whoever has a seat. The zero Player is a person.
type Player struct {
	Kind  PlayerKind
	Level int // a computer's, from 1
}

// playerAt returns a computer of some level, or a person for level 0.
func playerAt(level int) Player {
	if level <= 0 {
		return Player{}
	}
	return Player{Kind: Computer, Level: level}
}

// Against returns the players of a game in which people have some seats, and
// computers of a level have the others. At level 0 people have them all.
func Against(level, seats int, people ...game.Seat) []Player {
	players := slices.Repeat([]Player{playerAt(level)}, seats)
	for _, seat := range people {
		players[seat] = Player{}
	}
	return players
}

// Players returns the players, by seat.
func (m *Match) Players() []Player { return slices.Clone(m.seated()) }

// Level returns that of the strongest computer, or 0 if only people play.
func (m *Match) Level() (level int) {
	for _, p := range m.seated() {
		level = max(level, p.Level)
	}
	return level
}

// HasComputer reports whether a computer has any seat.
func (m *Match) HasComputer() bool { return m.Level() > 0 }

// SetPlayers changes who has each seat, and saves that. While the seats'
// views differ, only the computers' levels may change, since a person who took
// another seat would see its secrets. A computer whose turn it becomes moves,
// unless the board shows an earlier move. A finished game stays as it was
// played: see Reseated.
func (m *Match) SetPlayers(players []Player) error {
	sameKind := func(a, b Player) bool { return a.Kind == b.Kind }
	if len(players) != len(m.players) || m.ViewsDiffer() && !slices.EqualFunc(players, m.players, sameKind) {
		return ErrNotAllowed
	}
	if m.reseating, m.takeBack, m.draw = nil, nil, nil; !m.finished() {
		changed := !slices.Equal(players, m.players)
		if m.players = slices.Clone(players); changed && m.tree.MainEnd().Ply() > 1 { // before that, the game is being set up
			m.noteHelp(helpPlayers)
		}
		m.SaveAsCurrent()
	} else if !slices.Equal(players, m.players) {
		m.reseating = &reseating{slices.Clone(players), m.End()}
	}
	m.restartComputer(m.Current() != m.End())
	return nil
}

// ComputersTurn reports whether the position on the board waits for a computer.
func (m *Match) ComputersTurn() bool {
	now := m.Current()
	return m.HasComputer() && !now.Result().Over && !m.isPerson(now.Seating().ToAct)
}

// Holder returns the seat of the person who has the device, or is to be handed
// it: the only person, or else the one to act. While a computer is to act among
// several people it is Nobody, unless they are partners who share their secrets.
func (m *Match) Holder() game.Seat {
	people := People(m.seated())
	if len(people) == 1 {
		return people[0]
	}
	now := m.Current()
	if seat := now.Seating().ToAct; m.isPerson(seat) {
		return seat
	}
	if len(people) > 1 && m.ViewsDiffer() && !m.KeepsSecrets() {
		return people[max(slices.IndexFunc(people, func(seat game.Seat) bool { return !now.IsOut(seat) }), 0)]
	}
	return game.Nobody
}

// People returns the seats that people have.
func People(players []Player) (seats []game.Seat) {
	for seat, p := range players {
		if p.Kind == Person {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

func (m *Match) isPerson(seat game.Seat) bool { return m.seated()[seat].Kind == Person }

package table

import (
	"slices"

	"sanqi/rules/game"
)

// A Player is whoever has a seat. The zero Player is a person without a name.
type Player struct {
	Name  string `json:"name,omitempty"`
	Level int    `json:"level,omitempty"` // a computer's, from 1
}

// IsComputer reports whether the player has a level.
func (p Player) IsComputer() bool { return p.Level > 0 }

// Players holds the player of each seat.
type Players []Player

// Against returns the players of a game in which people have some seats, and
// computers of a level have the others. At level 0 people have them all.
func Against(level, seats int, people ...game.Seat) Players {
	players := slices.Repeat(Players{{Level: level}}, seats)
	for _, seat := range people {
		players[seat].Level = 0
	}
	return players
}

// People returns the seats that people have.
func (players Players) People() (seats []game.Seat) {
	for seat, p := range players {
		if !p.IsComputer() {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

// HasComputer reports whether a computer has any seat.
func (players Players) HasComputer() bool { return slices.ContainsFunc(players, Player.IsComputer) }

// Partners returns the seats of the computers that play on the side of all the people, given each
// seat's side. There are none if people play against each other.
func (players Players) Partners(sides []game.Side) (seats []game.Seat) {
	people := players.People()
	if len(people) == 0 {
		return nil
	}
	own := sides[people[0]]
	if slices.ContainsFunc(people, func(seat game.Seat) bool { return sides[seat] != own }) {
		return nil
	}
	for seat, p := range players {
		if p.IsComputer() && sides[seat] == own {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

// Level returns that of the strongest computer but the Partners, or 0 if only people play.
func (players Players) Level(sides []game.Side) (level int) {
	partners := players.Partners(sides)
	for seat, p := range players {
		if !slices.Contains(partners, game.Seat(seat)) {
			level = max(level, p.Level)
		}
	}
	return level
}

// PartnerLevel returns that of the strongest of the Partners, or 0 if there is none.
func (players Players) PartnerLevel(sides []game.Side) (level int) {
	for _, seat := range players.Partners(sides) {
		level = max(level, players[seat].Level)
	}
	return level
}

// WithPartnerLevel returns the players with the Partners at a level. At level 0 they stay as they are.
func (players Players) WithPartnerLevel(sides []game.Side, level int) Players {
	changed := slices.Clone(players)
	if level > 0 {
		for _, seat := range players.Partners(sides) {
			changed[seat].Level = level
		}
	}
	return changed
}

// Levels returns each seat's level, which is 0 for a person.
func (players Players) Levels() (levels []int) {
	for _, p := range players {
		levels = append(levels, p.Level)
	}
	return levels
}

// Names returns each seat's name, which may be "".
func (players Players) Names() (names []string) {
	for _, p := range players {
		names = append(names, p.Name)
	}
	return names
}

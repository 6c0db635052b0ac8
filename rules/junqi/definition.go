package junqi

import (
	"slices"

	"sanqi/rules/game"
)

// Definition returns the game on a board. Its seats are as State.Seats gives them, a
// start is written as ParseStart reads it, and what a seat sees is a View.
func (b *Board) Definition() game.Definition {
	d := game.Definition{
		Name:      b.Name,
		ReadStart: func(rules, position string) (game.State, error) { return b.ParseStart(rules, position) },
		WriteStart: func(start game.State) (rules, position string) {
			return start.(State).Rules().String(), start.(State).formatStart()
		},
		Seating: seating, Secrecy: secrecy, SeeAlike: seeAlike, Reveals: reveals, IsSetUp: isSetUp, Deploy: deploy,
		View:      func(s game.State, seat game.Seat) game.View { return s.(State).View(colourIn(s, seat)) },
		WriteView: func(v game.View) string { return v.(View).String() },
		ReadView:  func(text string) (game.View, error) { return b.ParseView(text) },
	}
	if b.Teams {
		d.Resignation = func(s game.State, seat game.Seat) string { return Leave(colourIn(s, seat), Resigned) }
		d.OutOfTime = func(s game.State, seat game.Seat) string { return Leave(colourIn(s, seat), OutOfTime) }
	}
	return d
}

func colourIn(state game.State, seat game.Seat) Colour {
	if seat == game.Nobody {
		return Nobody
	}
	return state.(State).Seats()[seat]
}

// deploy gives a seat's home to a layout.
func deploy(start game.State, seat game.Seat, text string) (game.State, error) {
	layout, err := ParseLayout(text)
	if err != nil {
		return nil, err
	}
	s := start.(State)
	position := s.Position()
	position.deploy(colourIn(s, seat), layout)
	return Start(s.rules, position)
}

// isSetUp reports whether a start lacks a piece of any army.
func isSetUp(start game.State) bool {
	s := start.(State)
	return slices.ContainsFunc(s.Seats(), func(c Colour) bool { return slices.Contains(s.origins[int(c)*ArmySize:][:ArmySize], Off) })
}

func seating(state game.State) (seating game.Seating) {
	s := state.(State)
	seats := s.Seats()
	for seat, c := range seats {
		seating.Sides = append(seating.Sides, s.Side(c))
		if s.fates[c] != Playing {
			seating.Out = append(seating.Out, game.Seat(seat))
		}
	}
	seating.ToAct = game.Seat(slices.Index(seats, s.turn))
	return seating
}

func secrecy(state game.State) game.Secrecy {
	switch mode := state.(State).rules.Mode; {
	case mode.HidesArmies():
		return game.HiddenBySeat
	case mode == Flip:
		return game.HiddenFromAll
	}
	return game.NothingHidden
}

func seeAlike(state game.State, a, b game.Seat) bool {
	s := state.(State)
	return s.rules.Mode == Partners && s.fates.Friends(colourIn(s, a), colourIn(s, b))
}

// reveals reports whether the last move was a flip or a collision, or showed that an army cannot move.
// A collision of flip play is between two pieces that both players see.
func reveals(state game.State) bool {
	s := state.(State)
	if s.rules.Mode == Flip {
		return len(s.last.Points) == 1
	}
	return s.last.Collided() || slices.Contains(s.last.Out[:], NoMove)
}

package four

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// Definition returns the game. Its seats are as Fates.Seats gives them, a start is
// written as its Layouts are, and what a seat sees is a SeatView.
func Definition() game.Definition {
	return game.Definition{
		Name:      "junqi4",
		ReadStart: readStart,
		WriteStart: func(start game.State) (rules, layouts string) {
			s := start.(State)
			return s.rules.String(), s.layouts.String()
		},
		Seating: seating, Secrecy: secrecy, View: seatView, SeeAlike: seeAlike, Reveals: reveals,
		Deploy:      deploy,
		WriteView:   func(v game.View) string { return v.(SeatView).String() },
		ReadView:    func(text string) (game.View, error) { return ParseSeatView(text) },
		Resignation: func(s game.State, seat game.Seat) string { return Leave(armyIn(s, seat), Resigned) },
		OutOfTime:   func(s game.State, seat game.Seat) string { return Leave(armyIn(s, seat), OutOfTime) },
	}
}

func deploy(start game.State, seat game.Seat, text string) (game.State, error) {
	layout, err := junqi.ParseLayout(text)
	if err != nil {
		return nil, err
	}
	s := start.(State)
	layouts := s.Layouts()
	layouts[armyIn(s, seat)] = layout
	return Start(s.rules, layouts)
}

func readStart(rules, layouts string) (game.State, error) {
	r, err := ParseRules(rules)
	if err != nil {
		return nil, err
	}
	l, err := ParseLayouts(layouts)
	if err != nil {
		return nil, err
	}
	return Start(r, l)
}

func armyIn(state game.State, seat game.Seat) Army {
	if seat == game.Nobody {
		return Nobody
	}
	return state.(State).fates.Seats()[seat]
}

func seating(state game.State) (seating game.Seating) {
	s := state.(State)
	seats := s.fates.Seats()
	for seat, a := range seats {
		seating.Sides = append(seating.Sides, s.fates.Side(a))
		if s.fates[a] != Playing {
			seating.Out = append(seating.Out, game.Seat(seat))
		}
	}
	seating.ToAct = game.Seat(slices.Index(seats, s.turn))
	return seating
}

func secrecy(state game.State) game.Secrecy {
	if state.(State).rules.Mode < Open {
		return game.HiddenBySeat
	}
	return game.NothingHidden
}

func seatView(state game.State, seat game.Seat) game.View {
	s := state.(State)
	return SeatView{s.View(armyIn(s, seat)), s.Last()}
}

func seeAlike(state game.State, a, b game.Seat) bool {
	s := state.(State)
	return s.rules.Mode == Partners && s.fates.Friends(armyIn(s, a), armyIn(s, b))
}

// reveals reports whether the last move was a collision, or showed that an army cannot move.
func reveals(state game.State) bool {
	last := state.(State).last
	return last.Collided() || slices.Contains(last.Out[:], NoMove)
}

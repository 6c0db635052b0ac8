package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
)

// computerButton stops the computer, lets it go on, or asks it for a hint.
func (s *Screen) computerButton() app.UI {
	m, strongest := s.c.Match, len(s.Game.Computer.Levels)
	switch {
	case m.Thinking():
		return &ui.Button{Label: s.L.T("play.stop"), Icon: ui.IconStop, Action: "stop", OnClick: on(m.Pause)}
	case m.ComputersTurn():
		return &ui.Button{Label: s.L.T("play.go-on"), Icon: ui.IconPlay, Action: "go-on", Primary: true, OnClick: on(m.Resume)}
	}
	return &ui.Button{
		Label: s.L.T("play.hint"), Icon: ui.IconHint, Action: "hint", Disabled: !m.CanMove() || strongest == 0,
		OnClick: func(app.Context) { m.AskForHint(strongest) },
	}
}

// levelSelect chooses among the computer's levels and, if offered, other people.
func (s *Screen) levelSelect(name string, level int, people bool, choose func(int)) app.UI {
	levels := s.Game.Computer.Levels
	var options []ui.Option
	if people {
		options = append(options, ui.Option{Value: "0", Label: s.peopleLabel()})
	}
	for i, key := range levels {
		options = append(options, ui.Option{Value: strconv.Itoa(i + 1), Label: s.L.T("play.level", i+1, s.L.T(key))})
	}
	return &ui.Select{
		Name: name, Label: s.L.T("play.opponent"), Options: options, Value: strconv.Itoa(min(level, len(levels))),
		OnChange: func(_ app.Context, value string) {
			level, _ := strconv.Atoi(value)
			choose(level)
		},
	}
}

func (s *Screen) peopleLabel() string {
	if seats := len(s.c.Match.Players()); seats != 2 {
		return s.L.T("play.people", seats)
	}
	return s.L.T("play.two-people")
}

// players changes the opponent, and who has which seat, in mid-game.
func (s *Screen) players() app.UI {
	m := s.c.Match
	fixed := m.ViewsDiffer()
	if fixed && !m.HasComputer() {
		return ui.Slot()
	}
	return ui.Slot(
		app.Div().Class("seats").Body(
			s.levelSelect("opponent", m.Level(), !fixed, s.c.SetLevel),
			ui.When(m.HasComputer() && !fixed, func() app.UI {
				return &ui.Button{Label: s.L.T("play.swap"), Icon: ui.IconSwap, Action: "swap", OnClick: on(s.c.SwapSeats)}
			}),
		),
		ui.When(m.Reseated(), func() app.UI { return ui.Notice(ui.Info, s.L.T("play.reseated")) }),
	)
}

package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
)

// levelSelect chooses among the computer's levels and, if offered, other people.
func (s *Screen) levelSelect(people bool) app.UI {
	levels := len(s.Game.Computer.Levels)
	var options []ui.Option
	if people {
		options = append(options, ui.Option{Value: "0", Label: s.peopleLabel()})
	}
	for level := 1; level <= levels; level++ {
		options = append(options, ui.Option{Value: strconv.Itoa(level), Label: s.L.T("play.level", level, s.Game.LevelName(s.L, level))})
	}
	return &ui.Select{
		Name: "opponent", Label: s.L.T("play.opponent"), Options: options, Value: strconv.Itoa(min(s.c.Client.Players().Level(), levels)),
		OnChange: func(_ app.Context, value string) {
			level, _ := strconv.Atoi(value)
			s.c.SetLevel(level)
		},
	}
}

func (s *Screen) peopleLabel() string {
	if seats := len(s.c.Client.Players()); seats != 2 {
		return s.L.T("play.people", seats)
	}
	return s.L.T("play.two-people")
}

// players changes the opponent, and who has which seat. At the end of a game it says how to do so.
func (s *Screen) players() app.UI {
	c := s.c.Client
	fixed, hasComputer, isEnd := c.ViewsDiffer(), c.Players().HasComputer(), c.Current().Result().Over
	return ui.Slot(
		ui.When(!isEnd && (!fixed || hasComputer), func() app.UI {
			return app.Div().Class("opponent").Body(
				s.levelSelect(!fixed),
				ui.When(hasComputer && !fixed, func() app.UI {
					return &ui.Button{Label: s.L.T("play.swap"), Icon: ui.IconSwap, Action: "swap", OnClick: ui.Do(s.c.SwapSeats)}
				}),
			)
		}),
		ui.When(c.Snapshot().IsOver(), func() app.UI { return ui.Notice(ui.Info, s.L.T("play.stays")) }),
		ui.When(c.HasSecrets(), func() app.UI { return app.P().Class("muted no-link").Text(s.L.T("play.no-link")) }),
	)
}

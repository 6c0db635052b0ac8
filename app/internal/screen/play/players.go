package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

// levelSelect chooses among the computer's levels and, if offered, other people.
func (s *Screen) levelSelect(people bool) app.UI {
	none := ""
	if people {
		none = s.peopleLabel()
	}
	level := s.c.Client.Players().Level(s.c.sides())
	return screen.LevelSelect(s.Visit, "opponent", s.L.T("play.opponent"), none, level, s.c.SetLevel)
}

// partnerSelect holds the place of the choice of a partner's level.
func (s *Screen) partnerSelect() app.UI {
	level := s.c.Client.Players().PartnerLevel(s.c.sides())
	return ui.When(level > 0, func() app.UI {
		return screen.LevelSelect(s.Visit, "partner", s.L.T("seat.partner"), "", level, s.c.SetPartnerLevel)
	})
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
		screen.RecordFacts(s.Visit, s.c.Game()),
		ui.When(!isEnd && (!fixed || hasComputer), func() app.UI {
			return app.Div().Class("opponent").Body(
				s.levelSelect(!fixed),
				ui.When(hasComputer && !fixed, func() app.UI {
					return &ui.Button{Label: s.L.T("play.swap"), Icon: ui.IconSwap, Action: "swap", OnClick: ui.Do(s.c.SwapSeats)}
				}),
			)
		}),
		ui.When(!isEnd, s.partnerSelect),
		ui.When(c.Snapshot().IsOver(), func() app.UI { return ui.Notice(ui.Info, s.L.T("play.stays")) }),
		ui.When(c.HasSecrets(), func() app.UI { return app.P().Class("muted no-link").Text(s.L.T("play.no-link")) }),
	)
}

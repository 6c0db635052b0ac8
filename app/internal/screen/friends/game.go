package friends

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/sound"
	"sanqi/rules/game"
)

// game draws the game as the play screen does.
func (s *Screen) game() app.UI {
	shown := s.c.Play
	return &play.View{Visit: s.Visit, Controller: func() *play.Controller { return shown }, Parts: s.parts}
}

func (s *Screen) parts(page.Scene, bool) play.Parts {
	c := s.c
	parts := play.Parts{
		Helper: s.requestButton(),
		Exit:   s.tableButton("table"),
		Dialog: ui.When(c.ShowsTable && !c.Leaving && c.GivingUp == game.Nobody, s.tableSheet),
		Note:   s.note,
		Tools:  s.tools,
		Sheet:  func() app.UI { return nil },
		Onward: s.onward,
	}
	if id := c.Status.Finished; id != "" { // the picture is of the game in My games, which knows nothing of the table
		parts.Saved = func() (*saved.Game, error) { return saved.OpenAtEnd(s.Game.Rules, id) }
	}
	return parts
}

// requestButton offers a draw, or withdraws what the user has asked for.
func (s *Screen) requestButton() app.UI {
	c := s.c.Play
	if request := c.Client.Snapshot().Request; request != nil && c.Client.IsHere(request.By) {
		return &ui.Button{Label: s.L.T("friends.withdraw"), Icon: ui.IconClose, Action: "withdraw", Disabled: !c.CanAct(), OnClick: ui.Do(c.Withdraw)}
	}
	return &ui.Button{Label: s.L.T("friends.draw"), Icon: ui.IconDraw, Action: "draw", Disabled: !c.CanOfferDraw(), OnClick: ui.Do(c.OfferDraw)}
}

func (s *Screen) note() app.UI {
	return ui.Slot(s.heldHere(), ui.When(!s.c.IsSeated(), func() app.UI {
		return app.P().Class("comment").DataSet("watching", true).Text(s.L.T("friends.watching"))
	}))
}

// tools has a way to the table's sheet too, since a result card may take the place of the row of actions.
func (s *Screen) tools() []app.UI {
	tools := []app.UI{
		s.tableButton("more-table"),
		sound.Mute(s.L),
		ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), "games"),
	}
	for _, entry := range s.Game.Screens {
		if entry.Name == page.Rules {
			tools = append(tools, ui.Link(s.c.detour(entry.Name).String(), ui.IconInfo, s.L.T(entry.Title), "rules"))
		}
	}
	return tools
}

func (s *Screen) tableButton(action string) app.UI {
	return &ui.Button{Label: s.L.T("friends.table"), Icon: ui.IconPeople, Action: action, OnClick: ui.Do(s.c.ShowTable)}
}

// tableSheet holds during a game what the lobby did before it.
func (s *Screen) tableSheet() app.UI {
	return &ui.Dialog{L: s.L, Title: s.L.T("friends.table"), Sheet: true, OnClose: func(app.Context) { s.c.ShowsTable = false }, Content: func() []app.UI {
		return []app.UI{s.trouble(), s.heldHere(), s.seats(), ui.When(!s.c.Status.Closed, s.invitation), s.leaveButton()}
	}}
}

// onward returns the result card's buttons.
func (s *Screen) onward(play.Ending) []app.UI {
	c := s.c
	label := s.L.T("ending.rematch")
	switch {
	case c.IsReady():
		label = s.L.T("friends.rematch-asked")
	case c.OthersAreReady():
		label = s.L.T("friends.rematch-accept")
	}
	return []app.UI{
		ui.When(c.IsSeated() && !c.Status.Closed, func() app.UI {
			return &ui.Button{Label: label, Action: "rematch", Primary: !c.IsReady(), OnClick: ui.Do(c.Rematch)}
		}),
		ui.When(c.Status.Finished != "", func() app.UI { return ui.Link(c.Review().String(), ui.IconReview, s.L.T("ending.review"), "review") }),
	}
}

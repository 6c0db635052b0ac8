package friends

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/settings"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// lobby is the table before its first game. The table's device leads with the invitation, and a guest with Join.
func (s *Screen) lobby() app.UI {
	c := s.c
	return app.Div().Class("page lobby", ui.ClassIf(c.Holds(), "inviting")).Body(
		app.Div().Class("lobby-head").Body(
			screen.Art(s.Game, s.Game.Art()),
			app.Div().Body(
				app.H2().Aria("live", "polite").Text(c.Heading(s.L)),
				app.P().Class("muted").Text(s.terms()),
			),
		),
		app.Div().Class("lobby-notices").Body(s.trouble(), s.heldHere()),
		ui.When(c.Holds(), s.invitation),
		app.Div().Class("lobby-people").Body(
			ui.When(c.CanJoin() || c.IsSeated(), func() app.UI { return screen.NameField(s.L, c.SetName) }),
			s.ownActions(),
			s.seats(),
			ui.When(c.Holds(), func() app.UI { return app.P().Class("muted lobby-note").Text(s.L.T("friends.keep-open")) }),
			s.leaveButton(),
		),
	)
}

// terms names the game, and once the table has answered its rules and its clock.
func (s *Screen) terms() string {
	terms := []string{s.Game.Title(s.L)}
	if table := s.c.Place.Snapshot(game.Nobody); table != nil {
		terms = append(terms, s.Game.Variant(s.L, table.Now.View()), table.Clocks.Control.String())
	}
	return strings.Join(slices.DeleteFunc(terms, func(term string) bool { return term == "" }), " · ")
}

// trouble says at length why nothing can happen at the table, and what to do.
func (s *Screen) trouble() app.UI {
	c := s.c
	return app.Div().Class("slot").Aria("live", "polite").Body(ui.When(c.Advice() != "", func() app.UI {
		var actions []app.UI
		if c.Holds() && c.Status.Trouble == remote.NoRelay {
			actions = append(actions, ui.Link(nav.To(settings.Path).String(), ui.IconGear, s.L.T("settings.title"), "settings"))
		}
		return ui.Notice(ui.Warning, s.L.T(c.Advice()), actions...)
	}))
}

// heldHere is for one who has opened their own invitation, and has thereby left the table.
func (s *Screen) heldHere() app.UI {
	c := s.c
	return ui.When(c.HeldHere != nil && c.Status.Trouble == remote.TableAway, func() app.UI {
		return ui.Notice(ui.Info, s.L.T("friends.held-here"), ui.Link(c.HeldHere.String(), ui.IconRight, s.L.T("friends.to-own-table"), "own-table"))
	})
}

// invitation is the link, to scan, copy or share.
func (s *Screen) invitation() app.UI {
	link := s.c.Link()
	return app.Div().Class("invitation").Body(
		ui.QRCode(link, s.L.T("friends.code")),
		app.Div().Class("invitation-text").Body(app.P().Text(s.L.T("friends.send")), ui.OfferLink(s.L, link)),
		&ui.Address{Label: s.L.T("friends.link"), Hook: "invitation", Value: link},
		ui.When(remote.IsOnThisMachine(link), func() app.UI { return ui.Notice(ui.Info, s.L.T("friends.this-machine")) }),
	)
}

// ownActions are the user's ways to a seat, and to being ready.
func (s *Screen) ownActions() app.UI {
	c, l := s.c, s.L
	joinLabel, arrangeLabel := l.T("friends.join"), l.T("friends.arrange")
	if c.IsJoining() {
		joinLabel = l.T("friends.joining")
	}
	if !c.IsSeated() {
		arrangeLabel = l.T("friends.arrange-first")
	}
	isOpen := !c.Status.Closed
	return app.Div().Class("lobby-actions").Body(
		ui.When(c.CanJoin(), func() app.UI {
			return &ui.Button{Label: joinLabel, Icon: ui.IconPlay, Primary: !c.Holds(), Action: "join", Disabled: c.IsJoining(), OnClick: ui.Do(c.Join)}
		}),
		ui.When(isOpen && c.Status.HasSetUp && (c.IsSeated() || c.CanJoin()), func() app.UI {
			return &ui.Button{Label: arrangeLabel, Icon: ui.IconEdit, Action: "arrange", OnClick: ui.Do(c.Arrange)}
		}),
		ui.When(isOpen && c.IsSeated() && !c.IsReady(), func() app.UI {
			return &ui.Button{Label: l.T("friends.ready"), Icon: ui.IconCheck, Primary: true, Action: "ready", OnClick: ui.Do(c.Ready)}
		}),
	)
}

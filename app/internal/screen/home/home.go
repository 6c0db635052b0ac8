// Package home is the first screen: the three games and the ways into them.
package home

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
)

// A Game is one card of the home screen.
type Game struct {
	Name  string // such as "tomek"
	Links []Link // the first is where the whole card leads
}

// A Link leads to one of a game's screens.
type Link struct{ Href, Label string }

// Screen is the home screen.
type Screen struct {
	app.Compo
	L           i18n.Lang
	Games       []Game
	Installable bool
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	cards := make([]app.UI, len(s.Games))
	for i, g := range s.Games {
		cards[i] = s.card(g)
	}
	return app.Div().Class("page home").Body(
		app.P().Class("tagline").Text(s.L.T("home.tagline")),
		app.Div().Class("cards").Body(cards...),
		ui.Row(
			ui.Link("#/games", ui.IconList, s.L.T("games.title"), "games"),
			ui.When(s.Installable, func() app.UI {
				return &ui.Button{
					Label: s.L.T("home.install"), Icon: ui.IconDownload, Action: "install",
					OnClick: func(app.Context) { platform.Install() },
				}
			}),
		),
		app.P().Class("colophon").Body(
			app.Span().Text(s.L.T("home.private")),
			app.Span().DataSet("version", platform.Version()).Text(s.L.T("home.version", platform.Version())),
			app.A().Attr("href", platform.FileURL("notices.txt")).Text(s.L.T("home.notices")),
		),
	)
}

func (s *Screen) card(g Game) app.UI {
	links := make([]app.UI, len(g.Links))
	for i, link := range g.Links {
		links[i] = app.A().Class("button").Attr("href", link.Href).Text(link.Label)
	}
	return app.Article().Class("card").DataSet("game", g.Name).Body(
		app.Raw(art(g.Name)),
		app.Div().Class("card-text").Body(
			app.H2().Body(app.A().Attr("href", g.Links[0].Href).Text(s.L.T("name."+g.Name))),
			app.P().Text(s.L.T("about."+g.Name)),
		),
		ui.Row(links...).Class("even"),
	)
}

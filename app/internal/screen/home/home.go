// Package home is the first screen: the games and the ways into them.
package home

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	page "sanqi/app/internal/game"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

// Screen is the home screen.
type Screen struct {
	app.Compo
	L           i18n.Lang
	Games       []*page.Game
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
			ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), "games"),
			ui.When(s.Installable, func() app.UI {
				return &ui.Button{
					Label: s.L.T("home.install"), Icon: ui.IconDownload, Action: "install",
					OnClick: func(app.Context) { platform.Install() },
				}
			}),
		),
		app.P().Class("colophon").Body(
			&offlineNote{L: s.L},
			app.Span().Text(s.L.T("home.private")),
			app.Span().DataSet("version", platform.Version()).Text(s.L.T("home.version", platform.Version())),
			app.A().Attr("href", platform.FileURL("notices.txt")).Text(s.L.T("home.notices")),
		),
	)
}

func (s *Screen) card(g *page.Game) app.UI {
	var links []app.UI
	for _, tab := range g.Tabs() {
		links = append(links, TabLink(g, tab).Class("button").Text(s.L.T(tab.Title)))
	}
	return app.Article().Class("card").DataSet("game", g.Rules.Name).Body(
		app.Raw(`<div class="art art-`+g.Rules.Name+`" aria-hidden="true">`+g.Art()+`</div>`),
		app.Div().Class("card-text").Body(
			app.H2().Body(TabLink(g, g.Screens[0]).Text(g.Title(s.L))),
			app.P().Text(s.L.T("about."+g.Rules.Name)),
		),
		ui.Row(links...).Class("even"),
	)
}

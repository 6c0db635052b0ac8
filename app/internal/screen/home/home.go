// Package home is the first screen: the ways into the games, and into the programming problems.
package home

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/newgame"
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
	return app.Div().Class("page home").Body(
		s.playing(&today{L: s.L, games: s.Games}),
		s.programming(),
		ui.When(s.Installable, func() app.UI {
			return &ui.Button{
				Label: s.L.T("home.install"), Icon: ui.IconDownload, Action: "install",
				OnClick: func(app.Context) { platform.Install() },
			}
		}),
		app.P().Class("colophon").Body(
			&offlineNote{L: s.L},
			app.Span().Text(s.L.T("home.private")),
			app.Span().DataSet("version", platform.Version()).Text(s.L.T("home.version", platform.Version())),
			app.A().Attr("href", platform.FileURL("notices.txt")).Text(s.L.T("home.notices")),
		),
	)
}

// Preview returns the part of the screen that is the same for everyone, and needs no program behind it.
func Preview(l i18n.Lang, games []*page.Game) app.UI {
	s := Screen{L: l, Games: games}
	return app.Div().Class("page home").Body(s.playing(app.Div().Class("today").Body(tagline(l), placeOfOffer())), s.programming())
}

// playing is the part for players.
func (s *Screen) playing(today app.UI) app.UI {
	cards := make([]app.UI, len(s.Games))
	for i, g := range s.Games {
		cards[i] = s.card(g)
	}
	return app.Section().Class("home-part").DataSet("part", "play").Body(
		app.Div().Class("home-heading").Body(
			app.H2().Text(s.L.T("home.playing")),
			ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), "games"),
			ui.Link(nav.To(screen.Progress).String(), ui.IconReview, s.L.T("progress.title"), "progress"),
		),
		today,
		app.Div().Class("cards").Body(cards...),
	)
}

// card leads to a new game, as a whole and by its first link. A player's other tabs follow.
func (s *Screen) card(g *page.Game) app.UI {
	others := slices.DeleteFunc(g.PlayerTabs(), func(tab page.Entry) bool { return tab.Name == page.Play })
	return app.Article().Class("card").DataSet("game", g.Rules.Name).Body(
		screen.Art(g, g.Art()),
		app.H3().Text(g.Title(s.L)),
		app.A().Class("card-play").Attr("href", newgame.Route(g, "").String()).DataSet("play", g.Rules.Name).
			Body(ui.IconPlay.UI(), app.Span().Text(s.L.T("tab.play")), app.Span().Class("spoken").Text(" "+g.Title(s.L))),
		s.links(g, others),
		app.P().Text(s.L.T("about."+g.Rules.Name)),
	)
}

// programming is the part for students and their teachers.
func (s *Screen) programming() app.UI {
	var problems []app.UI
	for _, g := range s.Games {
		if g.Has(page.Problem) {
			problems = append(problems, s.problem(g))
		}
	}
	return app.Section().Class("home-part").DataSet("part", "programming").Body(
		app.Div().Class("home-heading").Body(app.H2().Text(s.L.T("home.programming")), ui.IconCode.UI()),
		app.Div().Class("problems").Body(problems...),
	)
}

// problem leads to a game's judge, as a whole and by its first link.
func (s *Screen) problem(g *page.Game) app.UI {
	return app.Article().Class("problem").DataSet("game", g.Rules.Name).Body(
		app.H3().Text(g.Title(s.L)),
		app.P().Text(s.L.T("question."+g.Rules.Name)),
		s.links(g, g.StudentTabs()),
	)
}

func (s *Screen) links(g *page.Game, tabs []page.Entry) app.UI {
	links := make([]app.UI, len(tabs))
	for i, tab := range tabs {
		title := s.L.T(tab.Title)
		links[i] = TabLink(g, tab).Aria("label", g.Title(s.L)+" · "+title).Text(title)
	}
	return app.Div().Class("home-links").Body(links...)
}

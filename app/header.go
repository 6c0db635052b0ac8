package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/ui"
)

// header shows the way home, the current game's tabs and the two switches. It is
// a component so that a move on a board does not redraw it.
type header struct {
	app.Compo
	L, Other i18n.Lang
	Dark     bool
	Route    nav.Route

	// go-app neither compares nor replaces these, as they are not exported.
	switchLang, switchTheme func(app.Context)
}

func (s *shell) header() app.UI {
	return &header{
		L: s.prefs.lang, Other: s.prefs.otherLang(), Dark: s.prefs.dark(), Route: nav.Current(),
		switchTheme: func(app.Context) { s.prefs.switchTheme() },
		switchLang: func(app.Context) {
			s.prefs.switchLang()
			s.setTitle()
		},
	}
}

func (h *header) Render() app.UI {
	l := h.L
	current, _ := screenAt(h.Route.Path)
	place := "Sanqi" // the seal beside it is the Chinese name
	if current.game() != "" {
		place = l.T("name." + current.game())
	} else if current.title != "" {
		place = l.T(current.title)
	}
	theme := &ui.Button{Label: l.T("shell.dark"), Icon: ui.IconMoon, IconOnly: true, Action: "theme", OnClick: h.switchTheme}
	if h.Dark {
		theme.Label, theme.Icon = l.T("shell.light"), ui.IconSun
	}
	return app.Header().Class("header").Body(
		app.A().Class("seal").Href("#/").Aria("label", l.T("shell.home")).DataSet("action", "home").
			Body(app.Span().Lang("zh-Hans").Text("三棋")),
		app.Span().Class("place").Text(place),
		ui.When(current.game() != "", func() app.UI { return h.tabs(current) }),
		app.Div().Class("switches").Body(
			app.Span().Attr("lang", string(h.Other)).Body(&ui.Button{Label: h.Other.Name(), Action: "language", OnClick: h.switchLang}),
			theme,
		),
	)
}

func (h *header) tabs(current screen) app.UI {
	l := h.L
	var links []app.UI
	for _, tab := range tabsOf(current.game()) {
		link := app.A().Attr("href", nav.To(tab.path).String()).Text(l.T(tab.title))
		switch tab.path {
		case current.path:
			link.Aria("current", "page").Attr("href", h.Route.String())
		case current.under:
			link.Aria("current", true)
		}
		links = append(links, link)
	}
	return app.Nav().Class("tabs").Aria("label", l.T("name."+current.game())).Body(links...)
}

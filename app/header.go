package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/home"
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

func (h *header) OnMount(ctx app.Context) {
	home.FollowTabLinks(ctx)
	h.OnUpdate(ctx)
}

func (h *header) OnUpdate(app.Context) {
	current, _ := placeAt(h.Route.Path)
	home.RememberVisit(current.game)
}

func (h *header) Render() app.UI {
	l := h.L
	current, _ := placeAt(h.Route.Path)
	title := "Sanqi" // the seal beside it is the Chinese name
	if current.game != nil {
		title = current.game.Title(l)
	} else if current.Title != "" {
		title = l.T(current.Title)
	}
	theme := &ui.Button{Label: l.T("shell.dark"), Icon: ui.IconMoon, IconOnly: true, Action: "theme", Repeats: true, OnClick: h.switchTheme}
	if h.Dark {
		theme.Label, theme.Icon = l.T("shell.light"), ui.IconSun
	}
	return app.Header().Class("header").Body(
		app.A().Class("seal").Href("#/").Aria("label", l.T("shell.home")).DataSet("action", "home").
			Body(app.Span().Lang("zh-Hans").Text("三棋")),
		app.Span().Class("place").Text(title),
		ui.When(current.game != nil, func() app.UI { return h.tabs(current) }),
		app.Div().Class("switches").Body(
			app.Span().Attr("lang", string(h.Other)).Body(&ui.Button{Label: h.Other.Name(), Action: "language", Repeats: true, OnClick: h.switchLang}),
			theme,
		),
	)
}

func (h *header) tabs(current place) app.UI {
	l := h.L
	var links []app.UI
	for _, tab := range current.game.Tabs() {
		link := home.TabLink(current.game, tab).Text(l.T(tab.Title))
		switch {
		case tab.Name == current.Name:
			link.Aria("current", "page").Attr("href", h.Route.String())
		case tab.Name == current.Under && current.Under != "":
			link.Aria("current", true)
		}
		links = append(links, link)
	}
	return app.Nav().Class("tabs").Aria("label", current.game.Title(l)).Body(links...)
}

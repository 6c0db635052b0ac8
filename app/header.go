package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/ui"
)

// header shows the way home, the current game's tabs and the two switches.
func (s *shell) header() app.UI {
	l, other := s.prefs.lang, s.prefs.otherLang()
	current, _ := screenAt(nav.Current().Path)
	place := l.T("shell.name")
	if current.game() != "" {
		place = l.T("name." + current.game())
	} else if current.title != "" {
		place = l.T(current.title)
	}
	theme := &ui.Button{
		Label: l.T("shell.dark"), Icon: ui.IconMoon, IconOnly: true, Action: "theme",
		OnClick: func(app.Context) { s.prefs.switchTheme() },
	}
	if s.prefs.dark() {
		theme.Label, theme.Icon = l.T("shell.light"), ui.IconSun
	}
	return app.Header().Class("header").Body(
		app.A().Class("seal").Href("#/").Aria("label", l.T("shell.home")).DataSet("action", "home").
			Body(app.Span().Lang("zh-Hans").Text("三棋")),
		app.Span().Class("place").Text(place),
		ui.When(current.game() != "", func() app.UI { return s.tabs(current) }),
		app.Div().Class("switches").Body(
			app.Span().Attr("lang", string(other)).Body(&ui.Button{
				Label: other.Name(), Action: "language",
				OnClick: func(app.Context) {
					s.prefs.switchLang()
					s.setTitle()
				},
			}),
			theme,
		),
	)
}

func (s *shell) tabs(current screen) app.UI {
	l := s.prefs.lang
	var links []app.UI
	for _, tab := range tabsOf(current.game()) {
		link := app.A().Attr("href", nav.To(tab.path).String()).Text(l.T(tab.title))
		switch tab.path {
		case current.path:
			link.Aria("current", "page").Attr("href", nav.Current().String())
		case current.under:
			link.Aria("current", true)
		}
		links = append(links, link)
	}
	return app.Nav().Class("tabs").Aria("label", l.T("name."+current.game())).Body(links...)
}

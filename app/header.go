package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/home"
	"sanqi/app/internal/screen/settings"
	"sanqi/app/internal/ui"
)

// header is one row: the way home, the name of the place with its tabs, and the
// settings. Where there is room it also switches the language and the theme. It
// is a component so that a move on a board does not redraw it.
type header struct {
	app.Compo
	L     i18n.Lang
	Dark  bool
	Route nav.Route
}

func (h *header) OnMount(ctx app.Context) {
	home.FollowTabLinks(ctx)
	h.OnUpdate(ctx)
}

func (h *header) OnUpdate(app.Context) {
	current, _ := allPlaces().at(h.Route.Path)
	home.RememberVisit(current.game)
}

func (h *header) Render() app.UI {
	l := h.L
	current, _ := allPlaces().at(h.Route.Path)
	title := latinName
	if current.game != nil {
		title = current.game.Title(l)
	} else if current.Title != "" {
		title = l.T(current.Title)
	}
	gear := app.A().Class("button icon-only").Href(nav.To(settings.Path).String()).DataSet("action", "settings").
		Aria("label", l.T("settings.title")).Attr("title", l.T("settings.title")).Body(ui.IconGear.UI())
	if current.path == settings.Path {
		gear.Aria("current", "page")
	}
	return app.Header().Class("header", ui.ClassIf(current.game != nil && current.IsForStudents(), "for-students")).DataSet("tabs", current.game != nil).Body(
		seal(l),
		app.Span().Class("place").Text(title),
		ui.When(current.game != nil, func() app.UI { return h.tabs(current) }),
		app.Div().Class("switches").Body(h.languageSwitch(), gear, h.themeSwitch()),
	)
}

// latinName stands beside the seal, which is the Chinese name.
const latinName = "Sanqi"

func seal(l i18n.Lang) app.UI {
	return app.A().Class("seal").Attr("href", "#/").Aria("label", l.T("shell.home")).DataSet("action", "home").
		Body(app.Span().Lang("zh").Text("三棋"))
}

// languageSwitch offers another language, in that language's own words.
func (h *header) languageSwitch() app.UI {
	next := settings.OtherLang(h.L)
	return app.Span().Attr("lang", string(next)).Body(&ui.Button{
		Label: next.Name(), Action: "language", Repeats: true, OnClick: func(ctx app.Context) { settings.SetLang(ctx, next) },
	})
}

func (h *header) themeSwitch() app.UI {
	label, icon, next := "shell.dark", ui.IconMoon, settings.Dark
	if h.Dark {
		label, icon, next = "shell.light", ui.IconSun, settings.Light
	}
	return &ui.Button{
		Label: h.L.T(label), Icon: icon, IconOnly: true, Action: "theme", Repeats: true, OnClick: func(ctx app.Context) { settings.SetTheme(ctx, next) },
	}
}

// tabs are a player's or a student's, as the current screen is. The way across to the others stands after them.
func (h *header) tabs(current place) app.UI {
	l, g := h.L, current.game
	tabs := g.PlayerTabs()
	across := ui.When(g.Has(page.Quiz), func() app.UI { return wayAcross(g.Path(page.Quiz), ui.IconCode, l.T("tab.coding")) })
	if current.IsForStudents() {
		tabs, across = g.StudentTabs(), ui.Slot(wayAcross(g.Path(page.Play), ui.IconPlay, l.T("tab.play")))
	}
	var links []app.UI
	for _, tab := range tabs {
		link := home.TabLink(g, tab).Text(l.T(tab.Title))
		isPlayAtTable := tab.Name == page.Play && current.Name == page.Table // which must not lead to another game
		switch {
		case tab.Name == current.Name, isPlayAtTable:
			link.Aria("current", "page").Attr("href", h.Route.String())
		case tab.Name == current.Under && current.Under != "":
			link.Aria("current", true)
		}
		links = append(links, link)
	}
	return app.Nav().Class("tabs").Aria("label", g.Title(l)).Body(ui.Slot(links...), across)
}

func wayAcross(path string, icon ui.Icon, label string) app.UI {
	return app.A().Class("across").Attr("href", nav.To(path).String()).DataSet("action", "across").Body(icon.UI(), app.Span().Text(label))
}

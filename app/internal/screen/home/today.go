package home

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

func (o *offer) link() app.UI {
	return app.A().Class("offered").Attr("href", o.href).DataSet("action", o.action).Body(
		screen.Art(o.game, o.picture),
		app.Span().Class("offered-text").Body(
			app.Strong().Text(o.title), app.Span().Class("offered-mark").Text(o.mark), app.Span().Class("offered-detail").Text(o.detail),
		),
		o.icon.UI(),
	)
}

// today is the top of the home screen, which depends on what is stored. It reads
// that once the page takes input, beside go-app's loop, and keeps its height
// meanwhile. So neither the start nor a tap waits for storage, and nothing moves.
type today struct {
	app.Compo
	L i18n.Lang

	games     []*page.Game // not exported, so that go-app does not compare them
	c         Controller
	listeners platform.Listeners
}

// OnMount implements app.Mounter.
func (t *today) OnMount(ctx app.Context) {
	reload := func() { ctx.Dispatch(t.load) }
	t.listeners.Keep(store.Watch(reload))
	t.listeners.Add(platform.Document(), "visibilitychange", func(app.Event) { reload() }) // it may be another day
	ctx.Defer(func(app.Context) { platform.NextFrame(reload) })
}

// OnUpdate follows the language.
func (t *today) OnUpdate(ctx app.Context) { t.load(ctx) }

// OnDismount implements app.Dismounter.
func (t *today) OnDismount() { t.listeners.Stop() }

func (t *today) load(ctx app.Context) {
	read := t.c.Load(t.L, t.games, time.Now())
	go func() { ctx.Dispatch(ui.Do(read())) }()
}

// Render implements app.Composer.
func (t *today) Render() app.UI {
	return app.Div().Class("today").Aria("busy", !t.c.loaded).Body(
		ui.When(t.c.last == nil, func() app.UI { return tagline(t.L) }),
		ui.When(t.c.last != nil, t.c.last.link),
		ui.When(t.c.daily != nil, t.c.daily.link),
		ui.When(t.c.practice.Due > 0, t.mistakes),
		ui.When(!t.c.loaded, placeOfOffer),
	)
}

func (t *today) mistakes() app.UI {
	due := t.c.practice.Due
	return app.A().Class("offered due").Attr("href", t.c.practice.Route.String()).DataSet("action", "mistakes").DataSet("due", due).Body(
		app.Strong().Text(due), app.Span().Text(" "+t.L.T("home.due", due)),
	)
}

func tagline(l i18n.Lang) app.UI { return app.P().Class("tagline").Text(l.T("home.tagline")) }

func placeOfOffer() app.UI { return app.Div().Class("offered") }

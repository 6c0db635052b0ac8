package home

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/store"
)

// A judge's screen holds its work only in the address, which a link to it lacks.
// So that address is kept, with its note.
func lastVisit(path string) store.Draft { return store.Draft("judge." + strings.Trim(path, "/")) }

// RememberVisit keeps the current address for TabLink, if it is that of a judge's screen.
func RememberVisit(g *page.Game) {
	if r := nav.Current(); g != nil && r.Path == g.Path(page.Judge) {
		lastVisit(r.Path).Set(r.String() + "\n" + nav.Note())
	}
}

// TabLink links to one of a game's screens. A plain click finds the judge's as it was left.
func TabLink(g *page.Game, tab page.Entry) app.HTMLA {
	link := app.A().Attr("href", nav.To(g.Path(tab.Name)).String())
	if tab.Name == page.Judge {
		link.DataSet("resumes", true)
	}
	return link
}

// FollowTabLinks makes TabLink work, for as long as the page lasts. It listens
// outside go-app, whose handlers are too late to stop a link while storage is awaited.
func FollowTabLinks(ctx app.Context) {
	platform.Listen(platform.Document().Get("body"), "click", func(e app.Event) {
		link := platform.ClickedLink(e, "a[data-resumes]")
		if !link.Truthy() {
			return
		}
		e.PreventDefault()
		to := nav.Parse(link.Get("hash").String())
		ctx.Dispatch(func(app.Context) { resume(to) })
	})
}

func resume(to nav.Route) {
	address, note, _ := strings.Cut(lastVisit(to.Path).Get(), "\n")
	if last := nav.Parse(address); last.Path == to.Path {
		to = last
	}
	nav.GoWithNote(to, note)
}

package guide

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

type forFour struct {
	app.Compo
	page.Visit
}

func (g *forFour) Render() app.UI {
	l := g.L
	return app.Article().Class("page guide").Body(
		app.Header().Class("stack").Body(
			app.H2().Text(l.T("four.guide.title")),
			app.P().Text(l.T("four.guide.goal")),
			ui.Row(ui.Link(nav.To(page.Path(junqi.Two.Name, page.Rules)).String(), ui.IconInfo, l.T("four.guide.basics"), "basics")),
		),
		section(l, "four.guide.board", g.picture(), "four.guide.turns", "four.guide.partners", "four.guide.curves", "four.guide.example"),
		section(l, "four.guide.ending", nil, "four.guide.out", "four.guide.loss", "four.guide.draw"),
		section(l, "playing.mode", nil, "four.mode-note.hidden", "four.mode-note.partners", "four.mode-note.open"),
		section(l, "four.guide.phone", nil, "four.guide.touch", "four.guide.drag"),
		lastLinks(g.Visit),
	)
}

// picture shows where a piece can go once the corners of two arms have been cleared.
func (g *forFour) picture() app.UI {
	layout := layouts.Stock()[0].Layout
	state, _ := junqi.Start(junqi.Rules{Board: junqi.Four}, junqi.Four.SetUp(layout, layout, layout, layout))
	for _, move := range []string{"l11-k12", "g12-f11", "f7-g6", "k6-l7"} { // equals meet at every curve
		next, _ := state.Play(move)
		state = next.(junqi.State)
	}
	from, _ := game.ParsePoint("m7")
	return movesPicture(g.L, state, from)
}

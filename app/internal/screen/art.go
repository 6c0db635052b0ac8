package screen

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/rules/game"
)

// Art frames one of a game's pictures, which is trusted markup such as its Art.
func Art(g *page.Game, picture string) app.UI {
	return app.Raw(`<div class="art art-` + g.Rules.Name + `" aria-hidden="true">` + picture + `</div>`)
}

// Thumbnail returns a small picture of a position, for Art.
func Thumbnail(g *page.Game, at game.Position) string {
	if g.Thumbnail == nil {
		return g.Art()
	}
	return g.Thumbnail(at)
}

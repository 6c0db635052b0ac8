// Package progress is the screen of the user's results against each level of
// the computer, and of the run of daily puzzles.
package progress

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	page "sanqi/app/internal/game"
)

// Screen shows the user's progress.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Games []*page.Game
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	var cards []app.UI
	for _, g := range s.Games {
		cards = append(cards, app.H2().Text(g.Title(s.L)))
	}
	return app.Div().Class("page progress stack").Body(cards...)
}

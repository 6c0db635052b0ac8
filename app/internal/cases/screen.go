// Package cases is the screen that turns a problem's input into its output.
package cases

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
)

// Screen is the cases screen of one game.
type Screen struct {
	app.Compo
	L    i18n.Lang
	Game string // "tomek", "gomoku" or "junqi"
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI { return app.Div().Class("page") }

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// FoldOnEscape makes Escape close, all over the page, what the browser does not
// close by itself: the aim on a board, or else a fold. Call it once.
func FoldOnEscape() {
	platform.Listen(app.Window(), "keydown", func(e app.Event) {
		page := platform.Document()
		if e.Get("key").String() != "Escape" || e.Get("isComposing").Truthy() || page.Call("querySelector", "dialog[open]").Truthy() {
			return
		}
		if cancel := page.Call("querySelector", `[data-action="aim-cancel"]`); cancel.Truthy() {
			cancel.Call("click")
			return
		}
		if fold := page.Call("querySelector", "details[open]:focus-within"); fold.Truthy() {
			fold.Set("open", false)
			fold.Call("querySelector", "summary").Call("focus")
		} else if fold := page.Call("querySelector", "details[open]"); fold.Truthy() {
			fold.Set("open", false)
		}
	})
}

package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// CloseOnEscape lets Escape close a whole screen, until the listeners stop. A
// dialog that is open comes first, and so does an input method.
func CloseOnEscape(ctx app.Context, listeners *platform.Listeners, leave func(app.Context)) {
	listeners.Add(app.Window(), "keydown", func(e app.Event) {
		taken := e.Get("repeat").Truthy() || e.Get("isComposing").Truthy() || e.Get("defaultPrevented").Truthy()
		if e.Get("key").String() == "Escape" && !taken && !platform.Document().Call("querySelector", "dialog[open]").Truthy() {
			ctx.Dispatch(leave)
		}
	})
}

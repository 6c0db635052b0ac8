package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// ScrollToTop brings a screen's board into view: on a phone, the control that
// changed it may lie a screen below.
func ScrollToTop() { app.Window().Call("scrollTo", 0, 0) }

// Focus hands the keyboard to an element, if it is there.
func Focus(selector string) {
	if target := platform.Document().Call("querySelector", selector); target.Truthy() {
		target.Call("focus", map[string]any{"preventScroll": true})
	}
}

// FocusWhenDrawn is Focus for an element that the next render brings.
func FocusWhenDrawn(ctx app.Context, selector string) {
	ctx.Defer(func(app.Context) { platform.NextFrame(func() { Focus(selector) }) })
}

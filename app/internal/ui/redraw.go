package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// awaitingRedraw holds what afterRedraw has not called yet.
var awaitingRedraw []func()

// afterRedraw calls f once the user can see what a press has done. That is when go-app has
// drawn it, or when the dialog of slow work shows, which go-app waits for.
func afterRedraw(ctx app.Context, f func()) {
	platform.NextFrame(func() {
		awaitingRedraw = append(awaitingRedraw, f)
		ctx.Defer(func(app.Context) { noteRedraw() })
	})
}

func noteRedraw() {
	waiting := awaitingRedraw
	awaitingRedraw = nil
	for _, f := range waiting {
		f()
	}
}

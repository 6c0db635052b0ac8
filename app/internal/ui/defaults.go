package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// StayOnPage keeps the browser from leaving the page for a form or a dropped
// file. A component's own handler is too late for that while storage is awaited.
func StayOnPage() {
	platform.Listen(app.Window(), "submit", func(e app.Event) { e.PreventDefault() })
	platform.Listen(app.Window(), "drop", func(e app.Event) { DroppedFile(e) })
}

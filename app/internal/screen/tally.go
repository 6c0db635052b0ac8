package screen

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui"
)

// FinishTally reads the games that a tally has still to read, and calls stepped after each step.
// The page draws and takes input between the steps.
func FinishTally(ctx app.Context, tally *saved.Tally, stepped func()) {
	if tally.Unread() > 0 {
		ui.After(ctx, time.Millisecond, func(ctx app.Context) {
			tally.Step()
			stepped()
			FinishTally(ctx, tally, stepped)
		})
	}
}

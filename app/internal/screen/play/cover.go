package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

func (v *View) cover() app.UI {
	c, now := v.c.Client, v.c.Client.Current()
	return screen.HandOver(v.L, v.Game.Seats(v.L, now)[c.Holder()], c.Players()[c.Holder()].Name, func() {
		v.c.Dismiss()
		c.Uncover(now)
		v.focusBoard()
	})
}

// forgetting holds a control that is made anew when a cover comes or goes. The
// point that one person last touched, or a move that they typed, tells of a secret.
func (v *View) forgetting(control app.UI) app.UI {
	if v.c.Client.Covered() {
		return ui.Slot(ui.Slot(), control)
	}
	return ui.Slot(control, ui.Slot())
}

// Package clockface shows a game's clocks, and gives its host what it needs to
// run them in a browser.
package clockface

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/sound"
	"sanqi/rules/game"
)

// A Face shows one seat's time, or nothing in a game without clocks. While the
// clock runs it redraws itself, and nothing else.
type Face struct {
	app.Compo
	L      i18n.Lang
	Client func() *client.Client
	Seat   game.Seat

	ctx    app.Context // nil until it is mounted
	timer  *time.Timer
	warned *client.Client // in which the seat has heard that its time is low
}

// OnMount implements app.Mounter.
func (f *Face) OnMount(ctx app.Context) { f.ctx = ctx }

// OnDismount implements app.Dismounter.
func (f *Face) OnDismount() { f.stop() }

func (f *Face) stop() {
	if f.timer != nil {
		f.timer.Stop()
	}
}

// warn sounds once in a game, and only for a person at this device.
func (f *Face) warn(c *client.Client) {
	if f.warned != c && c.ClockRunning(f.Seat) && c.IsHere(f.Seat) {
		f.warned = c
		sound.Play(sound.LowTime)
	}
}

// Render implements app.Composer.
func (f *Face) Render() app.UI {
	f.stop()
	c := f.Client()
	if c.Snapshot().Clocks.Control.IsZero() {
		return ui.Slot()
	}
	text, lasts := reading(c.TimeLeft(f.Seat))
	face := app.Div().Class("clock").Role("timer").Aria("label", f.L.T("clock.left")).DataSet("clock", int(f.Seat)).Text(text)
	if c.LowOnTime(f.Seat) {
		face.DataSet("low", true)
		f.warn(c)
	}
	if c.ClockRunning(f.Seat) {
		face.DataSet("running", true)
		if ctx := f.ctx; ctx != nil {
			f.timer = time.AfterFunc(lasts, func() { ctx.Dispatch(func(app.Context) {}) })
		}
	}
	return face
}

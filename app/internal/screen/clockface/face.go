// Package clockface shows a match's clocks, and gives the match what it needs to
// run them in a browser.
package clockface

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/match"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/sound"
	"sanqi/rules/game"
)

// A Face shows one seat's time, or nothing in a match without clocks. While the
// clock runs it redraws itself, and nothing else.
type Face struct {
	app.Compo
	L     i18n.Lang
	Match func() *match.Match
	Seat  game.Seat

	ctx    app.Context // nil until it is mounted
	timer  *time.Timer
	warned *match.Match // in which the seat has heard that its time is low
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

// warn sounds once in a game, and only for a person.
func (f *Face) warn(m *match.Match) {
	if f.warned != m && m.ClockRunning(f.Seat) && m.Players()[f.Seat].Kind == match.Person {
		f.warned = m
		sound.Play(sound.LowTime)
	}
}

// Render implements app.Composer.
func (f *Face) Render() app.UI {
	f.stop()
	m := f.Match()
	if m.TimeControl().IsZero() {
		return ui.Slot()
	}
	text, lasts := reading(m.TimeLeft(f.Seat))
	face := app.Div().Class("clock").Role("timer").Aria("label", f.L.T("clock.left")).DataSet("clock", int(f.Seat)).Text(text)
	if m.LowOnTime(f.Seat) {
		face.DataSet("low", true)
		f.warn(m)
	}
	if m.ClockRunning(f.Seat) {
		face.DataSet("running", true)
		if ctx := f.ctx; ctx != nil {
			f.timer = time.AfterFunc(lasts, func() { ctx.Dispatch(func(app.Context) {}) })
		}
	}
	return face
}

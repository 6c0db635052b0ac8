// Package sound makes the page's sounds and buzzes. Each sound is synthesised
// here, from a few struck notes. Where the browser has no audio, or has not yet
// allowed it, nothing is heard and nothing fails.
package sound

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// A Sound tells of one kind of event. It is never the only sign of it.
type Sound uint8

// The sounds.
const (
	Stone   Sound = iota // a piece is placed, or turned over
	Move                 // a piece arrives from another point
	Capture              // two pieces collide, whoever falls
	Refused
	LowTime
	Win
	Loss
	Draw
	count
)

// The settings.
const (
	// Enabled is off while the page is muted.
	Enabled store.DefaultOn = "sound"
	// Buzz lets a phone vibrate with the sounds that matter most, muted or not.
	Buzz store.DefaultOn = "buzz"
)

const (
	speaker           = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z"
	iconOn    ui.Icon = speaker + "M15.5 9a4.5 4.5 0 0 1 0 6M18.3 6.3a8.5 8.5 0 0 1 0 11.4"
	iconMuted ui.Icon = speaker + "M16 9.5l5 5M21 9.5l-5 5"
)

// Mute returns the button that turns the sounds off, and on again.
func Mute(l i18n.Lang) *ui.Button {
	button := &ui.Button{Label: l.T("sound.mute"), Icon: iconOn, Action: "mute", Repeats: true, OnClick: func(app.Context) {
		Enabled.SetOn(!Enabled.On())
		if Enabled.On() {
			Play(Stone)
		}
	}}
	if !Enabled.On() {
		button.Label, button.Icon = l.T("sound.unmute"), iconMuted
	}
	return button
}

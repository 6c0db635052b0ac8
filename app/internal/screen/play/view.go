package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/client"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/cue"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// cramped is the media query for a window that has no room for the move list beside the board.
const cramped = "(max-width: 799.98px), (max-height: 559.98px), (max-aspect-ratio: 1099/1000)"

// A View draws the game of a Controller, with the Parts that its screen adds.
type View struct {
	app.Compo
	page.Visit
	Controller func() *Controller
	// Parts is told whether the move list and the switches stand beside the board, and not in the sheet.
	Parts func(scene page.Scene, wide bool) Parts

	c         *Controller // as at the last render
	parts     Parts
	cues      cue.Follower
	wide      bool
	focused   *client.Client // the last whose board was given the keyboard
	listeners platform.Listeners
}

// Parts are what a screen adds to a View. The plain fields may be nil.
type Parts struct {
	Helper, Exit app.UI // the buttons before and after the steps, in the row of actions
	Choices      app.UI // stands above that row
	Key          app.UI // tells of the position
	Rank         app.UI // stands on the result card
	Dialog       app.UI
	Linked       bool        // the game came from a link, and is not the user's yet
	Own          []game.Seat // the seats that the user played, which in a kept game between devices are not all that are here

	Note   func() app.UI         // tells of the whole game
	Tools  func() []app.UI       // follow Resign and the offer of a draw, in the sheet
	Sheet  func() app.UI         // stands above the moves there
	Onward func(Ending) []app.UI // the buttons of the result card
	// Saved returns the game for its picture. It is nil while there is none to send.
	Saved func() (*saved.Game, error)
}

func isWide() bool { return !platform.Matches(cramped) }

// OnMount implements app.Mounter.
func (v *View) OnMount(ctx app.Context) {
	v.listeners.Add(app.Window(), "resize", func(app.Event) {
		if isWide() != v.wide {
			ctx.Dispatch(func(app.Context) {})
		}
	})
	v.listeners.Add(app.Window(), "keydown", func(e app.Event) {
		if ui.Shortcut(e) == "Escape" {
			ctx.Dispatch(ui.Do(v.c.Dismiss))
		}
	})
}

// OnDismount implements app.Dismounter.
func (v *View) OnDismount() { v.listeners.Stop() }

func (v *View) client() *client.Client { return v.c.Client }

func (v *View) branch() movelist.Branch { return v.c.Client }

func (v *View) show(at game.Position) { v.c.Client.Show(at) }

// keepFocus follows every render. The board takes the keyboard when another game
// comes onto it, and when the control that had the keyboard has gone.
func (v *View) keepFocus() {
	platform.NextFrame(func() {
		if v.Mounted() && (v.focused != v.c.Client || ui.FocusIsLost()) {
			v.focused = v.c.Client
			ui.Focus(board.TabStop)
		}
	})
}

// focusBoard hands the keyboard to the board that a cover, or its lifting, brings.
func (v *View) focusBoard() { v.focused = nil }

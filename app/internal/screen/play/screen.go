package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/client"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen/clockface"
	"sanqi/app/internal/screen/cue"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// Entry returns the play screen, for a game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: page.Play, Title: "tab.play", Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// cramped is the media query for a window that has no room for the move list beside the board.
const cramped = "(max-width: 799.98px), (max-height: 559.98px), (max-aspect-ratio: 1099/1000)"

// Screen is the play screen of one game.
type Screen struct {
	app.Compo
	page.Visit

	ctx       app.Context // the screen's own, which outlives the button that starts a search
	c         *Controller
	cues      cue.Follower
	wide      bool           // the move list and the switches stand beside the board, and not in the sheet
	focused   *client.Client // the last whose board was given the keyboard
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.c, s.wide = NewController(s.Game, s.Route), !platform.Matches(cramped) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.listeners.Keep(
		ui.WatchStore(ctx, s.c.FollowStorage),
		clockface.FollowVisibility(ctx, s.c.SetHidden),
	)
	s.listeners.Add(app.Window(), "resize", func(app.Event) {
		if wide := !platform.Matches(cramped); wide != s.wide {
			ctx.Dispatch(func(app.Context) { s.wide = wide })
		}
	})
	s.listeners.Add(app.Window(), "keydown", func(e app.Event) {
		if ui.Shortcut(e) == "Escape" {
			ctx.Dispatch(ui.Do(s.c.Dismiss))
		}
	})
	s.c.Run(worker{ctx, s.Game}, clockface.Timers(ctx))
}

// OnUpdate implements app.Updater.
func (s *Screen) OnUpdate(app.Context) { s.c.FollowAddress() }

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.c.Stop()
	s.listeners.Stop()
}

func (s *Screen) client() *client.Client { return s.c.Client }

func (s *Screen) branch() movelist.Branch { return s.c.Client }

func (s *Screen) show(at game.Position) { s.c.Client.Show(at) }

// keepFocus follows every render. The board takes the keyboard when another game
// comes onto it, and when the control that had the keyboard has gone.
func (s *Screen) keepFocus() {
	platform.NextFrame(func() {
		if s.Mounted() && (s.focused != s.c.Client || ui.FocusIsLost()) {
			s.focused = s.c.Client
			ui.Focus(board.TabStop)
		}
	})
}

// focusBoard hands the keyboard to the board that a cover, or its lifting, brings.
func (s *Screen) focusBoard() { s.focused = nil }

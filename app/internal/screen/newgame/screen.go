package newgame

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
)

// Entry returns the sheet, for a game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: page.New, Title: "play.new", Under: page.Play, Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// Screen is the sheet of one game.
type Screen struct {
	app.Compo
	page.Visit

	ctx       app.Context
	c         *Controller
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.c = NewController(s.Game, s.Route) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	screen.FinishTally(ctx, s.c.Tally, s.c.Suggest)
	ui.CloseOnEscape(ctx, &s.listeners, s.escape)
}

// escape closes the sheet. A preparation is work, which one key must not undo.
func (s *Screen) escape(ctx app.Context) {
	if s.c.Form.Preparation == nil {
		s.close(ctx)
	}
}

// OnUpdate implements app.Updater.
func (s *Screen) OnUpdate(app.Context) { s.c.FollowAddress() }

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.listeners.Stop()
	s.c.Stop()
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	s.c.Keep() // a game's fields change its part themselves, and each change is drawn
	p := s.c.Form.Preparation
	return ui.Slot(
		ui.When(p == nil, s.sheet),
		ui.When(s.c.Asks, s.question),
		ui.When(p != nil && !s.c.Asks, func() app.UI { return s.preparation(p) }),
	)
}

func (s *Screen) close(app.Context) { s.c.Close() }

func (s *Screen) submit(app.Context) {
	s.c.Submit()
	if s.c.Form.Preparation != nil {
		s.showTop()
	}
	s.showClocksFault()
}

func (s *Screen) invite(app.Context) {
	s.c.Invite(platform.SiteRelay())
	s.showClocksFault()
}

func (s *Screen) showClocksFault() {
	if s.c.Form.clockIsAtFault() {
		s.ctx.Defer(func(app.Context) { reveal(".clock-choice") })
	}
}

// showTop follows a step that replaces all that is on screen. It undoes the
// scrolling that it took to reach the button, and hands the keyboard on. A cover
// takes that itself, so that no Enter which was meant for the step before can lift it.
func (s *Screen) showTop() {
	s.ctx.Defer(func(app.Context) { ui.ScrollToTop() })
	ui.FocusWhenDrawn(s.ctx, "main .hand-over, .new-game .primary, .stage "+board.TabStop)
}

package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/clockface"
	"sanqi/app/internal/screen/cue"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// Entry returns the play screen, for a game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: page.Play, Title: "tab.play", Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// FromHere returns the address that starts a new game from a set-up position.
func FromHere(g *page.Game, position string) nav.Route {
	return nav.To(g.Path(page.Play)).With("p", position)
}

// Screen is the play screen of one game.
type Screen struct {
	app.Compo
	page.Visit

	ctx     app.Context // the screen's own, which outlives the button that starts a search
	c       *Controller
	cues    cue.Follower
	unwatch func()
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.c, s.unwatch = NewController(s.Game, s.Route), func() {} }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.unwatch = store.Watch(func() { ctx.Dispatch(on(s.c.FollowStorage)) })
	s.c.Run(worker{ctx, s.Game}, clockface.Timers(ctx))
}

// OnUpdate implements app.Updater.
func (s *Screen) OnUpdate(app.Context) { s.c.FollowAddress() }

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.c.Stop()
	s.unwatch()
}

// showBoard undoes the scrolling that it took to reach the button which started a game.
func (s *Screen) showBoard() { s.ctx.Defer(func(app.Context) { ui.ScrollToTop() }) }

func (s *Screen) open(m *match.Match, warning error) {
	s.c.Open(m, warning)
	s.showBoard()
}

func (s *Screen) submitForm(app.Context) {
	s.c.SubmitForm()
	s.showBoard()
}

// on makes a handler of an action.
func on(do func()) func(app.Context) { return func(app.Context) { do() } }

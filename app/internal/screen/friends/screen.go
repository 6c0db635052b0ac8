package friends

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/screen/clockface"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// Entry returns the screen, for a game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: page.Table, Title: "friends.title", Under: page.Play, Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// Screen is a table between devices.
type Screen struct {
	app.Compo
	page.Visit

	c         *Controller
	shown     part // at the last render
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.c = NewController(s.Game, s.Route) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.listeners.Keep(platform.StayAwake())
	s.listeners.Add(app.Window(), "pagehide", func(app.Event) { s.c.Stop() })
	s.listeners.Add(app.Window(), "pageshow", func(e app.Event) {
		if e.Get("persisted").Truthy() {
			ctx.Dispatch(ui.Do(s.c.Reopen))
		}
	})
	world := remote.World{Engine: play.Worker(ctx, s.Game), Timer: clockface.Timers(ctx), Dial: dialer(ctx)}
	s.c.Run(world, func() {
		ctx.Dispatch(func(app.Context) {})
		ui.DrawNow(ctx)
	})
}

// dialer returns the way to a relay, whose events are taken in go-app's loop.
func dialer(ctx app.Context) func(string, remote.SocketEvents) remote.Socket {
	return func(relay string, on remote.SocketEvents) remote.Socket {
		return platform.Dial(cmp.Or(relay, "mqtt"), "mqtt",
			func() { ui.Quietly(ctx, on.Opened) },
			func(data []byte) { ui.Quietly(ctx, func() { on.Received(data) }) },
			func() { ui.Quietly(ctx, on.Closed) },
		)
	}
}

// OnUpdate implements app.Updater.
func (s *Screen) OnUpdate(app.Context) { s.c.FollowAddress() }

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.c.Stop()
	s.listeners.Stop()
}

// A part is what fills the screen.
type part int

const (
	nothing part = iota
	problem
	otherTab
	editor
	lobby
	playing
)

func (s *Screen) part() part {
	switch c := s.c; {
	case c.Problem != nil:
		return problem
	case c.Place == nil:
		return nothing
	case c.Status.Trouble == remote.OtherTab:
		return otherTab
	case c.IsArranging():
		return editor
	case c.Play == nil:
		return lobby
	}
	return playing
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	c, now := s.c, s.part()
	if now != s.shown {
		s.shown = now
		platform.NextFrame(ui.ScrollToTop)
	}
	isOpen := now == lobby || now == playing
	return ui.Slot(
		ui.When(now == problem, s.problem),
		ui.When(now == otherTab, s.otherTab),
		ui.When(now == editor, s.editor),
		ui.When(now == editor, func() app.UI { return &ui.Layer{OnBack: ui.Do(c.CloseEditor)} }),
		ui.When(now == lobby, s.lobby),
		ui.When(now == playing, s.game),
		ui.When(isOpen && c.Leaving, s.leaveDialog),
		ui.When(isOpen && c.GivingUp != game.Nobody, s.giveUpDialog),
	)
}

func (s *Screen) problem() app.UI {
	return app.Div().Class("page lobby").Body(
		ui.Notice(ui.Error, s.L.Explain(s.c.Problem)),
		ui.Link(newgame.Route(s.Game, "").String(), ui.IconPlus, s.L.T("play.new"), "new-game"),
	)
}

func (s *Screen) otherTab() app.UI {
	return app.Div().Class("page lobby").Body(
		ui.Notice(ui.Info, s.L.T(string(remote.OtherTab))),
		&ui.Button{Label: s.L.T("friends.use-here"), Icon: ui.IconPlay, Primary: true, Action: "use-here", OnClick: ui.Do(s.c.Reopen)},
	)
}

func (s *Screen) editor() app.UI {
	c, place := s.c, s.c.Place
	current := func() string { return place.Own().SetUp }
	return s.Game.SetUps.Editor(s.L, c.NextSeat(), current, c.Rearrange, func() []app.UI {
		return []app.UI{
			&ui.Button{Label: s.L.T("friends.later"), Action: "cancel", OnClick: ui.Do(c.CloseEditor)},
			&ui.Button{Label: s.L.T("friends.ready"), Icon: ui.IconCheck, Primary: true, Action: "ready", OnClick: ui.Do(c.Ready)},
		}
	})
}

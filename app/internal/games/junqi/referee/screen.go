// Package referee is the screen that judges the collisions of a hidden game of
// Junqi on a real board, for two or four people with one phone.
//
// A choice of piece is drawn only while its owner makes it. After that it is in
// this package's memory, and in the stored log once the collision is judged.
package referee

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// Entry returns the screen, for the game's list of screens.
func Entry(table *Table) page.Entry {
	return page.Entry{Name: "referee", Title: "tab.referee", Build: func(v page.Visit) app.UI { return &Screen{Visit: v, table: table} }}
}

// Screen is the referee.
type Screen struct {
	app.Compo
	page.Visit

	table     *Table
	ctx       app.Context // the screen's own, which outlives the button that ends a step
	desk      *desk
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.desk = openDesk(s.table) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	follow := func() { ctx.Dispatch(func(app.Context) { s.desk.follow() }) }
	s.ctx = ctx
	s.listeners.Keep(platform.StayAwake(), store.Watch(follow))
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.listeners.Stop() }

// on makes a handler of an action. The focus then goes to the heading, away from
// the place where a choice was made.
func (s *Screen) on(do func()) func(app.Context) {
	return func(app.Context) {
		do()
		s.ctx.Dispatch(func(ctx app.Context) {
			ctx.Defer(func(app.Context) {
				if heading := platform.Document().Call("querySelector", ".referee h2"); heading.Truthy() {
					ui.HandFocus(heading, "focus")
				}
			})
		})
	}
}

// Render implements app.Composer. Each step has a slot of its own, so that no
// element of one is reused for the next.
func (s *Screen) Render() app.UI {
	step, collision := s.desk.step, s.desk.collision
	return app.Div().Class("page referee stack").DataSet("step", string(step)).Body(
		ui.Problem(s.L, s.desk.problem),
		ui.When(step == resting && s.desk.card == lastRuling && s.desk.other != "", func() app.UI {
			button := &ui.Button{Label: s.L.T("referee.switch"), Action: "other-game", OnClick: s.on(s.desk.switchGame)}
			return ui.Notice(ui.Info, s.L.T("referee.other-game", s.desk.otherCount), button)
		}),
		ui.When(step == resting, s.rest),
		ui.When(step == attacking, func() app.UI { return s.choice(collision.Attacker) }),
		ui.When(step == covered, func() app.UI { return s.cover(collision.Attacker) }),
		ui.When(step == defending, func() app.UI { return s.choice(collision.Defender) }),
	)
}

func heading(text string) app.UI { return app.H2().TabIndex(-1).Text(text) }

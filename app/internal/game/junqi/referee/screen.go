// Package referee is the screen that judges the collisions of a hidden game of
// Junqi on a real board, for two people with one phone.
//
// A choice of piece is drawn only while its owner makes it. After that it is in
// this package's memory, and in the stored log once the collision is judged.
package referee

import (
	"math/rand/v2"

	page "sanqi/app/internal/game"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// A step is one of the views through which a collision goes.
type step string

const (
	resting   step = "rest" // both may look: it shows the last ruling
	attacking step = "attacker"
	covered   step = "cover"
	defending step = "defender"
)

// Entry returns the screen, for the game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: "referee", Title: "tab.referee", Build: func(v page.Visit) app.UI { return &Screen{L: v.L} }}
}

// Screen is the referee.
type Screen struct {
	app.Compo
	L i18n.Lang

	ctx     app.Context // the screen's own, which outlives the button that ends a step
	game    refereedGame
	problem error
	step    step

	collision junqi.Collision // as far as it has been entered
	order     []int           // of the kinds, new for each choice
	chosen    *junqi.Kind     // not yet confirmed

	tookBack, asksToEnd, showsLog bool
	restore                       func() // undoes the take-back or the new game that came last, or nil
	release                       func()
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() {
	s.step = resting
	s.game, s.problem = loadGame()
}

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) { s.ctx, s.release = ctx, platform.StayAwake() }

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	if s.release != nil {
		s.release()
	}
}

// enter moves on to a step. It forgets the unconfirmed choice, and takes the
// focus away from the place where that was made.
func (s *Screen) enter(next step) {
	s.step, s.chosen, s.order = next, nil, rand.Perm(int(junqi.Kinds))
	s.tookBack, s.asksToEnd, s.showsLog, s.restore = false, false, false, nil
	if next == resting {
		s.collision = junqi.Collision{}
	}
	s.ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) {
			if heading := platform.Document().Call("querySelector", ".referee h2"); heading.Truthy() {
				heading.Call("focus")
			}
		})
	})
}

func (s *Screen) begin(attacker junqi.Colour) {
	if documents.Stale(s.game.doc) { // another tab has refereed meanwhile
		s.game, s.problem = loadGame()
	}
	if !s.game.over() {
		s.collision.Colour = attacker
		s.enter(attacking)
	}
}

// refused reports whether the attacker has chosen a piece that cannot move.
func (s *Screen) refused() bool {
	return s.step == attacking && s.chosen != nil && !s.chosen.Movable()
}

func (s *Screen) confirm(app.Context) {
	switch {
	case s.chosen == nil || s.refused():
	case s.step == attacking:
		s.collision.Attacker = *s.chosen
		s.enter(covered)
	case s.step == defending:
		s.collision.Defender = *s.chosen
		s.problem = s.game.judge(s.collision)
		s.enter(resting)
	}
}

func (s *Screen) takeBack(app.Context) {
	ruling, restore := !s.game.doc.Data.Ended, s.game.checkpoint()
	s.game.takeBack()
	s.enter(resting)
	s.tookBack, s.restore = ruling, restore
}

func (s *Screen) newGame(app.Context) {
	restore := s.game.checkpoint()
	s.game.restart(s.game.referee.MinesFall)
	s.enter(resting)
	s.restore = restore
}

// Render implements app.Composer. Each step has a slot of its own, so that no
// element of one is reused for the next.
func (s *Screen) Render() app.UI {
	attacker := s.collision.Colour
	return app.Div().Class("page referee stack").DataSet("step", string(s.step)).Body(
		ui.Problem(s.L, s.problem),
		ui.When(s.step == resting, s.rest),
		ui.When(s.step == attacking, func() app.UI { return s.choice(attacker) }),
		ui.When(s.step == covered, func() app.UI { return s.cover(attacker.Other()) }),
		ui.When(s.step == defending, func() app.UI { return s.choice(attacker.Other()) }),
	)
}

func heading(text string) app.UI { return app.H2().TabIndex(-1).Text(text) }

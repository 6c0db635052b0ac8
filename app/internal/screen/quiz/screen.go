// Package quiz is Test my program: the screen that gives a student one input
// after another, takes what their program prints, and shows its mistakes.
package quiz

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/quiz"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/cases"
	"sanqi/app/internal/ui"
)

// Entry returns the screen, for a game's list of screens. Its message is "quiz.run.NAME".
func Entry(p cases.Problem) page.Entry {
	return page.Entry{Name: page.Quiz, Title: "tab.test", Build: func(v page.Visit) app.UI { return &Screen{Visit: v, problem: p} }}
}

// Screen tests a program for one game's problem.
type Screen struct {
	app.Compo
	page.Visit

	problem cases.Problem
	ctx     app.Context // lasts as long as the screen, which a button's does not
	session *quiz.Session

	reply       quiz.Reply // to the last text that was given
	fileProblem error
	listeners   platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.session = quiz.Open(s.problem.Judge) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.listeners.Keep(screen.NotePlace(s.JSValue()))
	s.OnUpdate(ctx)
	screen.ReturnToPlace(ctx)
}

// OnUpdate follows a link to a step. The link then leaves the address, so that a reload does not return there.
func (s *Screen) OnUpdate(app.Context) {
	if s.session.Follow(s.Route) {
		nav.Replace(nav.To(s.Route.Path))
		s.moved(quiz.Reply{})
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.listeners.Stop()
}

// change makes a button's handler of a change to the session.
func (s *Screen) change(act func()) func(app.Context) {
	return func(app.Context) {
		act()
		s.moved(quiz.Reply{})
	}
}

// moved shows the step that the session has come to, from its top.
func (s *Screen) moved(reply quiz.Reply) {
	s.reply, s.fileProblem = reply, nil
	s.ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) {
			s.showField()
			ui.ScrollToTop()
			if s.leadsWithResult() || ui.FocusIsLost() {
				ui.Focus(".quiz h2") // which also puts a phone's keyboard away
			}
		})
	})
}

func (s *Screen) leadsWithResult() bool { return s.session.IsOver() || s.session.HasJustFound() }

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	leads := s.leadsWithResult()
	return app.Div().Class("page quiz stack").DataSet("test", s.state()).OnDragOver(ui.AcceptFiles).OnDrop(s.drop).Body(
		ui.When(leads, s.result),
		ui.When(!s.session.IsOver(), s.step),
		ui.When(!leads && len(s.session.Findings) > 0, s.result),
	)
}

// state names how the test stands, for scripts.
func (s *Screen) state() string {
	switch {
	case s.session.Searching:
		return "searching"
	case !s.session.IsOver():
		return "asking"
	case s.session.Passed == s.session.Planned:
		return "passed"
	}
	return "failed"
}

func (s *Screen) takeBackButton(label string) app.UI {
	return &ui.Button{Label: s.L.T(label), Icon: ui.IconUndo, Action: "take-back", OnClick: s.change(s.session.TakeBack)}
}

func (s *Screen) restartButton(primary bool) app.UI {
	return &ui.Button{Label: s.L.T("quiz.restart"), Icon: ui.IconFirst, Action: "restart", Primary: primary, OnClick: s.change(s.session.Restart)}
}

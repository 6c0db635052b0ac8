// Package cases is the screen that turns a problem's input into its output,
// checks a program's output against that, and makes tests.
package cases

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/verdict"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/judge"
)

// A Problem is what the screen needs to know about one game. Its messages are
// "cases.open-case.NAME" and "cases.make-about.NAME".
type Problem struct {
	Judge judge.Game
	// Explain is given a case that is readable.
	Explain func(v page.Visit, c *judge.Case) Explanation
	// MarkWrongAnswer, unless it is nil, marks on a case's board what a program's
	// answer names. It returns a sentence about the marks, or "" if there are none.
	MarkWrongAnswer func(l i18n.Lang, v *board.View, c *judge.Case, answer string) (caption string)

	// A touch screen has a key for each of the problem's fixed Answers, and for
	// the Characters of which any others are made.
	Answers    []string
	Characters string
}

// An Explanation shows why a case has its answer.
type Explanation struct {
	Verdict verdict.Verdict
	Picture app.UI    // if nil, the verdict's board
	Route   nav.Route // the case on the game's judge screen
}

// Show is as Explain, but the explanation always has its Picture.
func (p Problem) Show(v page.Visit, c *judge.Case) Explanation {
	e := p.Explain(v, c)
	if e.Picture == nil {
		e.Picture = &board.Board{L: v.L, View: e.Verdict.View}
	}
	return e
}

// ShowWrong is as Show, with a program's wrong answer marked. The caption says how, or is "".
func (p Problem) ShowWrong(v page.Visit, c *judge.Case, answer string) (e Explanation, caption string) {
	e = p.Show(v, c)
	if p.MarkWrongAnswer != nil {
		caption = p.MarkWrongAnswer(v.L, &e.Verdict.View, c, answer)
		e.Picture = &board.Board{L: v.L, View: e.Verdict.View}
	}
	return e, caption
}

// Entry returns the cases screen, for a game's list of screens.
func Entry(p Problem) page.Entry {
	return page.Entry{
		Name: page.Cases, Title: "tab.cases",
		Build: func(v page.Visit) app.UI { return &Screen{Visit: v, problem: p} },
	}
}

// Screen is the cases screen of one game.
type Screen struct {
	app.Compo
	page.Visit

	problem Problem
	*workspace
	ctx app.Context // lasts as long as the screen, which a button's does not

	batch  *judge.Batch  // nil while there is no input, or it is being read
	report *judge.Report // likewise for the program's output

	programOutputIsSource     bool // it is source code, and is not checked
	reading, checking, making task
	notesShown                int
	makeProblem               error
	listeners                 platform.Listeners
}

func (s *Screen) game() judge.Game { return s.problem.Judge }

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.workspace = workspaceOf(s.game()) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.listeners.Keep(screen.NotePlace(s.JSValue()))
	s.input.changed = func() { ctx.Dispatch(func(app.Context) { s.read() }) }
	s.programOutput.changed = func() { ctx.Dispatch(func(app.Context) { s.check(true) }) }
	s.read()
	platform.NextFrame(func() { go s.warmUp() })
}

// warmUp judges the sample and shows nothing. A browser compiles each function when it
// first runs, and this has that done before the user's first paste.
func (s *Screen) warmUp() {
	platform.Yield()
	goOn := func(float64) bool { return true }
	batch := judge.Read(s.game(), judge.Sample(s.game()), goOn)
	outputNodes(batch, goOn)
	s.problem.Show(s.Visit, batch.Case(0))
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.input.changed, s.programOutput.changed = nil, nil
	s.listeners.Stop()
	s.reading.stop()
	s.checking.stop()
	s.making.stop()
}

// read judges the input. The old output stays while the user types, but not
// for as long as a large input takes.
func (s *Screen) read() {
	s.checking.stop()
	game, text := s.game(), s.input.text
	if s.input.empty() {
		s.reading.stop()
		s.clear()
		screen.ReturnToPlace(s.ctx)
		return
	}
	s.reading.start(s.ctx, s.clear, func(progress judge.Progress) func() {
		const share = 0.8 // of the time that goes to reading; the rest goes to writing
		batch := judge.Read(game, text, func(done float64) bool { return progress(share * done) })
		if batch == nil {
			return nil
		}
		output := outputNodes(batch, func(done float64) bool { return progress(share + (1-share)*done) })
		// The output does not wait for the first case's picture.
		if progress(1) {
			s.showOutput(output)
			platform.Yield()
		}
		return func() {
			if !s.find("[data-output]").Call("hasChildNodes").Bool() { // a slow run's clear came after it
				s.showOutput(output)
			}
			s.show(batch)
		}
	})
}

func (s *Screen) showOutput(blocks []any) { s.find("[data-output]").Call("replaceChildren", blocks...) }

func (s *Screen) clear() {
	s.showOutput(nil)
	s.show(nil)
}

func (s *Screen) show(batch *judge.Batch) {
	s.batch, s.report, s.notesShown = batch, nil, firstNotes
	if batch != nil {
		s.Selected = max(0, min(s.Selected, batch.Len()-1))
	}
	s.check(false)
}

// check compares the program's output with the answers. If the user has just given it,
// the result is brought into view.
func (s *Screen) check(given bool) {
	reveal := func() {
		if given {
			s.scrollTo(".cases-findings :is(.verdict, .notice, progress)")
		}
	}
	batch, text := s.batch, s.programOutput.text
	s.programOutputIsSource = judge.IsSourceCode(text)
	if s.cases() == 0 || s.programOutput.empty() || s.programOutputIsSource {
		s.checking.stop()
		s.report = nil
		reveal()
		if batch != nil {
			screen.ReturnToPlace(s.ctx)
		}
		return
	}
	s.checking.start(s.ctx, func() { s.report = nil; reveal() }, func(progress judge.Progress) func() {
		report := batch.Check(text, progress)
		return func() {
			s.report, s.Difference = report, max(0, min(s.Difference, report.Len()-1))
			reveal()
			screen.ReturnToPlace(s.ctx)
		}
	})
}

// cases returns the number of cases that have been read.
func (s *Screen) cases() int {
	if s.batch == nil {
		return 0
	}
	return s.batch.Len()
}

func (s *Screen) find(selector string) app.Value { return s.JSValue().Call("querySelector", selector) }

// scrollTo brings an element into view once it has been rendered.
func (s *Screen) scrollTo(selector string) {
	s.ctx.Defer(func(app.Context) {
		if element := s.find(selector); element.Truthy() {
			element.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}

// switchTo carries the input to another game's screen.
func (s *Screen) switchTo(game judge.Game) {
	workspaceOf(game).input.replace(s.input.text)
	nav.Go(nav.To(page.Path(string(game), page.Cases)))
}

// drop takes a file as the program's output if it lands on the checker, and else as the input.
func (s *Screen) drop(_ app.Context, e app.Event) {
	file, ok := ui.DroppedFile(e)
	switch {
	case !ok:
	case e.Get("target").Call("closest", ".cases-check").Truthy():
		s.programOutput.open(s.ctx, s.game(), file, "")
	default:
		s.input.open(s.ctx, s.game(), file, "")
	}
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	s.keepChoices() // every change of them leads here
	return app.Div().Class("page cases stack").OnDragOver(ui.AcceptFiles).OnDrop(s.drop).Body(
		app.Div().Class("cases-main").Body(s.inputPanel(), s.notes(), s.outputPanel()),
		s.tools(),
	)
}

func (s *Screen) inputPanel() app.UI {
	return s.editor(&s.input, "input", s.L.T("cases.input"), s.L.T("cases.paste")+"\n\n"+s.L.T("judge.format."+string(s.game())),
		&ui.Button{
			Label: s.L.T("cases.sample"), Icon: ui.IconList, Action: "sample",
			OnClick: func(app.Context) { s.input.replace(judge.Sample(s.game())) },
		},
	)
}

// export returns the buttons that copy and download a text.
func (s *Screen) export(name, extension string, disabled bool, text func() string) app.UI {
	return ui.Row(
		&ui.Button{
			Label: s.L.T("cases.copy." + name), Icon: ui.IconCopy, Action: "copy-" + name, Disabled: disabled,
			OnClick: func(ctx app.Context) { ui.Copy(ctx, s.L, text()) },
		},
		ui.Offer(s.L, platform.Text, &ui.Button{Label: s.L.T("cases.download." + name), Icon: ui.IconDownload, Action: "download-" + name, Disabled: disabled},
			func(_ app.Context, deliver ui.Deliver) {
				deliver(platform.TextFile(string(s.game())+extension, platform.AnyType, text()))
			}),
	).Class("even")
}

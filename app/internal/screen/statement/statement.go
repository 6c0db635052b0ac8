// Package statement is the screen that tells a judge's problem: what it asks,
// its example, its traps, and how to test a program.
package statement

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen/cases"
	"sanqi/app/internal/ui"
	"sanqi/rules/judge"
)

// Entry returns the screen, for a game's list of screens. Its messages are
// "statement.PART.NAME", for the parts source, task, output, limits, traps and tests.
// The traps are parted by line breaks.
func Entry(p cases.Problem) page.Entry {
	return page.Entry{
		Name: page.Problem, Title: "tab.problem",
		Build: func(v page.Visit) app.UI { return &Screen{Visit: v, problem: p} },
	}
}

// Screen tells the problem of one game.
type Screen struct {
	app.Compo
	page.Visit

	problem cases.Problem
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	l, name := s.L, string(s.problem.Judge)
	platforms := platform.Downloads()
	var traps []app.UI
	for trap := range strings.SplitSeq(l.T("statement.traps."+name), "\n") {
		traps = append(traps, app.Li().Text(trap))
	}
	return app.Article().Class("page statement").Body(
		app.Header().Class("stack").Body(
			app.H2().Text(l.T("statement.title")),
			app.P().Class("muted").Text(l.T("statement.source."+name)),
			s.paragraph("statement.task."+name),
			app.P().Body(app.Strong().Text(l.T("cases.input")), app.Span().Text(l.T("judge.format."+name))),
			app.P().Body(app.Strong().Text(l.T("cases.output")), app.Span().Text(l.T("statement.output."+name)+l.T("ui.space")+l.T("statement.newline"))),
			app.P().Body(app.Strong().Text(l.T("statement.limits")), app.Span().Text(l.T("statement.limits."+name))),
		),
		s.example(),
		s.section("statement.traps", app.Ul().Body(traps...)),
		s.section("statement.testing",
			s.paragraph("statement.here"),
			ui.Row(ui.Link(nav.To(s.Game.Path(page.Quiz)).String(), ui.IconPlay, l.T("quiz.name"), "test-mine").Class("primary")),
			s.paragraph("statement.run"),
			ui.When(len(platforms) > 0, func() app.UI { return downloads(l, platforms) }),
			s.listing("command", l.T("statement.command"), "sanqi test "+name+" -- ./a.out\nsanqi test "+name+" 01.c 02.py"),
			s.paragraph("statement.report"),
			s.paragraph("statement.tests."+name),
		),
	)
}

// example shows the problem's sample with its answers, and draws its first case.
func (s *Screen) example() app.UI {
	sample := judge.Sample(s.problem.Judge)
	batch := judge.Read(s.problem.Judge, sample, nil)
	first := s.problem.Show(s.Visit, batch.Case(0))
	return s.section("statement.example",
		app.Div().Class("statement-example").Body(
			s.listing("input", s.L.T("cases.input"), sample),
			s.listing("output", s.L.T("cases.output"), batch.Output(0, batch.Len())),
		),
		app.Div().Class("cases-detail").Body(
			app.H4().Text(s.L.T("judge.case-number", 1)),
			app.Div().Class("cases-picture").Body(first.Picture),
			first.Verdict.Card(s.L),
		),
	)
}

func (s *Screen) section(title string, body ...app.UI) app.UI {
	return app.Section().Class("stack").Body(app.H3().Text(s.L.T(title)), ui.Slot(body...))
}

func (s *Screen) paragraph(key string) app.UI { return app.P().Text(s.L.T(key)) }

// listing shows a text exactly, with a button that copies it.
func (s *Screen) listing(name, title, text string) app.UI {
	return app.Div().Class("listing").Body(
		app.H4().Text(title),
		&ui.Button{
			Label: s.L.T("statement.copy", title), Icon: ui.IconCopy, IconOnly: true, Action: "copy-" + name,
			OnClick: func(ctx app.Context) { ui.Copy(ctx, s.L, text) },
		},
		app.Pre().DataSet("listing", name).Attr("translate", "no").Text(strings.TrimSpace(text)),
	)
}

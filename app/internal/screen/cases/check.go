package cases

import (
	"sort"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/rules/judge"
)

func (s *Screen) checker() app.UI {
	return app.Div().Class("cases-check stack").Body(
		app.Div().Class("cases-main").Body(
			s.editor(&s.programOutput, "check", s.L.T("cases.theirs"), s.L.T("cases.paste-theirs")),
			app.Div().Class("cases-findings stack").Role("status").Body(
				s.checking.bar(s.L.T("cases.tool.check")),
				ui.When(s.cases() == 0 && !s.reading.slow && !s.programOutput.empty() && !s.programOutputIsSource, func() app.UI {
					return ui.Notice(ui.Info, s.L.T("cases.input-first"))
				}),
				ui.When(s.programOutputIsSource, func() app.UI { return ui.Notice(ui.Error, s.L.T("judge.source-as-output")) }),
				ui.When(s.report != nil, s.findings),
			),
		),
		ui.When(s.report != nil && s.report.Len() > 0, s.differences),
	)
}

// findings shows how the output fared, and what its faults point to.
func (s *Screen) findings() app.UI {
	var sentences []string
	for _, sentence := range s.report.Summary() {
		sentences = append(sentences, s.L.Cause(sentence))
	}
	icon, result := ui.IconCheck, "same"
	switch {
	case s.report.Len() > 0:
		icon, result = ui.IconError, "differs"
	case s.report.Right() == 0 || s.report.Unread() > 0:
		icon, result = ui.IconWarning, "unsure"
	}
	all := []app.UI{app.Div().Class("verdict").DataSet("check", result).Body(
		app.P().Class("verdict-sentence").Body(icon.UI(), app.Span().Text(sentences[0])),
		app.P().Class("verdict-detail").Text(strings.Join(sentences[1:], s.L.T("ui.space"))),
	)}
	for _, cause := range s.report.Causes() {
		all = append(all, &noteRow{
			Tone: ui.Warning, Icon: ui.IconHint, Hint: s.L.T("cases.show-first"),
			Text:    s.L.T("judge.titled", cause.Where(), cause.Message),
			OnClick: func() { s.showDifferenceOf(cause.Cases[0]) },
		})
	}
	if s.report.Unread() > 0 {
		all = append(all, ui.Link(nav.To(s.Game.Path(page.Quiz)).String(), ui.IconPlay, s.L.T("quiz.name"), "one-at-a-time").Class("primary"))
	}
	return ui.Slot(all...)
}

func (s *Screen) showDifferenceOf(number int) {
	if r := s.report; r != nil {
		s.Difference = sort.Search(r.Len()-r.Count(judge.Extra), func(i int) bool { return r.Difference(i).Case >= number })
		s.scrollTo(".cases-detail")
	}
}

var faultLabels = [...]string{
	judge.Wrong: "cases.fault.wrong", judge.Slip: "cases.fault.slip",
	judge.Missing: "cases.fault.missing", judge.Extra: "cases.fault.extra",
}

func (s *Screen) differences() app.UI {
	report := s.report
	s.Difference = min(s.Difference, report.Len()-1)
	d := report.Difference(s.Difference)
	var c *judge.Case
	title := s.L.T("judge.output-line", d.Line)
	if d.Fault != judge.Extra {
		c, title = s.batch.Case(d.Case-1), s.L.T("judge.case-number", d.Case)
	}
	return app.Div().Class("cases-split").Body(
		app.Div().Class("stack").Body(s.list(listing{
			hook: "difference", len: report.Len(), chosen: s.Difference, turn: func(i int) { s.Difference = i },
			item: func(i int) (string, string) {
				d := report.Difference(i)
				if d.Fault == judge.Extra {
					return "+", s.L.T(faultLabels[d.Fault], d.Line)
				}
				return strconv.Itoa(d.Case), s.L.T(faultLabels[d.Fault])
			},
		})),
		s.detail(title, BothAnswers(s.L, s.L.Cause(d.Message), d.Want, d.Got), c),
	)
}

// BothAnswers shows the right output and a program's under a title. Any of them may be "".
func BothAnswers(l i18n.Lang, title, want, got string) app.UI {
	line := func(class, label, text string) app.UI {
		return ui.When(text != "", func() app.UI {
			return app.P().Class(class).Body(app.Span().Text(label), app.Code().Attr("translate", "no").Text(text))
		})
	}
	return app.Div().Class("cases-answers").Body(
		ui.When(title != "", func() app.UI { return app.Strong().Text(title) }),
		line("expected", l.T("judge.expected"), want),
		line("yours", l.T("judge.yours"), got),
	)
}

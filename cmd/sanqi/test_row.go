package main

import (
	"errors"
	"regexp"
	"strings"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/cmd/sanqi/internal/class"
	"sanqi/cmd/sanqi/internal/report"
	"sanqi/cmd/sanqi/internal/trial"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/judge/suite"
)

// How much of a program's or a compiler's text is shown.
const (
	shownLines   = 8
	shownColumns = 160
)

// row puts an entry into words. Each of its texts is printable.
func (t *tester) row(e entry) report.Row {
	r := report.Row{
		Section: printable(e.student.Section), Number: printable(e.student.Number), Name: printable(e.student.Name),
		File: printable(e.name), ShortFile: printable(e.shortName), Total: len(t.groups.Tests()),
	}
	missing, isMissing := errors.AsType[build.MissingTool](e.err)
	said, isRefused := errors.AsType[build.CompileError](e.err)
	switch {
	case isMissing:
		r.Verdict, r.Cause = t.lang.T("test.verdict.no-compiler"), t.lang.Cause(missing.Cause)
	case isRefused:
		r.Verdict, r.Cause = t.lang.T("test.verdict.compile-error"), shorten(printable(said.FirstError()), shownColumns)
		r.IsMarked, r.Compiler = true, new(t.quote("test.compiler-said", said.Said, false))
		if said.Advice != nil {
			r.Cause, r.Mistakes = t.lang.Cause(said.Advice), []report.Mistake{t.mistake(said.Advice)}
		}
	case errors.Is(e.err, class.ErrNoSource):
		r.Verdict, r.Cause, r.IsMarked = t.lang.T("class.verdict.no-source"), t.lang.Cause(e.err), true
	case errors.Is(e.err, class.ErrNotOpened):
		r.Verdict, r.Cause = t.lang.T("class.verdict.not-opened"), t.lang.Cause(e.err)
	case e.err != nil:
		r.Verdict, r.Cause = t.lang.T("test.verdict.not-run"), t.lang.Cause(startError(e))
	default:
		t.addOutcome(&r, e.outcome)
	}
	r.Cause = printable(r.Cause)
	if r.IsMarked && !r.IsAccepted && r.Mistakes == nil {
		r.Mistakes = []report.Mistake{{Kind: r.Verdict, Cause: r.Verdict}}
	}
	for _, note := range e.notes {
		r.Notes = append(r.Notes, printable(t.lang.Explain(note)))
	}
	return r
}

func (t *tester) addOutcome(r *report.Row, o *trial.Outcome) {
	r.Verdict, r.IsAccepted = t.verdict(o), o.Verdict == trial.Accepted
	r.Passed, r.Total = o.Passed, o.Total
	r.IsMarked, r.Mark, r.Groups = true, o.Mark, o.Groups
	if !r.IsAccepted {
		r.Cause = t.rowCause(o)
	}
	for _, note := range o.Notes {
		r.Notes = append(r.Notes, printable(t.lang.Cause(note)))
	}
	for _, f := range o.Findings {
		r.Failures = append(r.Failures, t.failure(f))
		r.Mistakes = append(r.Mistakes, t.mistake(f.Cause))
	}
}

func (t *tester) mistake(cause *diag.Diagnostic) report.Mistake {
	kind := diag.New(cause.Code)
	for _, arg := range cause.Args {
		if _, isNumber := arg.(int); !isNumber {
			kind.Args = append(kind.Args, arg)
		}
	}
	return report.Mistake{Kind: kind.Error(), Cause: printable(t.lang.Cause(cause))}
}

// errorLine matches the line of standard error that names an exception or a panic.
var errorLine = regexp.MustCompile(`(?im)^\S.*(error|exception).*|^panic.*`)

// rowCause prefers what a crashed program said itself, which a row has no other place for.
func (t *tester) rowCause(o *trial.Outcome) string {
	first := o.Findings[0].Run
	if o.Verdict == trial.RunTimeError && !o.Findings[0].IsAdvice && len(first.Test) <= suite.FewCases {
		if said := errorLine.FindAllString(charset.Show(first.Process.Stderr, t.encoding), -1); said != nil {
			return shorten(printable(strings.TrimSpace(said[len(said)-1])), shownColumns)
		}
	}
	return t.lang.Cause(o.Findings[0].Cause)
}

// failure draws a failed test's cases, and gives both answers.
func (t *tester) failure(finding trial.Finding) report.Failure {
	r := finding.Run
	f := report.Failure{
		Heading: t.lang.T("test.small-input", len(r.Test)),
		Cause:   printable(t.lang.Cause(finding.Cause)),
		Link:    pageLink(*t.site, t.problem, r.Test[r.Deciding()]),
	}
	from, to := 0, len(r.Test)
	if to > suite.FewCases {
		from, to = r.Deciding(), r.Deciding()+1
		f.Heading = t.lang.T("test.long-input", len(r.Test), to)
	}
	for _, c := range r.Test[from:to] {
		f.Pictures = append(f.Pictures, t.problem.Draw(c))
	}
	f.Answers = append(f.Answers, t.quote("judge.expected", r.Batch.Output(from, to), false))
	switch {
	case r.Stopped():
	case to-from == len(r.Test):
		f.Answers = append(f.Answers, t.quote("judge.yours", r.Output, false))
	default:
		f.Answers = append(f.Answers, t.quote("judge.yours", r.Answer(from), false))
	}
	if r.Verdict == trial.WrongAnswer {
		f.Why = t.lang.T("test.why", r.Batch.Case(r.Deciding()).Reason())
	}
	stderr := strings.TrimSpace(charset.Show(r.Process.Stderr, t.encoding))
	if r.Verdict == trial.RunTimeError && stderr != "" {
		f.Stderr = new(t.quote("test.standard-error", stderr, true))
	}
	return f
}

// quote returns the beginning or the end of someone else's text, under a title.
func (t *tester) quote(title diag.Term, text string, end bool) report.Quote {
	text = strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(strings.TrimRight(text, " \t\r\n"))
	lines := strings.Split(text, "\n")
	switch {
	case text == "":
		lines[0] = t.lang.T("test.nothing")
	case len(lines) > shownLines && end:
		lines = append([]string{"…"}, lines[len(lines)-shownLines:]...)
	case len(lines) > shownLines:
		lines = append(lines[:shownLines], "…")
	}
	for i := range lines {
		lines[i] = shorten(printable(lines[i]), shownColumns)
	}
	return report.Quote{Title: t.lang.T(string(title)), Lines: lines}
}

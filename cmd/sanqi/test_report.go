package main

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"time"

	"sanqi/cmd/sanqi/internal/report"
	"sanqi/cmd/sanqi/internal/trial"
	"sanqi/rules/diag"
)

var verdictKeys = [...]string{
	trial.Accepted: "test.verdict.accepted", trial.WrongAnswer: "test.verdict.wrong", trial.FormatSlip: "test.verdict.format",
	trial.TimeLimit: "test.verdict.time", trial.RunTimeError: "test.verdict.crash", trial.OutputLimit: "test.verdict.output",
	trial.MemoryLimit: "running.verdict.memory",
}

// verdict puts an outcome's verdict into words, with a run-time error's status or signal.
func (t *tester) verdict(o *trial.Outcome) string {
	verdict := t.lang.T(verdictKeys[o.Verdict])
	switch {
	case o.Verdict != trial.RunTimeError:
		return verdict
	case o.Findings[0].Run.Process.Signal:
		return t.lang.T("test.by-signal", verdict, o.Findings[0].Run.Process.Status)
	}
	return t.lang.T("test.with-status", verdict, o.Findings[0].Run.Process.Status)
}

// printReport prints the verdict on one program, and then why.
func (t *tester) printReport(e entry, r report.Row) error {
	if e.err != nil {
		return errors.New(printable(t.lang.Cause(startError(e))))
	}
	o := e.outcome
	if o.Verdict == trial.Accepted {
		t.say("test.accepted", t.verdict(o), o.Total, o.Slowest.Round(time.Millisecond).Milliseconds())
	} else {
		t.say("test.failed", t.verdict(o), o.FirstFailed, o.Passed, o.Total)
		t.say("class.mark", o.Mark)
	}
	for _, note := range r.Notes {
		t.say("judge.note.remark", note)
	}
	return t.printDetails(e, r)
}

// startError says why a program was not tested.
func startError(e entry) error {
	if _, ok := errors.AsType[*diag.Diagnostic](e.err); ok {
		return e.err
	}
	return diag.New("test.cannot-run", e.name, e.err)
}

// printDetails prints what does not fit in a verdict or in a row of the table.
func (t *tester) printDetails(e entry, r report.Row) (err error) {
	if r.Compiler != nil {
		fmt.Fprintln(t.stdout)
		t.printQuote(*r.Compiler)
	}
	for i, f := range r.Failures {
		t.printFailure(f)
		err = errors.Join(err, t.save(e.outcome.Findings[i].Run.Input))
		if *t.site == "" {
			t.say("class.no-site", f.Link)
		} else {
			t.say("test.address", f.Link)
		}
	}
	return err
}

func (t *tester) printFailure(f report.Failure) {
	fmt.Fprintf(t.stdout, "\n%s\n", f.Heading)
	for _, picture := range f.Pictures {
		fmt.Fprintln(t.stdout)
		for line := range strings.Lines(picture.String()) {
			fmt.Fprintln(t.stdout, " ", strings.TrimRight(line, " \n"))
		}
	}
	fmt.Fprintln(t.stdout)
	for _, answer := range f.Answers {
		t.printQuote(answer)
	}
	if f.Why != "" {
		fmt.Fprintln(t.stdout, f.Why)
	}
	if f.Stderr != nil {
		t.printQuote(*f.Stderr)
	}
	t.say("test.likely-cause", f.Cause)
}

func (t *tester) printQuote(q report.Quote) {
	if len(q.Lines) == 1 {
		t.say("judge.titled", q.Title, q.Lines[0])
		return
	}
	fmt.Fprintf(t.stdout, "%s\n  %s\n", strings.TrimSpace(t.lang.T("judge.titled", q.Title, "")), strings.Join(q.Lines, "\n  "))
}

// save writes a failed test's input. Its name comes from its contents, so that it replaces no file but a copy of itself.
func (t *tester) save(input string) error {
	name := filepath.Join(t.saveIn, fmt.Sprintf("failed-%s-%08x.in", t.problem.Game, crc32.ChecksumIEEE([]byte(input))))
	err := os.WriteFile(name, []byte(input), 0o666)
	if err == nil {
		t.say("test.saved", printable(name))
	}
	return err
}

func (t *tester) say(key string, args ...any) { fmt.Fprintln(t.stdout, t.lang.T(key, args...)) }

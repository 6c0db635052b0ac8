package trial

import (
	"context"
	"maps"
	"slices"

	"sanqi/cmd/sanqi/internal/process"
	"sanqi/rules/diag"
	"sanqi/rules/judge/suite"
)

// A Finding is a cause of failure, and a small run that shows it.
type Finding struct {
	Cause *diag.Diagnostic
	Run   *Run
	// IsAdvice says that the cause is certain and has its mend, so it tells more than the program's own error does.
	IsAdvice bool
}

// explain gives the outcome of a program that failed its findings.
func (t *Trial) explain(ctx context.Context, all *results, o *Outcome) error {
	smallest, err := t.shrink(ctx, all.failure)
	if err != nil {
		return err
	}
	if advice := t.advice(smallest, all); advice != nil {
		o.Findings = []Finding{{Cause: advice, Run: smallest, IsAdvice: true}}
		o.Notes = slices.DeleteFunc(o.Notes, func(note *diag.Diagnostic) bool { return note.Is(advice) })
		return ctx.Err()
	}
	if o.Verdict == WrongAnswer && o.Mark == 0 && t.Problem.Files.In == "" && !smallest.readStream {
		o.Notes = append(o.Notes, diag.New("running.note.unread"))
	}
	o.Findings = t.findings(ctx, smallest, all)
	return ctx.Err()
}

// findings explains the smallest failure, and then the wrong answers that have other causes.
func (t *Trial) findings(ctx context.Context, smallest *Run, all *results) (found []Finding) {
	runs := map[*suite.Attempt]*Run{}
	inquiry := suite.Inquiry{Problem: t.Problem, Run: func(test suite.Test) *suite.Attempt {
		r, err := t.run(ctx, test, t.Problem.Input(test))
		if err != nil || r.Stopped() {
			return nil
		}
		runs[r.Attempt] = r
		return r.Attempt
	}}
	look := func(r *Run) {
		runs[r.Attempt] = r
		inquiry.Look(r.Attempt)
	}
	if cause := t.causeBesideOutput(smallest, all); cause != nil {
		found = append(found, Finding{Cause: cause, Run: smallest})
	} else {
		look(smallest)
	}
	for _, index := range slices.Sorted(maps.Keys(all.wrong)) {
		look(all.wrong[index])
	}
	for _, f := range inquiry.Findings {
		found = append(found, Finding{Cause: f.Cause, Run: runs[f.Attempt]})
	}
	if found == nil {
		found = append(found, Finding{Cause: diag.New("cause.unknown"), Run: smallest})
	}
	return found
}

// causeBesideOutput returns the cause of a failure that the text of the output does not show, or nil.
func (t *Trial) causeBesideOutput(r *Run, all *results) *diag.Diagnostic {
	switch {
	case r.Verdict == TimeLimit:
		return diag.New("test.cause.time", t.Time)
	case r.Verdict == MemoryLimit:
		return diag.New("running.cause.memory", t.memory()>>10)
	case r.Verdict == OutputLimit:
		return diag.New("test.cause.output", process.MaxOutput>>20)
	case r.Verdict == RunTimeError && len(r.Test) > suite.FewCases:
		return diag.New("cause.count", len(r.Test))
	case r.Verdict == RunTimeError:
		return crashCause(r, all)
	case r.IsRight():
		return diag.New("test.cause.bytes")
	}
	return nil
}

func crashCause(r *Run, all *results) *diag.Diagnostic {
	switch {
	case slices.Contains([]string{"SIGSEGV", "SIGBUS", "0xC0000005"}, r.Process.Status):
		return diag.New("test.cause.memory")
	case r.Report == nil && !r.Process.Signal && len(r.Process.Stderr) == 0:
		return diag.New("test.cause.status")
	case all.passed == 0 && r.Output == "":
		return diag.New("test.cause.never-starts")
	}
	return diag.New("test.cause.crash")
}

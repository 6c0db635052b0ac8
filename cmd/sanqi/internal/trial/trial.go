// Package trial runs a program on a problem's tests, gives the verdict that an
// online judge would, and finds a small case and a likely cause for a failure.
package trial

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/rules/diag"
	"sanqi/rules/judge/suite"
)

// A Trial is a program that is to be tested.
type Trial struct {
	Problem  *suite.Problem
	Program  build.Program
	Time     time.Duration // for each run
	Memory   int64         // in bytes, in place of the problem's limit; 0 for that
	Dir      string        // where the runs' folders are made
	Encoding string        // of what the program prints

	// Progress is told of each finished test, by one goroutine at a time.
	Progress func(done, total int)

	version version
	ended   atomic.Int32 // the runs that count against mostEnded
}

// An Outcome is how a program fared.
type Outcome struct {
	Verdict       Verdict // that of the first test that failed
	Passed, Total int
	Mark          int // out of 100
	Groups        []suite.Score
	Slowest       time.Duration
	Notes         []*diag.Diagnostic

	// These are set if a test failed.
	FirstFailed int       // its number, from 1
	Findings    []Finding // at least one
}

// Run runs the tests, and explains any failure. It fails if the program cannot be started, or if ctx ends first.
func (t *Trial) Run(ctx context.Context, groups suite.Groups) (*Outcome, error) {
	all, err := t.runAll(ctx, groups)
	if err != nil {
		return nil, err
	}
	o := t.outcome(all)
	if all.failure == nil {
		return o, t.tryLayouts(ctx, all.first.Test, o)
	}
	return o, t.explain(ctx, all, o)
}

// AnswersSample reports whether the program gets any of the problem's sample right, if only in the wrong format.
// It fails as Run does.
func (t *Trial) AnswersSample(ctx context.Context) (bool, error) {
	all, err := t.runAll(ctx, suite.Groups{t.Problem.Sample()})
	if err != nil {
		return false, err
	}
	return all.passed > 0 || all.failure.Verdict == FormatSlip, nil
}

// outcome returns the verdict and the mark, without findings.
func (t *Trial) outcome(all *results) *Outcome {
	o := &Outcome{Passed: all.passed, Total: len(all.isPassed), Slowest: all.slowest, Notes: slices.Clone(t.Program.Notes)}
	o.Mark, o.Groups = t.Problem.Mark(all.groups, all.isPassed)
	if all.failure != nil {
		o.Verdict, o.FirstFailed = all.failure.Verdict, all.failureIndex+1
	}
	if all.isFileVersion() {
		o.Notes = append(o.Notes, diag.New("test.used-file", t.Problem.Files.Out, t.Problem.Files.MostCases))
	}
	if all.ran < o.Total {
		o.Notes = append(o.Notes, diag.New("test.stopped", o.Total-all.ran))
	}
	return o
}

// tryLayouts warns of the first layout that the program cannot read. That is no
// failure, since the problem's own files are not written so.
func (t *Trial) tryLayouts(ctx context.Context, test suite.Test, o *Outcome) error {
	for _, layout := range t.Problem.Layouts {
		r, err := t.run(ctx, test, layout.Rewrite(t.Problem.Input(test)))
		if err != nil {
			return err
		}
		if r.Verdict != Accepted {
			o.Notes = append(o.Notes, diag.New(layout.Warning))
			break
		}
	}
	return nil
}

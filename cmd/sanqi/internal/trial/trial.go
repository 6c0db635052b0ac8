// Package trial runs a program on a problem's tests, gives the verdict that an
// online judge would, and finds a small case and a likely cause for a failure.
package trial

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/rules/diag"
	"sanqi/rules/judge/suite"
)

const (
	// mostEnded is the number of runs past a limit after which no more tests are begun.
	mostEnded = 3
	// mostAtOnce is the most programs that run side by side, however many cores there are.
	mostAtOnce = 8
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
	Verdict            Verdict // that of the first test that failed
	Passed, Ran, Total int
	Mark               int // out of 100
	Groups             []suite.Score
	Slowest            time.Duration
	Notes              []*diag.Diagnostic

	// These are set if a test failed.
	FirstFailed int       // its number, from 1
	Findings    []Finding // at least one
}

// Run runs the tests. It fails if the program cannot be started, or if ctx ends first.
func (t *Trial) Run(ctx context.Context, groups suite.Groups) (*Outcome, error) {
	tests := groups.Tests()
	// The first test runs alone: it shows which statement the program was written
	// for, and a new program's first start can be slow.
	first, err := t.runTest(ctx, tests[0])
	if err != nil {
		return nil, err
	}
	first, advice, err := t.holdToOneVersion(ctx, first)
	if err != nil {
		return nil, err
	}
	o := &Outcome{Notes: slices.Clone(t.Program.Notes)}
	files := t.Problem.Files
	if first.usedFile && advice == nil {
		groups = groups.UpTo(files.MostCases)
		tests = groups.Tests()
		o.Notes = append(o.Notes, diag.New("test.used-file", files.Out, files.MostCases))
	}
	results, err := t.runRest(ctx, tests, first)
	if err != nil {
		return nil, err
	}
	o.Total, o.Ran = len(tests), results.ran
	o.Passed, o.Slowest = results.passed, results.slowest
	o.Mark, o.Groups = t.Problem.Mark(groups, results.isPassed)
	if o.Ran < o.Total {
		o.Notes = append(o.Notes, diag.New("test.stopped", o.Total-o.Ran))
	}
	if results.failure == nil {
		return o, t.tryLayouts(ctx, tests[0], o)
	}
	o.Verdict, o.FirstFailed = results.failure.Verdict, results.failureIndex+1
	smallest, err := t.shrink(ctx, results.failure)
	if err != nil {
		return nil, err
	}
	if advice == nil {
		advice = t.advice(smallest, results)
	}
	if advice != nil {
		o.Findings = []Finding{{Cause: advice, Run: smallest, IsAdvice: true}}
		o.Notes = slices.DeleteFunc(o.Notes, func(note *diag.Diagnostic) bool { return note.Is(advice) })
		return o, ctx.Err()
	}
	if o.Verdict == WrongAnswer && o.Mark == 0 && t.Problem.Files.In == "" && !smallest.readStream {
		o.Notes = append(o.Notes, diag.New("running.note.unread"))
	}
	o.Findings = t.findings(ctx, smallest, results)
	return o, ctx.Err()
}

// results is what is kept of the runs.
type results struct {
	ran, passed  int
	isPassed     []bool // for each test
	slowest      time.Duration
	failure      *Run // the first
	failureIndex int
	wrong        map[int]*Run // by the test's index, those with a wrong answer in an output of sane length
}

// mostKept is the longest output that is kept after its run, since each may have a megabyte.
const mostKept = 64 << 10

func (s *results) add(index int, r *Run) {
	s.ran, s.slowest = s.ran+1, max(s.slowest, r.Process.Took)
	s.isPassed[index] = r.Verdict == Accepted
	if r.Verdict == WrongAnswer && len(r.Output) <= mostKept {
		s.wrong[index] = r
	}
	if r.Verdict == Accepted {
		s.passed++
	} else if s.failure == nil || index < s.failureIndex {
		s.failure, s.failureIndex = r, index
	}
}

// runTest runs one of the tests. A busy machine can hold up a right program, so
// until one test has run out of time twice, each gets a second chance.
func (t *Trial) runTest(ctx context.Context, test suite.Test) (*Run, error) {
	input, runs := t.Problem.Input(test), int32(1)
	r, err := t.run(ctx, test, input)
	if err == nil && r.Verdict == TimeLimit && t.ended.Load() == 0 {
		r, err = t.run(ctx, test, input)
		runs++
	}
	if err == nil && r.Stopped() {
		t.ended.Add(runs)
	}
	return r, err
}

// runRest runs the tests after the first, several at a time.
func (t *Trial) runRest(ctx context.Context, tests []suite.Test, first *Run) (*results, error) {
	var lock sync.Mutex
	all := &results{isPassed: make([]bool, len(tests)), wrong: map[int]*Run{}}
	all.add(0, first)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	for i := 1; i < len(tests); i++ {
		group.Go(func() error {
			if t.ended.Load() >= mostEnded || ctx.Err() != nil {
				return ctx.Err()
			}
			r, err := t.runTest(ctx, tests[i])
			if err == nil {
				lock.Lock()
				defer lock.Unlock()
				all.add(i, r)
				t.Progress(all.ran, len(tests))
			}
			return err
		})
	}
	return all, group.Wait()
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

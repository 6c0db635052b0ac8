package trial

import (
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"sanqi/rules/diag"
	"sanqi/rules/judge/suite"
)

const (
	// mostEnded is the number of runs past a limit after which no more tests are begun.
	mostEnded = 3
	// mostAtOnce is the most programs that run side by side, however many cores there are.
	mostAtOnce = 8
)

// results is what is kept of the runs.
type results struct {
	groups        suite.Groups // the tests that count for this program
	first         *Run
	mixedVersions *diag.Diagnostic // the advice for a program that needs both versions of the problem, or nil

	ran, passed  int
	isPassed     []bool // for each test
	slowest      time.Duration
	failure      *Run // the first that failed
	failureIndex int
	wrong        map[int]*Run // by the test's index, those with a wrong answer in an output of sane length
}

// isFileVersion reports whether the program was written for the version of the problem that has files.
func (s *results) isFileVersion() bool { return s.first.usedFile && s.mixedVersions == nil }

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

// runAll runs the tests. The first runs alone: it shows which version of the problem
// the program was written for, and a new program's first start can be slow.
func (t *Trial) runAll(ctx context.Context, groups suite.Groups) (*results, error) {
	first, err := t.runTest(ctx, groups[0].Tests[0])
	if err != nil {
		return nil, err
	}
	all := &results{groups: groups, wrong: map[int]*Run{}}
	all.first, all.mixedVersions, err = t.holdToOneVersion(ctx, first)
	if err != nil {
		return nil, err
	}
	if all.isFileVersion() {
		all.groups = groups.UpTo(t.Problem.Files.MostCases)
	}
	return all, t.runRest(ctx, all)
}

// runRest runs the tests after the first, several at a time.
func (t *Trial) runRest(ctx context.Context, all *results) error {
	var lock sync.Mutex
	tests := all.groups.Tests()
	all.isPassed = make([]bool, len(tests))
	all.add(0, all.first)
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
	return group.Wait()
}

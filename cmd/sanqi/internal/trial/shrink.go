package trial

import (
	"context"
	"slices"
	"sort"

	"sanqi/rules/judge/suite"
)

// What shrinking may spend: runs in all, and runs that go past a limit.
const (
	shrinkRuns  = 150
	shrinkEnded = 6
)

// A shrinker looks for a smaller valid test that has the same verdict.
type shrinker struct {
	ctx         context.Context
	trial       *Trial
	best        *Run
	tried       map[string]bool // the inputs that have been run
	runs, ended int
	err         error
}

func (t *Trial) shrink(ctx context.Context, failure *Run) (*Run, error) {
	s := &shrinker{ctx: ctx, trial: t, best: failure, tried: map[string]bool{failure.Input: true}}
	if simplest := (suite.Test{t.Problem.Simplest}); failure.Input == t.Problem.Input(simplest) || s.try(simplest) {
		return s.best, s.err
	}
	s.dropCases()
	for i := 0; i < len(s.best.Test) && len(s.best.Test) <= suite.FewCases; i++ {
		s.simplify(i)
	}
	return s.best, s.err
}

// try runs a test, and keeps it if it fails as the best one does. Once the
// budget is spent, every test counts as passed.
func (s *shrinker) try(test suite.Test) bool {
	input := s.trial.Problem.Input(test)
	if s.tried[input] || s.err != nil || s.runs >= shrinkRuns || s.ended >= shrinkEnded {
		return false
	}
	r, err := s.trial.run(s.ctx, test, input)
	s.runs, s.err = s.runs+1, err
	if err != nil {
		return false
	}
	if r.Stopped() {
		s.ended++
	}
	s.tried[input] = true
	if r.Verdict == s.best.Verdict {
		s.best = r
	}
	return s.best == r
}

// dropCases tries the deciding case alone. Otherwise it cuts the test's end, its beginning and its middle.
func (s *shrinker) dropCases() {
	test, deciding := s.best.Test, s.best.Deciding()
	if len(test) == 1 || s.try(test[deciding:deciding+1]) {
		return
	}
	sort.Search(len(test)-1, func(last int) bool { return s.try(test[:last+1]) })
	test = s.best.Test
	if s.try(test[len(test)-1:]) {
		return
	}
	sort.Search(len(test)-1, func(more int) bool { return s.try(test[len(test)-1-more:]) })
	// A long test that none of these cuts shortens fails by its length, and finer cuts would all pass.
	for n := len(s.best.Test) / 2; n > 0 && n >= len(s.best.Test)/8; n /= 2 {
		for from := 1; from+n < len(s.best.Test); {
			if !s.try(slices.Concat(s.best.Test[:from], s.best.Test[from+n:])) {
				from += n
			}
		}
	}
}

// simplify makes the case with index i simpler until nothing simpler fails.
func (s *shrinker) simplify(i int) {
	for again := true; again; {
		again = false
		for _, simpler := range s.trial.Problem.Simpler(s.best.Test[i]) {
			test := slices.Clone(s.best.Test)
			test[i] = simpler
			if s.try(test) {
				again = true
				break
			}
		}
	}
}

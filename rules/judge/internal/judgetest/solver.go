package judgetest

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
)

// A Solver is a solution that is written apart from the rules, as a student
// would write it.
type Solver struct {
	Game judge.Game
	// Solve answers a case that has no spaces in it. It makes the mistake that
	// is named, and none for "".
	Solve    func(text, mistake string) string
	Mistakes string // their names, parted by spaces
}

func (s Solver) check(b *judge.Batch, mistake string) *judge.Report {
	var out strings.Builder
	for i := range b.Len() {
		prefix := strings.TrimSuffix(b.Output(i, i+1), b.Answer(i)+"\n")
		out.WriteString(prefix + s.Solve(Squeeze(b.Case(i).String()), mistake) + "\n")
	}
	return b.Check(out.String(), nil)
}

// CheckCaught checks, for many seeds, that twenty generated cases pass the
// right solver and catch each mistake.
func (s Solver) CheckCaught(t *testing.T) {
	t.Helper()
	for seed := range int64(30) {
		b := judge.Read(s.Game, Generated(t, s.Game, 20, seed), nil)
		if r := s.check(b, ""); r.Len() > 0 {
			t.Errorf("seed %d: a right solver fails: %s", seed, Differences(r))
		}
		for mistake := range strings.FieldsSeq(s.Mistakes) {
			if s.check(b, mistake).Count(judge.Wrong) == 0 {
				t.Errorf("seed %d: %s is not caught", seed, mistake)
			}
		}
	}
}

// CheckNamed checks that each mistake is given as the one cause of its wrong answers.
func (s Solver) CheckNamed(t *testing.T) {
	t.Helper()
	b := judge.Read(s.Game, Generated(t, s.Game, 100, 1), nil)
	for mistake := range strings.FieldsSeq(s.Mistakes) {
		r := s.check(b, mistake)
		if causes := r.Causes(); len(causes) != 1 || causes[0].Message.Code != area+".cause."+mistake || causes[0].Count != r.Len() {
			t.Errorf("%s in %d cases is put down to %+v", mistake, r.Len(), causes)
		}
	}
}

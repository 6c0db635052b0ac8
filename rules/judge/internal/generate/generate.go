// Package generate makes seeded test inputs from a problem's recipes.
package generate

import (
	"math/rand/v2"
	"strconv"

	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/progress"
)

// A Plan says how a problem's tests are made.
type Plan struct {
	MaxCases int  // a round number of cases that fits in the largest input
	Counted  bool // the number of cases stands above them
	Recipes  int  // the kinds of case, each of which is made once in a round
	NewMaker func(random *rand.Rand) Maker

	// NewFileMaker starts a set of n input files for an online judge.
	NewFileMaker func(random *rand.Rand, n int) FileMaker
}

// A Maker appends a case to an input. The recipe is from 0 to Plan.Recipes-1.
type Maker func(text []byte, recipe int) []byte

// Input returns an input of n cases, made in shuffled rounds. The same seed
// gives the same cases, and a larger n only adds to them. It fails if n is not
// from 1 to MaxCases, and returns "" if report abandons the work.
func (p *Plan) Input(n int, seed int64, report func(done float64) bool) (string, error) {
	if n < 1 || n > p.MaxCases {
		return "", diag.New("judge.case-count", p.MaxCases)
	}
	meter := progress.Meter{Report: report}
	meter.Stage(1)
	var text []byte
	if p.Counted {
		text = []byte(strconv.Itoa(n) + "\n")
	}
	random := newRandom(seed)
	add, next := p.NewMaker(random), Rounds(random, p.Recipes)
	for made := 1; made <= n; made++ {
		text = add(text, next())
		if !meter.Step(made, n) {
			return "", nil
		}
	}
	return string(text), nil
}

func newRandom(seed int64) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Rounds returns a function that deals the numbers from 0 to n-1 in a random
// order, and shuffles them again when all are dealt.
func Rounds(random *rand.Rand, n int) func() int {
	var left []int
	return func() (next int) {
		if len(left) == 0 {
			left = random.Perm(n)
		}
		next, left = left[0], left[1:]
		return next
	}
}

// Pick returns one of its arguments at random.
func Pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// Package suite tests a program that solves one of the problems. It holds the
// tests and their marks, and finds the causes of wrong answers. It runs nothing:
// the terminal does that, or a person who uses the page.
package suite

import (
	"math/rand/v2"
	"strings"

	"sanqi/rules/judge"
)

// A Test is the cases of one input file.
type Test []judge.Case

// A Problem is all that differs between the problems when a program is tested.
type Problem struct {
	Game judge.Game

	// Groups returns the tests. Each is true to the problem's statement. The
	// seed chooses only a few extra ones.
	Groups func(seed int64) Groups
	// Sample returns the first of the Groups, without the work of making the others.
	Sample func() Group
	// Input writes a test as the problem's input.
	Input func(t Test) string
	// Files is the problem's other way to read and write, or zero if it has none.
	Files Files
	// Memory is the most bytes that a program may use.
	Memory int64
	// Layouts are other ways to write an input, which the statement does not ask for.
	Layouts []Layout

	// Simplest is the case with the least in it.
	Simplest judge.Case
	// Simpler returns valid cases that have less in them than c, the boldest cuts first.
	Simpler func(c judge.Case) []judge.Case

	// Draw returns a picture of a case.
	Draw func(c judge.Case) Picture
	// Query returns the part of the page's address that presets a case.
	Query func(c judge.Case) string

	// quiz returns the few tests that a person can run one by one.
	quiz func() []Test
	// causes looks into a wrong answer to a case that was given alone, and returns at least one.
	causes func(q *Inquiry, r reply) []cause
}

// Files names the files that a program may use in place of standard input and output.
type Files struct {
	In, Out   string
	MostCases int // in an input of the statement that names them
}

// A Layout is a way to rewrite an input that keeps its meaning.
type Layout struct {
	Warning string // the key of what to tell a program that cannot read it
	Rewrite func(input string) string
}

// Of returns a game's problem.
func Of(game judge.Game) *Problem {
	return map[judge.Game]*Problem{judge.Tomek: &tomekProblem, judge.Gomoku: &gomokuProblem, judge.Junqi: &junqiProblem}[game]
}

// fixedRandom returns the same numbers each time. They fill in what a test leaves open.
func fixedRandom() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// read returns the cases of a valid input.
func read(game judge.Game, input string) Test {
	batch := judge.Read(game, input, nil)
	test := make(Test, batch.Len())
	for i := range test {
		test[i] = *batch.Case(i)
	}
	return test
}

func sample(game judge.Game) Test { return read(game, judge.Sample(game)) }

// generated returns the cases of sanqi gen.
func generated(game judge.Game, n int, seed int64) Test {
	input, _ := judge.Generate(game, n, seed, nil) // it fails only for an n that no caller has
	return read(game, input)
}

// concatenate writes cases one after another.
func concatenate(t Test) string {
	var input strings.Builder
	for i := range t {
		input.WriteString(t[i].String())
	}
	return input.String()
}

func withoutLastNewline(input string) string { return strings.TrimSuffix(input, "\n") }

func shuffled(random *rand.Rand, t Test) Test {
	mixed := make(Test, len(t))
	for i, from := range random.Perm(len(t)) {
		mixed[i] = t[from]
	}
	return mixed
}

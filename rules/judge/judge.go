// Package judge reads and writes the text of the three judge problems, checks
// a program's output against the right one, and makes tests.
//
// The reader takes input as people have it: in any usual encoding and line
// ending, indented, in full-width characters, under a heading. What it cannot
// read without guessing it reports, and a bad case costs only its own answer.
package judge

import (
	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// A Game names one of the three problems. The functions of this package take
// no other values than these.
type Game string

// The three problems.
const (
	Tomek  Game = "tomek"
	Gomoku Game = "gomoku"
	Junqi  Game = "junqi"
)

var games = [...]Game{Tomek, Gomoku, Junqi}

// ParseGame returns the game of a name such as "tomek".
func ParseGame(name string) (Game, bool) {
	for _, g := range games {
		if name == string(g) {
			return g, true
		}
	}
	return "", false
}

// MaxInput is the size in bytes of the largest input that is accepted.
const MaxInput = 16 << 20

// CheckSize returns an error that names the limit if size is over MaxInput.
func CheckSize(size int) error {
	if size > MaxInput {
		return diag.New("judge.too-large", MaxInput>>20)
	}
	return nil
}

// Decode returns the text of a file in UTF-8, UTF-16 or GBK. It fails only as
// CheckSize does.
func Decode(data []byte) (string, error) {
	if err := CheckSize(len(data)); err != nil {
		return "", err
	}
	return charset.Decode(data), nil
}

// Progress is called often during long work with the share that is done, from
// 0 to 1. It may pause the work, and it abandons it by returning false. A nil
// Progress lets the work run through.
type Progress func(done float64) bool

// A meter reports work that is done in stages to a Progress.
type meter struct {
	report     Progress
	base, span float64 // the current stage's part of the whole
	steps      uint8
	abandoned  bool
}

// stage begins a stage that will bring the work to the given share.
func (m *meter) stage(end float64) {
	m.base += m.span
	m.span = end - m.base
}

// step counts one small piece of work, the i-th of n in this stage, and
// reports whether to go on.
func (m *meter) step(i, n int) bool {
	if m.steps++; m.steps == 0 && m.report != nil && !m.abandoned {
		m.abandoned = !m.report(m.base + m.span*float64(i)/float64(n))
	}
	return !m.abandoned
}

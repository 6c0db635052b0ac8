package gomoku

import "slices"

// A Rule says which rows win.
type Rule uint8

// The rules of play.
const (
	Freestyle Rule = iota // five or more
	Standard              // exactly five
	Renju                 // White five or more; Black exactly five, with forbidden points
)

var ruleNames = []string{"freestyle", "standard", "renju"}

// ParseRule reads the name of a rule, as String writes it.
func ParseRule(name string) (Rule, bool) {
	i := slices.Index(ruleNames, name)
	return Rule(max(i, 0)), i >= 0
}

// String returns "freestyle", "standard" or "renju".
func (r Rule) String() string { return ruleNames[r] }

// Wins reports whether an unbroken row of n stones s wins under r.
func (r Rule) Wins(s Stone, n int) bool {
	if r == Standard || r == Renju && s == Black {
		return n == 5
	}
	return n >= 5
}

package judge

import "sanqi/rules/judge/internal/output"

// A Report compares a program's output with the right one.
type Report = output.Report

// A Difference is one entry of a Report.
type Difference = output.Difference

// A Cause is what some of the differences have in common.
type Cause = output.Cause

// A Fault is the kind of a Difference.
type Fault = output.Fault

// The ways to differ.
const (
	Wrong   = output.Wrong
	Slip    = output.Slip
	Missing = output.Missing
	Extra   = output.Extra
)

// Check compares a program's output with the batch's own. It passes over blank
// lines, spaces at the ends of lines, code fences and a heading, and takes any
// line for an Invalid case. Answers that have lost their line breaks are compared
// one by one, each with a Slip. It returns nil only if progress abandons the work.
func (b *Batch) Check(output string, progress Progress) *Report {
	return b.game.problem().Output.Check(b.cases, output, progress)
}

// CountAnswers returns the number of a problem's answers in a line of output,
// however they are spelt, or 0 if the line holds anything else.
func CountAnswers(game Game, line string) int { return game.problem().Output.CountAnswers(line) }

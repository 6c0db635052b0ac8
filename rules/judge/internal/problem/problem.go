// Package problem defines what a judge problem must supply. Each package below
// it holds one problem, and package judge lists them.
package problem

import (
	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/generate"
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/output"
)

// A Problem is all that differs between the judge problems. Shared code asks
// this value, and never the problem's name.
type Problem struct {
	Input  input.Format
	Output *output.Format
	Tests  generate.Plan

	// Sample returns the problem's own sample input.
	Sample func() string
	// Write returns a readable case as the problem writes it, with no count line.
	Write func(c input.Case) string
	// Reason says why a case that is not Invalid has its answer.
	Reason func(c input.Case) *diag.Diagnostic
}

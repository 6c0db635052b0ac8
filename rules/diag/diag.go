// Package diag describes what is wrong with an input without choosing the
// words for it. The rules report a code and its arguments; the page and the
// terminal look the code up in the user's language.
package diag

import (
	"fmt"
	"strings"
)

// A Diagnostic is an error, a warning or a remark about a place in an input.
type Diagnostic struct {
	Code string // names the cause, such as "position.short-row"
	Args []any  // the facts that the message quotes: numbers, strings and Terms

	// Line and Column count from 1, columns in characters. Zero means that
	// the input has no such coordinate.
	Line, Column int
}

// A Term is an argument that is itself the code of a message, such as the
// name of a game. A plain string argument is shown as it stands.
type Term string

// New returns a diagnostic with no place.
func New(code string, args ...any) *Diagnostic {
	return &Diagnostic{Code: code, Args: args}
}

// At returns a copy of d that points at the given place.
func (d *Diagnostic) At(line, column int) *Diagnostic {
	at := *d
	at.Line, at.Column = line, column
	return &at
}

// Error formats d for programmers, as in "3:5: position.short-row 3 4".
func (d *Diagnostic) Error() string {
	var b strings.Builder
	if d.Line > 0 || d.Column > 0 {
		fmt.Fprintf(&b, "%d:%d: ", max(d.Line, 1), max(d.Column, 1))
	}
	b.WriteString(d.Code)
	for _, arg := range d.Args {
		fmt.Fprint(&b, " ", arg)
	}
	return b.String()
}

// Is reports whether target is a diagnostic with the same code, so that
// errors.Is(err, diag.New(code)) tests for a cause.
func (d *Diagnostic) Is(target error) bool {
	other, ok := target.(*Diagnostic)
	return ok && other.Code == d.Code
}

package judgetest

import (
	"fmt"
	"strings"

	"sanqi/rules/judge"
)

// area begins the code of each of the judges' messages. It has no dot, because
// the catalogue's test would take that for a use of every one of them.
const area = "judge"

// Output returns the whole output of a batch.
func Output(b *judge.Batch) string { return b.Output(0, b.Len()) }

// Answers returns a batch's answers, parted by bars.
func Answers(b *judge.Batch) string {
	var all []string
	for i := range b.Len() {
		all = append(all, b.Case(i).Answer)
	}
	return strings.Join(all, "|")
}

// Notes returns a batch's notes, as in "E 2:3: judge.alike.tomek".
func Notes(b *judge.Batch) string {
	var all []string
	for _, note := range b.Notes() {
		all = append(all, fmt.Sprintf("%c %s", "RWE"[note.Level], strings.Replace(note.Message.Error(), area+".", "", 1)))
	}
	return strings.Join(all, "; ")
}

// Differences lists each as its case, its line and its code.
func Differences(r *judge.Report) string {
	var all []string
	for i := range r.Len() {
		d := r.Difference(i)
		all = append(all, fmt.Sprintf("%d@%d %s", d.Case, d.Line, strings.TrimPrefix(d.Message.Code, area+".")))
	}
	return strings.Join(all, "; ")
}

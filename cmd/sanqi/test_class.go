package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/cmd/sanqi/internal/class"
	"sanqi/cmd/sanqi/internal/report"
	"sanqi/rules/diag"
)

// tryClass tests each student's program in turn.
func (t *tester) tryClass(found *class.Class) (*results, error) {
	for _, path := range found.Strays {
		t.warn(diag.New("class.stray", printable(path)))
	}
	var entries []entry
	err := t.untilSignal(func(ctx context.Context) {
		for i := 0; i < len(found.Students) && ctx.Err() == nil; i++ {
			entries = append(entries, t.tryStudent(ctx, found, i))
		}
	})
	if err != nil {
		return nil, err
	}
	return t.conclude(entries, found), nil
}

// tryStudent tests each of a student's programs, and returns the entry of the best.
func (t *tester) tryStudent(ctx context.Context, found *class.Class, index int) entry {
	student := found.Students[index]
	subs := student.Submissions()
	label := subs[0].Path
	if !found.IsList {
		label = strings.TrimSpace(student.Number + " " + student.Name)
	}
	if len(found.Students) > 1 {
		label = fmt.Sprintf("[%d/%d] %s", index+1, len(found.Students), label)
	}
	if !found.IsList && !isTerminal(t.stderr.out) { // as in an editor's pane, or Git Bash
		fmt.Fprintln(t.stderr, printable(label))
	}
	var entries []entry
	for _, sub := range subs {
		t.progress.show(t.lang.T("test.progress.building", label))
		e := t.try(ctx, sub.Path, label, func(dir string) (build.Program, error) { return sub.Build(ctx, t.encoding, dir) })
		e.student, e.shortName = *student, sub.Name
		for _, note := range sub.Notes {
			e.notes = append(e.notes, note)
		}
		entries = append(entries, e)
		if ctx.Err() != nil {
			return e
		}
	}
	return t.bestOf(entries, subs)
}

// bestOf returns the first of the best entries, with a note that gives the others' marks.
func (t *tester) bestOf(entries []entry, subs []*class.Submission) entry {
	var rows []report.Row
	best := 0
	for i, e := range entries {
		rows = append(rows, t.row(e))
		if isBetter(rows[i], rows[best]) {
			best = i
		}
	}
	var others []string
	for i, r := range rows {
		if i != best {
			others = append(others, t.lang.T("class.other-program", subs[i].Short, cmp.Or(pointsIf(r.IsMarked, r.Mark), r.Verdict)))
		}
	}
	e := entries[best]
	if others != nil {
		e.notes = append(e.notes, diag.New("class.several", subs[best].Short, strings.Join(others, ", ")))
	}
	return e
}

// isBetter puts a program that could not be marked above one with 0, since it may be the student's answer.
func isBetter(a, b report.Row) bool {
	switch {
	case a.Mark != b.Mark:
		return a.Mark > b.Mark
	case a.IsMarked != b.IsMarked:
		return !a.IsMarked
	}
	return a.Passed > b.Passed
}

// conclude puts the entries into words, and sets the exit status.
func (t *tester) conclude(entries []entry, found *class.Class) *results {
	r := &report.Report{
		Problem:    t.lang.T("name." + string(t.problem.Game)),
		Conditions: t.lang.T("report.conditions", time.Now().Format(time.DateOnly), *t.time, *t.seed),
	}
	for _, e := range entries {
		r.Rows = append(r.Rows, t.row(e))
	}
	for _, path := range found.Strays {
		r.Strays = append(r.Strays, printable(path))
	}
	t.failed = slices.ContainsFunc(r.Rows, func(row report.Row) bool { return !row.IsAccepted })
	return &results{entries: entries, report: r, isList: found.IsList}
}

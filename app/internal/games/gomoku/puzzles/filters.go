package puzzles

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/gomoku/puzzle"
)

const (
	chosenKind       store.Setting = "filter.kind"
	chosenGrade      store.Setting = "filter.grade"
	chosenSort       store.Setting = "filter.sort"
	chosenDifficulty store.Setting = "filter.difficulty"
)

// kinds lists what chosenKind may hold, and sorts what chosenSort may.
var (
	kinds = []string{"", puzzle.Fours.String(), puzzle.Threats.String(), puzzle.Defence.String()}
	sorts = []string{"", "freestyle", "renju", traps}
)

// chosenFilter returns the filter in the settings, without what is unknown or leaves no puzzle.
func chosenFilter() filter {
	oneOf := func(setting store.Setting, values []string) string {
		return values[max(slices.Index(values, setting.Get()), 0)]
	}
	upTo := func(setting store.Setting, most int) int {
		if n, _ := strconv.Atoi(setting.Get()); n > 0 && n <= most {
			return n
		}
		return 0
	}
	return filter{oneOf(chosenKind, kinds), upTo(chosenGrade, topGrade), oneOf(chosenSort, sorts), upTo(chosenDifficulty, puzzle.Hardest)}.possible()
}

// filters choose what Next offers, and go to the first such puzzle. They list only
// the lengths and sorts that there are.
func (s *Screen) filters() app.UI {
	f := chosenFilter()
	var kindOptions, gradeOptions, sortOptions, difficulties []ui.Option
	offer := func(options *[]ui.Option, value, label string, with filter, tally bool) {
		some := with.puzzles()
		if tally {
			label = s.L.T("puzzle.tally", label, s.progress.solved(some), len(some))
		}
		if len(some) > 0 {
			*options = append(*options, ui.Option{Value: value, Label: label})
		}
	}
	for i, key := range []string{"puzzle.any", "puzzle.fours", "puzzle.threats", "puzzle.defences"} {
		offer(&kindOptions, kinds[i], s.L.T(key), filter{kind: kinds[i]}, false)
	}
	for i, key := range []string{"puzzle.any", "rule.freestyle", "rule.renju", "puzzle.traps"} {
		offer(&sortOptions, sorts[i], s.L.T(key), filter{kind: f.kind, sort: sorts[i]}, false)
	}
	for n := range topGrade + 1 {
		key := "puzzle.grade"
		switch n {
		case 0:
			key = "puzzle.any"
		case topGrade:
			key = "puzzle.top-grade"
		}
		offer(&gradeOptions, strconv.Itoa(n), s.L.T(key, n), filter{kind: f.kind, grade: n, sort: f.sort}, true)
	}
	for n := range puzzle.Hardest + 1 {
		difficulties = append(difficulties, ui.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	difficulties[0].Label = s.L.T("puzzle.my-level")
	field := func(name, label string, options []ui.Option, value string, setting store.Setting) app.UI {
		return &ui.Select{Name: name, Label: s.L.T(label), Options: options, Value: value, OnChange: func(_ app.Context, value string) {
			setting.Set(value)
			possible := chosenFilter() // what was dropped must not come back with a later choice
			chosenGrade.Set(strconv.Itoa(possible.grade))
			chosenSort.Set(possible.sort)
			s.open(s.progress.next(possible, nil, time.Now()))
		}}
	}
	return app.Div().Class("tools").Body(
		field("kind", "puzzle.kind", kindOptions, f.kind, chosenKind),
		field("difficulty", "puzzle.difficulty", difficulties, strconv.Itoa(f.difficulty), chosenDifficulty),
		field("grade", "puzzle.length", gradeOptions, strconv.Itoa(f.grade), chosenGrade),
		field("sort", "play.rule", sortOptions, f.sort, chosenSort),
	)
}

package class

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/rules/diag"
)

// A Submission is one program of a student's, or the reason why there is none.
type Submission struct {
	Path  string // of the source, through any zips, or else of what was handed in
	Name  string // the last of Path, without what a course site has added
	Short string // its path within what the student handed in
	Notes []*diag.Diagnostic

	err    error // why there is no program
	given  bool  // Path is on the command line
	source *file
	beside []*file
}

// The causes for which a student has no program, for errors.Is.
var (
	ErrNoSource  = diag.New("class.no-source")
	ErrNotOpened = diag.New("class.not-opened")
)

const (
	mostTested = 8 // of one student's programs
	mostListed = 4 // of the files that a note names
)

// Submissions returns the student's programs, the latest first. For a student who has none it returns one that says why.
func (s *Student) Submissions() []*Submission {
	if s.given != "" {
		return []*Submission{{Path: s.given, given: true}}
	}
	files, attempts := s.lastAttempt()
	notes := slices.Clone(s.notes)
	if attempts > 1 {
		notes = append(notes, diag.New("class.attempts", attempts))
	}
	closed := filter(files, func(f *file) bool { return f.problem != nil })
	for _, f := range closed[:min(len(closed), mostListed)] {
		notes = append(notes, diag.New(ErrNotOpened.Code, s.shortPath(f), f.problem))
	}
	programs := programsIn(files)
	switch {
	case len(programs) > 0:
		return s.submitEach(programs, files, notes)
	case len(closed) > 0:
		i := slices.IndexFunc(notes, func(note *diag.Diagnostic) bool { return note.Code == ErrNotOpened.Code })
		why := notes[i]
		return []*Submission{s.submit(closed[0], slices.Delete(notes, i, i+1), why)}
	}
	return []*Submission{s.submit(s.handIns[0], notes, s.noSource(files))}
}

// submitEach leaves out the copies of a program, and those that are too many.
func (s *Student) submitEach(programs, files []*file, notes []*diag.Diagnostic) (subs []*Submission) {
	for i, program := range programs {
		if len(subs) == mostTested {
			for _, sub := range subs {
				sub.note("class.untested", mostTested, s.list(programs[i:]))
			}
			break
		}
		sub := s.submit(program, notes, nil)
		sub.source = program
		sub.beside = partsOf(program, programs, files)
		if !build.IsSource(program.name) {
			sub.note("class.pasted", sub.Short, program.ending)
		}
		if !slices.ContainsFunc(subs, sub.isCopyOf) {
			subs = append(subs, sub)
		}
	}
	return subs
}

func (s *Student) submit(f *file, notes []*diag.Diagnostic, err error) *Submission {
	sub := &Submission{Path: escapeRawBytes(f.path()), Name: f.shownName(), Short: s.shortPath(f), Notes: slices.Clone(notes), err: err}
	if hasRawBytes(f.path()) {
		sub.note("class.undecoded")
	}
	return sub
}

func (sub *Submission) note(key string, args ...any) {
	sub.Notes = append(sub.Notes, diag.New(key, args...))
}

func (sub *Submission) isCopyOf(other *Submission) bool {
	isSame := func(a, b *file) bool { return a.ending == b.ending && bytes.Equal(a.data, b.data) }
	return isSame(sub.source, other.source) && slices.EqualFunc(sub.beside, other.beside, isSame)
}

func (s *Student) noSource(files []*file) error {
	files = filter(files, func(f *file) bool { return !f.isFolder })
	if len(files) > 0 {
		return diag.New(ErrNoSource.Code, diag.New("class.only", s.list(files)))
	}
	return diag.New(ErrNoSource.Code, diag.New("class.empty"))
}

// lastAttempt returns the files of the last attempt that has any work in it, and the number of such attempts.
func (s *Student) lastAttempt() (files []*file, attempts int) {
	var times []string
	for _, handIn := range s.handIns {
		if handIn.holdsWork() {
			times = append(times, handIn.identity.attempt)
		}
	}
	slices.Sort(times)
	times = slices.Compact(times)
	for _, handIn := range s.handIns {
		if len(times) == 0 || handIn.identity.attempt == times[len(times)-1] {
			files = slices.AppendSeq(files, handIn.all())
		}
	}
	return files, len(times)
}

// programsIn returns the programs among some files, the latest first. Where none has a main, it returns the sources.
func programsIn(files []*file) []*file {
	sources := filter(files, func(f *file) bool { return f.isSource() && f.problem == nil })
	used := map[string]bool{}
	for _, f := range sources {
		for _, name := range usedNames(f.text()) {
			used[name] = used[name] || name != f.ownName()
		}
	}
	programs := filter(sources, func(f *file) bool { return f.isProgram() && !used[f.ownName()] })
	if len(programs) == 0 {
		programs = sources
	}
	byName := naturalOrder()
	slices.SortStableFunc(programs, func(a, b *file) int {
		return cmp.Or(
			cmp.Compare(b.modified.Unix(), a.modified.Unix()),
			cmp.Compare(len(ownPath(a)), len(ownPath(b))),
			byName(stem(b.path()), stem(a.path())),
		)
	})
	return programs
}

// partsOf returns the files that a program may use: the headers, and the sources that are not programs, to which no other program is nearer.
func partsOf(program *file, programs, files []*file) []*file {
	holdsProgram := map[*file]bool{}
	for _, f := range programs {
		for ; f != nil; f = f.parent {
			holdsProgram[f] = true
		}
	}
	return filter(files, func(f *file) bool {
		if !f.isHeader() && !f.isSource() || f.problem != nil || holdsProgram[f] {
			return false
		}
		nearest := f.parent
		for !holdsProgram[nearest] {
			nearest = nearest.parent
		}
		return program.isIn(nearest)
	})
}

// ownPath returns the names that lead to a file, as the student gave them.
func ownPath(f *file) []string {
	if f == nil {
		return nil
	}
	return append(ownPath(f.parent), f.ownName())
}

func (f *file) shownName() string { return escapeRawBytes(cmp.Or(f.identity.ownName, f.base())) }

// shortPath returns a file's path within what the student handed in.
func (s *Student) shortPath(f *file) string {
	name := f.shownName()
	if slices.Contains(s.handIns, f) || slices.Contains(s.handIns, f.parent) && (len(s.handIns) == 1 || f.parent.identity.isFromSite()) {
		return name
	}
	return filepath.Join(s.shortPath(f.parent), name)
}

func (s *Student) list(files []*file) string {
	var paths []string
	for _, f := range files[:min(len(files), mostListed)] {
		paths = append(paths, s.shortPath(f))
	}
	if len(files) > mostListed {
		paths = append(paths, "…")
	}
	return strings.Join(paths, ", ")
}

// naturalOrder returns a comparison by which 2 comes before 10, and Chinese goes by its pinyin.
func naturalOrder() func(a, b string) int {
	return collate.New(language.Chinese, collate.Numeric).CompareString
}

func filter(files []*file, keep func(*file) bool) []*file {
	return slices.DeleteFunc(slices.Clone(files), func(f *file) bool { return !keep(f) })
}

// Package class finds the students in what a course site exports, and each one's program.
//
// Folders and zips are read into one tree. A folder in it is either a section,
// which holds students, or a hand-in, which is one student's. Each name is read
// beside its siblings'. Where the names leave doubt, an extra row is preferred to a lost one.
package class

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sanqi/rules/diag"
)

// A Class is the students that some paths hold.
type Class struct {
	Students []*Student
	// IsList says that the paths each name one program, and so have a student each, in their order.
	IsList bool
	// Strays are the paths of what is no student's.
	Strays []string
	// Undecoded is a name that is not in UTF-8 or the given encoding, as it is stored, or "".
	Undecoded string
}

// Find reads the files, folders and zips at one or more paths. The encoding, which
// may be "", is that of names which are not UTF-8. What cannot be read costs only
// its own student, so Find fails only if there is too much, or no student at all.
func Find(paths []string, encoding string) (*Class, error) {
	folder, isWhole := wholeFolder(paths)
	switch {
	case isWhole && meansFolder(folder, paths):
		paths = []string{folder}
	case every(paths, isSingleProgram):
		return listOf(paths), nil
	}
	r := &reader{encoding: encoding, allowance: allowance{most: mostInAll}}
	top := newFile("", true)
	for _, path := range paths {
		if excess := r.readNamed(top, path); excess != nil {
			return nil, diag.New(ErrNotOpened.Code, path, excess)
		}
	}
	if only := top.children[0]; len(paths) == 1 && only.problem != nil {
		return nil, diag.New(ErrNotOpened.Code, paths[0], only.problem)
	}
	c := classOf(top)
	c.Undecoded = r.undecoded
	if len(c.Students) == 0 {
		return nil, diag.New("class.nobody", strings.Join(paths, ", "))
	}
	return c, nil
}

// readNamed reads a path of the command line, which alone may be a link.
func (r *reader) readNamed(top *file, path string) *diag.Diagnostic {
	info, err := os.Stat(path)
	f := top.add(newFile(r.decodeName(filepath.Clean(path), false), err == nil && info.IsDir()))
	if err != nil {
		f.problem = unreadable(err)
		return nil
	}
	return r.readPath(f, path, info)
}

func listOf(paths []string) *Class {
	c := &Class{IsList: true}
	for _, path := range paths {
		f := newFile(path, false)
		s := &Student{given: path, id: f.identity, handIns: []*file{f}}
		s.setNumberAndName()
		c.Students = append(c.Students, s)
	}
	return c
}

// classOf returns the students in a tree, by section, number and name.
func classOf(top *file) *Class {
	for f := range top.all() {
		ignoreShared(f.children)
	}
	r := newRoster(handInsOfClass(top))
	c := &Class{Students: r.students}
	for _, f := range r.strays {
		c.Strays = append(c.Strays, escapeRawBytes(f.path()))
	}
	nameSections(c.Students)
	compare := naturalOrder()
	slices.SortStableFunc(c.Students, func(a, b *Student) int {
		return cmp.Or(compare(a.Section, b.Section), compare(a.Number, b.Number), compare(a.Name, b.Name), compare(a.handIns[0].name, b.handIns[0].name))
	})
	return c
}

func nameSections(students []*Student) {
	if len(students) == 0 {
		return
	}
	first := ownPath(students[0].handIns[0].parent)
	shared := len(first)
	for _, s := range students {
		shared = min(shared, sharedLength(first, ownPath(s.handIns[0].parent)))
	}
	for _, s := range students {
		names := ownPath(s.handIns[0].parent)[shared:]
		for i := range names {
			names[i] = zipName.ReplaceAllString(names[i], "")
		}
		s.Section = escapeRawBytes(strings.Join(slices.Compact(names), "/"))
	}
}

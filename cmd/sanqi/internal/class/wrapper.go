package class

import (
	"slices"
	"strings"
)

// handInsOfClass returns the files and folders that each belong to at most one student. It looks through the wrappers around the class.
func handInsOfClass(folder *file) []*file {
	only := loneFolder(folder)
	switch {
	case only == nil:
		return handInsOfSection(folder)
	case isOneStudent(only):
		return folder.children
	}
	return append(handInsOfClass(only), filter(folder.children, func(f *file) bool { return f != only })...)
}

// entries returns what in a folder may be a student or a section.
func entries(folder *file) []*file {
	return filter(folder.children, func(f *file) bool { return !isStray(f, nil) })
}

// loneFolder returns a folder's only entry if that is a folder, or else nil.
func loneFolder(folder *file) *file {
	if all := entries(folder); len(all) == 1 && all[0].isFolder {
		return all[0]
	}
	return nil
}

// contents returns a folder's entries, below any wrappers.
func contents(folder *file) []*file {
	if only := loneFolder(folder); only != nil && only.identity.studentSigns() < 2 {
		return contents(only)
	}
	return entries(folder)
}

// isOneStudent reports whether a folder that is alone is one student's, and not the class or a wrapper.
func isOneStudent(folder *file) bool {
	id := folder.identity
	switch {
	case holdsStudents(folder):
		return false
	case id.isFromSite(), isProject(folder):
		return true
	case id.studentSigns() == 2:
		return len(namesIn(folder, identity.isNamed)) < 3 // else it is a course with its code
	case id.studentSigns() == 0 && !folder.holdsWork():
		return false
	}
	inside := filter(contents(folder), func(f *file) bool { return !f.isSource() || f.isProgram() })
	return id.text != "" && countDifferent(inside) < 2 && !holdsClearerName(folder)
}

// countDifferent counts the names that differ in more than the marks of a version.
func countDifferent(files []*file) int {
	names := map[string]bool{}
	for _, f := range files {
		title := versionMark.ReplaceAllString(strings.ReplaceAll(f.title(), "_", " "), "$1")
		names[strings.Join(word.FindAllString(title, -1), " ")] = true
	}
	delete(names, "")
	return len(names)
}

// holdsClearerName reports whether something in a folder is more like a student's name than the folder's is. The path that was given loses a tie.
func holdsClearerName(folder *file) bool {
	own := folder.identity
	losesTie := folder.parent.parent == nil || !own.isNamed()
	return folder.holds(func(f *file) bool {
		lead := f.identity.studentSigns() - own.studentSigns()
		return f != folder && f.identity.isNamed() && f.holdsWork() && (lead > 0 || lead == 0 && losesTie)
	})
}

// isProject reports whether a folder is one program with what belongs to it.
func isProject(folder *file) bool {
	programs, hasParts := 0, false
	for f := range folder.all() {
		if f.isProgram() {
			programs++
		}
		isPart := f.isHeader() || f.isSource() && !f.isProgram() && f.ending != ".c" && f.ending != ".cpp"
		hasParts = hasParts || isPart || projectName.MatchString(f.name)
	}
	isClassmate := func(f *file) bool {
		id := f.identity
		return id.studentSigns() > 0 && !id.repeats(folder.identity) || f.isFolder && id.isNamed() && !f.holdsWork()
	}
	isWrapper := loneFolder(folder) != nil && !slices.ContainsFunc(folder.children, func(f *file) bool { return projectName.MatchString(f.name) })
	return programs == 1 && hasParts && !isWrapper && !slices.ContainsFunc(entries(folder), isClassmate)
}

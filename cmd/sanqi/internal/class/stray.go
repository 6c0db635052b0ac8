package class

import (
	"regexp"
	"slices"
)

var (
	// handInName matches what a student may hand in instead of a source.
	handInName = regexp.MustCompile(`(?i)\.(docx?|pdf|wps|odt|rtf|pptx?|png|jpe?g|exe)$`)
	// tableName matches what is more likely the teacher's, such as Sanqi's own report and CSV.
	tableName = regexp.MustCompile(`(?i)\.(html?|csv|xlsx?)$`)
)

// isStray reports whether a file or a folder is no reason for a row. A document is a reason if it is named as a classmate's work is.
func isStray(f *file, classmates []*Student) bool {
	id := f.identity
	isTeachers := teacherName.MatchString(f.base())
	switch {
	case id.studentSigns() == 2:
		return false
	case f.holdsWork():
		return isTeachers && !f.holdsNamedWork()
	case isTeachers, tableName.MatchString(f.name):
		return true
	case f.isFolder:
		return id.text == ""
	case id.isPerson(), id.isNumbered():
		return false
	}
	isAlike := func(s *Student) bool {
		other := s.handIns[0].identity
		return (other.number == "") == (id.number == "") && isChinese(other.name) == isChinese(id.name) && other.isNamed()
	}
	return !handInName.MatchString(f.name) || !id.isNamed() || !slices.ContainsFunc(classmates, isAlike)
}

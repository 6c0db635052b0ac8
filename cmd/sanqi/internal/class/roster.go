package class

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
)

// A roster puts hand-ins together by their students.
type roster struct {
	students []*Student
	strays   []*file
	byKey    map[rosterKey][]*Student
}

// A rosterKey is something by which students are looked up. It may hold only within a section.
type rosterKey struct {
	section *file
	kind    string
	text    string
}

// keyOf returns what two hand-ins with work must have in common to be one student's.
func keyOf(handIn *file, id identity) rosterKey {
	switch {
	case id.isFromSite():
		return rosterKey{nil, "account", id.text}
	case id.hasSureNumber():
		return numberKey(handIn, id)
	case id.text == "":
		return rosterKey{handIn.parent, "file", handIn.name}
	}
	return rosterKey{handIn.parent, "text", id.text}
}

func numberKey(handIn *file, id identity) rosterKey {
	if id.isNumbered() {
		return rosterKey{nil, "number", strings.ToUpper(id.number)}
	}
	return rosterKey{handIn.parent, "number", id.number}
}

func nameKey(handIn *file, id identity) rosterKey {
	return rosterKey{handIn.parent, "name", strings.ToLower(id.name)}
}

// newRoster takes the hand-ins with work first, so that any other file finds its student.
func newRoster(handIns []*file) *roster {
	r := &roster{byKey: map[rosterKey][]*Student{}}
	for _, f := range filter(handIns, (*file).holdsWork) {
		r.add(f, r.ownerOfWork, nil)
	}
	classmates := map[*file][]*Student{}
	for _, s := range r.students {
		section := s.handIns[0].parent
		classmates[section] = append(classmates[section], s)
	}
	for _, f := range handIns {
		if !f.holdsWork() {
			r.add(f, r.ownerOfOther, classmates[f.parent])
		}
	}
	for _, s := range r.students {
		s.setNumberAndName()
		r.noteDoubles(s)
	}
	return r
}

// add gives a hand-in to the student whom findOwner returns. If that is nil, it is a stray or a new student's.
func (r *roster) add(handIn *file, findOwner func(*file, identity) *Student, classmates []*Student) {
	id := identityOfHandIn(handIn)
	switch owner := findOwner(handIn, id); {
	case owner != nil:
		owner.add(handIn, id)
	case isStray(handIn, classmates):
		r.strays = append(r.strays, handIn)
	default:
		r.addStudent(handIn, id)
	}
}

// ownerOfWork demands that both the number and the name agree.
func (r *roster) ownerOfWork(handIn *file, id identity) *Student {
	return firstStudent(r.byKey[keyOf(handIn, id)], func(s *Student) bool { return id.isFromSite() || namesAgree(s.id.name, id.name) })
}

// ownerOfOther returns the student whose number or name a hand-in without work has.
func (r *roster) ownerOfOther(handIn *file, id identity) *Student {
	known := r.byKey[keyOf(handIn, id)]
	switch {
	case len(known) > 0, id.isFromSite():
	case id.number != "":
		known = r.byKey[numberKey(handIn, id)]
	case id.name != "":
		known = r.byKey[nameKey(handIn, id)]
	}
	return firstStudent(known, func(s *Student) bool {
		mayDescribe := id.hasSureNumber() && (!id.isPerson() || !s.id.isPerson()) // the word may only say what the file is
		return id.isFromSite() || mayDescribe || namesAgree(s.id.name, id.name)
	})
}

func firstStudent(students []*Student, test func(*Student) bool) *Student {
	if i := slices.IndexFunc(students, test); i >= 0 {
		return students[i]
	}
	return nil
}

func (r *roster) addStudent(handIn *file, id identity) {
	s := &Student{id: id, handIns: []*file{handIn}}
	r.students = append(r.students, s)
	for _, key := range slices.Compact([]rosterKey{keyOf(handIn, id), numberKey(handIn, id), nameKey(handIn, id)}) {
		r.byKey[key] = append(r.byKey[key], s)
	}
}

// noteDoubles tells of another row that may be the same student's.
func (r *roster) noteDoubles(s *Student) {
	first := s.handIns[0]
	mayBeSame := func(other *Student) bool {
		return other != s && (!other.id.hasSureNumber() || !s.id.hasSureNumber())
	}
	switch {
	case s.id.isFromSite():
	case s.id.isNumbered() && len(r.byKey[numberKey(first, s.id)]) > 1:
		s.notes = append(s.notes, diag.New("class.same-number"))
	case s.id.name != "" && slices.ContainsFunc(r.byKey[nameKey(first, s.id)], mayBeSame):
		s.notes = append(s.notes, diag.New("class.same-name"))
	}
}

package class

import (
	"cmp"
	"strings"

	"sanqi/rules/diag"
)

// A Student is someone who has handed something in.
type Student struct {
	Number, Name string // one of them may be ""
	Section      string // the folder that they were found in, less what all the class's have in common

	given   string // the file, if the command line names it for a row of its own
	id      identity
	handIns []*file
	notes   []*diag.Diagnostic
}

// identityOfHandIn returns the identity of a hand-in. What its own name lacks may be in the names inside it.
func identityOfHandIn(handIn *file) identity {
	id := handIn.identity
	for f := range handIn.all() {
		inner := f.identity
		id.name = cmp.Or(id.name, nameOnReceipt(f))
		isNumber := inner.isNumbered() && inner.isPerson() || inner.hasSureNumber() && (f.isFolder || f.isSource())
		isSame := !id.isPerson() || !inner.isPerson() || id.name == inner.name
		if isNumber && isSame && (!id.isNumbered() || strings.HasPrefix(inner.number, id.number)) {
			id.number = inner.number
		}
		if inner.isPerson() && (id.name == "" || !id.isPerson() && !id.isFromSite() && inner.isNumbered() && inner.number == id.number) {
			id.name = inner.name
		}
	}
	if id.name == "" && id.number != handIn.identity.number && !id.isFromSite() {
		id.name = handIn.title() // a number from inside may be a problem's, which others have too
	}
	return id
}

// add gives the student another hand-in, which may tell their number, or their name without an addition.
func (s *Student) add(handIn *file, id identity) {
	s.handIns = append(s.handIns, handIn)
	s.id.number = cmp.Or(s.id.number, id.number)
	isShorter := id.name != "" && len(id.name) < len(s.id.name) && isChinese(id.name) && namesAgree(id.name, s.id.name)
	if s.id.name == "" || isShorter || id.isPerson() && !s.id.isPerson() {
		s.id.name = id.name
	}
}

// setNumberAndName lets a site's account stand in for a missing number, and the path's own text where nothing is known.
func (s *Student) setNumberAndName() {
	s.Number = escapeRawBytes(cmp.Or(s.id.number, s.id.account))
	s.Name = escapeRawBytes(s.id.name)
	first := s.handIns[0]
	if s.Number == "" && s.Name == "" {
		s.Name = escapeRawBytes(cmp.Or(first.title(), first.base()))
	}
}

package class

import "slices"

// handInsOfSection returns the files and folders below a section that each belong to at most one student.
func handInsOfSection(section *file) (found []*file) {
	isSection := map[*file]bool{}
	for _, f := range section.children {
		isSection[f] = holdsStudents(f)
	}
	undecided := filter(entries(section), func(f *file) bool { return f.holdsWork() && !isSection[f] })
	for _, f := range sectionsAmong(undecided) {
		isSection[f] = true
	}
	for _, f := range section.children {
		if isSection[f] {
			found = append(found, handInsOfSection(f)...)
		} else {
			found = append(found, f)
		}
	}
	return found
}

// holdsStudents reports whether a folder is a section, whatever its siblings are.
func holdsStudents(folder *file) bool {
	id := folder.identity
	if !folder.isFolder || id.isFromSite() {
		return false
	}
	programs := countDifferent(filter(contents(folder), (*file).mayHoldProgram))
	switch {
	case holdsSureStudents(folder):
		return true
	case id.studentSigns() == 2:
		return false
	case programs > mostTested:
		return true
	case isNamedAsSection(folder):
		return programs > 1 || slices.ContainsFunc(folder.children, (*file).holdsNamedWork)
	}
	return id.studentSigns() == 0 && slices.ContainsFunc(folder.children, holdsStudents)
}

// isNamedAsSection is true of 软工1班 and section-b, but not of 1班_张三 or alice_late.
func isNamedAsSection(folder *file) bool {
	id := folder.identity
	return sectionName.MatchString(folder.title()) && !id.isPerson() && (id.name == "" || isChinese(id.name))
}

// holdsSureStudents reports whether a folder has a name from a course site, or several student numbers or Chinese names.
func holdsSureStudents(folder *file) bool {
	own := folder.identity
	least := 2
	if own.isPerson() && own.studentSigns() < 2 {
		least = 3 // a word or two may only start like a surname
	}
	students := map[string]bool{}
	for f := range folder.all() {
		id := f.identity
		if id.isFromSite() {
			return true
		}
		isSure := id.studentSigns() == 2 || id.studentSigns() == 1 && own.studentSigns() < 2 && f.holdsWork()
		if isSure && !id.repeats(own) {
			students[id.label()] = true
		}
	}
	return len(students) >= least
}

// sectionsAmong decides for siblings together. If most hold several names of their own, then all that hold any are sections.
func sectionsAmong(siblings []*file) (sections []*file) {
	names := map[*file][]string{}
	holders := map[string]int{}
	for _, f := range siblings {
		names[f] = namesIn(f, func(id identity) bool { return mayBeStudentIn(f.identity, id) })
		for _, name := range names[f] {
			holders[name]++
		}
	}
	isUsual := func(name string) bool { return holders[name] > max(1, len(siblings)/2) } // as part1.c is
	withSeveral := 0
	for _, f := range siblings {
		own := slices.DeleteFunc(names[f], isUsual)
		if len(own) > 0 {
			sections = append(sections, f)
		}
		if len(own) > 1 {
			withSeveral++
		}
	}
	if 2*withSeveral <= len(siblings) {
		return nil
	}
	return sections
}

// mayBeStudentIn reports whether a name in a folder is as much like a student's as the folder's own.
func mayBeStudentIn(folder, inner identity) bool {
	if inner.isNumbered() && !folder.isPerson() {
		return true
	}
	return (inner.name != "" || inner.isNumbered()) && inner.studentSigns() >= folder.studentSigns()
}

// namesIn returns the different names of the programs and folders of programs in a folder, other than its own.
func namesIn(folder *file, counts func(identity) bool) (names []string) {
	for _, f := range contents(folder) {
		if counts(f.identity) && !f.identity.repeats(folder.identity) && f.mayHoldProgram() {
			names = append(names, f.identity.label())
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

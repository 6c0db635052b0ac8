package class

import (
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// leastSharing is the fewest siblings that show a word or a number to be no one's own. Two may share a surname, or mistype.
const leastSharing = 3

// ignoreShared reads the names of siblings again, without what they share, such as a course or a date.
func ignoreShared(siblings []*file) {
	typed := filter(siblings, func(f *file) bool { return !f.identity.isFromSite() })
	work := filter(typed, (*file).holdsWork)
	shared := sharedWords(work)
	reread(typed, shared)
	for _, number := range slices.Concat(numbersWithSeveralNames(work), numbersBeforeSeats(work)) {
		shared[strings.ToLower(number)] = true
	}
	reread(typed, shared)
}

// reread leaves a name as it is if nothing else would be left of it, as with Li M, Li Y and Li Z.
func reread(files []*file, shared map[string]bool) {
	if len(shared) == 0 {
		return
	}
	for _, f := range files {
		if id := identify(f, shared); id.isNamed() || shared[strings.ToLower(f.identity.number)] {
			f.identity = id
		}
	}
}

// isMost reports whether a count of siblings is enough, and three quarters of all.
func isMost(count, all int) bool { return count >= leastSharing && 4*count >= 3*all }

// sharedWords returns the words, other than student numbers, that are in most of the names.
func sharedWords(files []*file) map[string]bool {
	counts := map[string]int{}
	for _, f := range files {
		words := word.FindAllString(strings.ToLower(width.Fold.String(f.title())), -1)
		slices.Sort(words)
		for _, w := range slices.Compact(words) {
			counts[w]++
		}
	}
	shared := map[string]bool{}
	for w, count := range counts {
		if isMost(count, len(files)) && !studentNumber.MatchString(w) {
			shared[w] = true
		}
	}
	return shared
}

// numbersWithSeveralNames returns the numbers that stand with several names. For one that looks like a date, two are enough.
func numbersWithSeveralNames(files []*file) (numbers []string) {
	names := map[string][]string{}
	for _, f := range files {
		id := f.identity
		known := names[id.number]
		agrees := func(name string) bool { return namesAgree(name, id.name) }
		if id.isNumbered() && id.name != "" && len(known) < leastSharing && !slices.ContainsFunc(known, agrees) {
			names[id.number] = append(known, id.name)
		}
	}
	for number, known := range names {
		if len(known) == leastSharing || len(known) > 1 && dateLike.MatchString(number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// numbersBeforeSeats returns the numbers that stand without a name too often to be one student's, as in 260101_07.c.
func numbersBeforeSeats(files []*file) (numbers []string) {
	counts := map[string]int{}
	for _, f := range files {
		if id := f.identity; id.isNumbered() && id.name == "" && !strings.EqualFold(id.text, id.number) {
			counts[id.number]++
		}
	}
	for number, count := range counts {
		if count > mostTested || isMost(count, len(files)) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

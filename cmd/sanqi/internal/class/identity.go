package class

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// An identity is what the name of a file or a folder says of whose it is.
type identity struct {
	number, name string
	text         string // all of it but common words and the marks of a version, in lower case

	// These are set if a course site has made the name.
	account string // the site's own number or user name for the student
	attempt string // sorts in the order of handing in
	ownName string // what the student called the file
}

// leastDigits is the length of the shortest student number. A shorter one counts only as a seat number, as in 07.c.
const leastDigits = 5

func (id identity) isFromSite() bool { return id.account != "" }
func (id identity) isNumbered() bool { return len(id.number) >= leastDigits }
func (id identity) isNamed() bool    { return id.name != "" || id.number != "" }

// hasSureNumber reports whether there is a student number that cannot be a date.
func (id identity) hasSureNumber() bool { return id.isNumbered() && !dateLike.MatchString(id.number) }

// label returns what tells a student from their classmates.
func (id identity) label() string {
	if id.hasSureNumber() {
		return id.number
	}
	return cmp.Or(id.name, id.number)
}

// repeats reports whether a name in a folder only says again whose the folder is.
func (id identity) repeats(folder identity) bool {
	if id.isNumbered() && folder.isNumbered() {
		return id.number == folder.number
	}
	return id.name != "" && strings.EqualFold(id.name, folder.name)
}

// isPerson reports whether the name is very likely a person's, where any unknown word might be.
func (id identity) isPerson() bool {
	first, _, _ := strings.Cut(id.name, " ")
	return isChineseName(first)
}

// studentSigns counts what marks a student: a sure number, and a Chinese name. A course site's name counts as both.
func (id identity) studentSigns() int {
	switch {
	case id.isFromSite(), id.hasSureNumber() && id.isPerson():
		return 2
	case id.hasSureNumber(), id.isPerson():
		return 1
	}
	return 0
}

var (
	fileEnding = regexp.MustCompile(`(?i)(\.(c|cpp|cc|py|java|pas|go|tar))*\.[a-z0-9+]*[a-z+]$|\.[a-z]\w*$`)
	// versionDigits matches a date or a time, and the number of a copy.
	versionDigits = regexp.MustCompile(`(?:^|\D)((?:19|20)\d\d[-._年]\d\d?[-._月]\d\d?日?(?:[ _T-]+\d\d[-._:]?\d\d[-._:]?\d\d\b)?|\d{14,}|\(\d\d?\))`)
	// notName matches the number of a class, a label such as 号, and the domain of an address.
	notName = regexp.MustCompile(`[\d一二三四五六七八九十]+班|\d+[级級组組题題]|[学學]?[号號]|姓名|@[A-Za-z\d.-]+`)
	// spacedName matches a Chinese name with a space after the surname.
	spacedName = regexp.MustCompile(`((?:^|\P{Han})\p{Han}) +(\p{Han})`)
	// word matches a run of Chinese, of undecoded bytes, or of other letters and digits.
	word          = regexp.MustCompile(`[\p{Han}·]+|[\x{F700}-\x{F7FF}]+|(?:[^\P{L}\p{Han}]|[\p{M}\d'’])+`)
	studentNumber = regexp.MustCompile(`^(?:[A-Z]{0,3}|[a-z]|\d\d[A-Z]{1,2})\d{5,}[A-Z]?$|\d{5,}`)
	seatNumber    = regexp.MustCompile(`^[ _-]*(\d{1,4}(?:-\d\d?)?)(?:$|[^\dA-Za-z])`)
	dateLike      = regexp.MustCompile(`^20\d\d(0[1-9]|1[0-2])[0-3]\d$|^1[6-9]\d{8}(\d{3})?$`)
)

// identify reads the name of a file or a folder. The shared words and numbers, in lower case, are no one's.
func identify(f *file, shared map[string]bool) identity {
	if id, ok := identifyBySite(f.base()); ok {
		return id
	}
	return identifyByWords(f.title(), shared)
}

// title returns a name without its ending.
func (f *file) title() string {
	if f.isFolder && !zipName.MatchString(f.name) {
		return f.base()
	}
	return stem(f.base())
}

// stem returns a file's name without its ending, which may be double as in chess.c.txt.
func stem(name string) string { return fileEnding.ReplaceAllString(name, "") }

// identifyByWords reads a name that a person has typed, such as 作业1_26371234_张三.
func identifyByWords(title string, shared map[string]bool) identity {
	text := width.Fold.String(title)
	for _, at := range versionDigits.FindAllStringSubmatchIndex(text, -1) {
		text = text[:at[2]] + strings.Repeat(" ", at[3]-at[2]) + text[at[3]:]
	}
	id := identity{text: strings.ToLower(strings.Join(uncommonWords(text), " "))}
	text = word.ReplaceAllStringFunc(notName.ReplaceAllString(text, " "), func(w string) string {
		if shared[strings.ToLower(w)] {
			return " "
		}
		return w
	})
	id.number = findNumber(text, shared)
	if seat := seatNumber.FindStringSubmatch(text); id.number == "" && seat != nil {
		id.number = seat[1]
	}
	before, after, _ := strings.Cut(spacedName.ReplaceAllString(text, "$1$2"), id.number)
	id.name = cmp.Or(chineseNames(after), chineseNames(before), otherName(before+" "+after))
	return id
}

// findNumber returns the longest student number that is not like a date, or else the first that is.
func findNumber(text string, shared map[string]bool) string {
	var longest, first string
	for _, w := range word.FindAllString(text, -1) {
		number := studentNumber.FindString(w)
		if shared[strings.ToLower(number)] {
			continue
		}
		first = cmp.Or(first, number)
		if len(number) > len(longest) && !dateLike.MatchString(number) {
			longest = number
		}
	}
	// Many student numbers do look like a date, and beside a class's shorter number such a one is the student's.
	if len(first) > len(longest) {
		return first
	}
	return longest
}

func uncommonWords(text string) []string {
	words := word.FindAllString(commonChinese.ReplaceAllString(text, " "), -1)
	return slices.DeleteFunc(words, commonWord.MatchString)
}

func chineseNames(text string) string {
	isOther := func(w string) bool { return !isChineseName(w) || sectionName.MatchString(w) }
	return strings.Join(slices.DeleteFunc(uncommonWords(text), isOther), " ")
}

// otherName returns the words that might be a name. A single letter is an initial if there is more.
func otherName(text string) string {
	words := slices.DeleteFunc(uncommonWords(text), func(w string) bool {
		first, size := utf8.DecodeRuneInString(w)
		return unicode.IsDigit(first) || isCommon(w) && len(w) > size
	})
	if every(words, isCommon) {
		return ""
	}
	return strings.Join(words, " ")
}

// namesAgree reports whether one name starts with the other, as 王五改 does with 王五. A missing name agrees with any.
func namesAgree(a, b string) bool {
	a = strings.ToLower(strings.ReplaceAll(a, " ", ""))
	b = strings.ToLower(strings.ReplaceAll(b, " ", ""))
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}

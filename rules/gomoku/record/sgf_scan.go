package record

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"sanqi/rules/diag"
)

// findSGF returns the offset of the first game tree in text, or -1. A tree
// starts with "(;" or, from a careless writer, with "(" and a property.
func findSGF(text string) int {
	for at := 0; ; at++ {
		i := strings.IndexByte(text[at:], '(')
		if i < 0 {
			return -1
		}
		at += i
		rest := strings.TrimLeftFunc(text[at+1:], unicode.IsSpace)
		if n := nameLength(rest); strings.HasPrefix(rest, ";") || n > 0 && strings.HasPrefix(rest[n:], "[") {
			return at
		}
	}
}

// nameLength returns the number of letters that s starts with.
func nameLength(s string) int {
	n := 0
	for n < len(s) && isLetter(s[n]) {
		n++
	}
	return n
}

// propertyLength returns the length of the property name that s starts with. That may hold
// digits, as in the ORC Game Center's 5A, unless they would hide a property that places stones.
func propertyLength(s string) int {
	n := nameLength(s)
	if n == len(s) || !isDigit(rune(s[n])) {
		return n
	}
	for n < len(s) && (isLetter(s[n]) || isDigit(rune(s[n]))) {
		n++
	}
	letters := strings.TrimFunc(s[:n], isDigit)
	if len(letters) == n {
		return n
	}
	if _, placesStones := sgfStones[propertyName(letters)]; placesStones || letters == "" {
		return 0
	}
	return n
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// An sgfScanner reads the syntax of one game tree, without recursion.
type sgfScanner struct {
	*file
	game  *scannedGame
	at    int // the offset of what is read next
	depth int // the number of open parentheses

	nodeStart int  // the index in game.steps of the current node's first step
	begun     bool // stones that are set up now no longer belong to the start

	titleRule statedRule
}

// scanSGF reads every game tree from an offset on, and skips any text around them.
func (f *file) scanSGF(from int) {
	var last *scannedGame // the game before, if it was sound
	for at := from; f.refusal == nil; {
		skipped := f.text[at:]
		next := findSGF(skipped)
		if next >= 0 {
			skipped = skipped[:next]
		}
		// Moves between games mean that a parenthesis closed too early.
		if last != nil && (strings.Contains(skipped, ";B[") || strings.Contains(skipped, ";W[")) {
			f.fault(last, "record.outside-game", at+strings.IndexByte(skipped, ';'))
		}
		if psq := findPSQ(skipped); last != nil && psq >= 0 {
			last.info.warn(f.locate(max(at+psq, f.offset)).mark(diag.New("record.other-format")))
		}
		if next < 0 {
			return
		}
		s := sgfScanner{file: f, game: f.addGame(), at: at + next + 1, depth: 1}
		last, s.game.at = s.game, at+next
		if !s.tree() {
			last = nil
			s.endNode()
			s.skipTree()
		}
		if s.game.statedRule.words == "" {
			s.game.setRule(s.titleRule)
		}
		at = s.at
	}
}

// tree reads up to the closing parenthesis, and reports whether it got there.
func (s *sgfScanner) tree() bool {
	for s.depth > 0 && s.refusal == nil {
		s.meter.Reach(s.at)
		s.skipSpace()
		if s.at == len(s.text) {
			s.fault(s.game, "record.cut-short", s.at)
			return false
		}
		switch c := s.text[s.at]; c {
		case '(', ')', ';':
			s.punctuation(c)
			s.at++
		default:
			if !s.property() {
				return false
			}
		}
	}
	return true
}

func (s *sgfScanner) punctuation(c byte) {
	steps := &s.game.steps
	s.endNode()
	if len(*steps) >= bookBatch && s.begun && s.isBook() {
		s.moveStepsToBook()
	}
	switch c {
	case '(':
		s.begun = true
		s.depth++
		if s.depth > maxNesting {
			s.refusal = s.locate(s.at).mark(diag.New("record.too-deep", maxNesting))
		}
		s.add(steps, step{kind: stepOpen}, s.at)
	case ')':
		s.depth--
		if s.depth > 0 {
			s.add(steps, step{kind: stepClose}, s.at)
		}
	}
	s.nodeStart = len(*steps)
}

// skipTree passes over what is left of a damaged tree, so that its variations
// are not taken for games.
func (s *sgfScanner) skipTree() {
	for ; s.depth > 0 && s.at < len(s.text); s.at++ {
		s.meter.Reach(s.at)
		switch s.text[s.at] {
		case '(':
			s.depth++
		case ')':
			s.depth--
		case '[':
			s.at = min(s.valueEnd(), len(s.text)-1)
		}
	}
}

func (s *sgfScanner) skipSpace() {
	for s.at < len(s.text) {
		if c := s.text[s.at]; c > ' ' && c < utf8.RuneSelf {
			return
		}
		r, width := utf8.DecodeRuneInString(s.text[s.at:])
		if !unicode.IsSpace(r) {
			return
		}
		s.at += width
	}
}

// property reads a name and its values, and reports whether they are well formed.
func (s *sgfScanner) property() bool {
	start := s.at
	s.at += propertyLength(s.text[start:])
	name := propertyName(s.text[start:s.at])
	s.skipSpace()
	if name == "" || !strings.HasPrefix(s.text[s.at:], "[") {
		s.fault(s.game, "record.syntax", start)
		return false
	}
	for strings.HasPrefix(s.text[s.at:], "[") && s.refusal == nil {
		end := s.valueEnd()
		if end == len(s.text) {
			s.fault(s.game, "record.cut-short", start)
			return false
		}
		s.value(name, s.text[s.at+1:end], start)
		if holdsStartOfGame(s.text[s.at+1 : end]) {
			s.game.info.warn(s.locate(max(start, s.offset)).mark(diag.New("record.game-in-text")))
		}
		s.at = end + 1
		s.skipSpace()
		start = s.at
	}
	return true
}

// holdsStartOfGame reports whether the bracket that ends a value belongs to a game that begins within it.
func holdsStartOfGame(value string) bool {
	at := findSGF(value)
	return at >= 0 && strings.Contains(value[at:], "[") && !strings.Contains(value[at:], "]")
}

// valueEnd returns the offset of the bracket that closes the one at s.at, or
// the length of the text.
func (s *sgfScanner) valueEnd() int { return min(s.at+1+valueLength(s.text[s.at+1:]), len(s.text)) }

// valueLength returns the offset of the first "]" that is not escaped. Failing
// that it returns the length of the text, or one more if it ends within an escape.
func valueLength(text string) int {
	i := 0
	for ; i < len(text) && text[i] != ']'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

// propertyName drops the small letters of an old name such as "AddBlack",
// unless it has no others.
func propertyName(name string) string {
	if len(name) == 1 && name[0] <= 'Z' { // as nearly all in a book are
		return name
	}
	capitals := strings.Map(func(r rune) rune {
		if unicode.IsLower(r) {
			return -1
		}
		return r
	}, name)
	if capitals == "" {
		return strings.ToUpper(name)
	}
	return capitals
}

// unescape removes the backslashes of a value, and the line breaks that they hide.
func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	var text strings.Builder
	text.Grow(len(value))
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' {
			i++
			if i == len(value) || value[i] == '\n' {
				continue
			}
		}
		text.WriteByte(value[i])
	}
	return text.String()
}

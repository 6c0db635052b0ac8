package record

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/progress"
)

// A section is a piece of a file that has one encoding. In SGF it is a game.
type section struct {
	data    []byte
	named   string // by its CA, or ""
	namedAt int
}

// encoding believes what a section names, unless the user has chosen another.
func (s section) encoding(options Options, report progress.Func) string {
	isAsNamed := func() bool {
		return s.named != "" && charset.WebName(s.named) == charset.UTF8 && isUTF8(s.data, report)
	}
	switch {
	case options.Encoding != "" && (options.Insists || !isAsNamed()):
		return options.Encoding
	case charset.IsUTF16(s.named): // in which the name could not have been read
		return charset.UTF8
	}
	return s.named
}

// isUTF8 is utf8.Valid for a text that may be large.
func isUTF8(data []byte, report progress.Func) bool {
	for piece := range textPieces(data, charset.UTF8) {
		report.Report(0, 1) // it is too small a part of the work to be shown
		if !utf8.Valid(piece) {
			return false
		}
	}
	return true
}

// rootProperties are those that only the first node of a game has.
var rootProperties = []string{"CA", "FF", "GM", "SZ"}

// sections cuts a file at the start of each game, which is the last "(;" before one of the rootProperties.
func sections(data []byte, report progress.Func) []section {
	if charset.HasMark(data) && (isUTF8(data, report) || charset.IsUTF16(charset.Of(data, ""))) { // the mark is for all of it
		return []section{{data: data}}
	}
	all := []section{{data: data}}
	start, tree, hasRoot := 0, 0, false // the offsets of the last section and of the last "(;"
	meter := progress.Meter{Func: report, Of: len(data)}
	for at := 1; at < len(data); at++ {
		meter.Reach(at)
		if data[at] == '(' && startsNode(data[at+1:]) {
			tree = at
		}
		if !isLetter(data[at]) || !isTwoLetterName(data, at) {
			continue
		}
		name, value, ok := rootPropertyAt(data, at)
		if !ok {
			continue
		}
		if tree > start && hasRoot {
			all[len(all)-1].data = data[start:tree]
			all, start = append(all, section{data: data[tree:]}), tree
		}
		if last := &all[len(all)-1]; name == "CA" && last.named == "" {
			last.named, last.namedAt = value, at-start
		}
		hasRoot, tree = true, 0
	}
	return all
}

// startsNode reports whether ";" is the first thing in data but white space.
func startsNode(data []byte) bool {
	for _, c := range data {
		if c != ' ' && c != '\t' && c != '\r' && c != '\n' {
			return c == ';'
		}
	}
	return false
}

// isTwoLetterName reports whether a word of two letters starts at an offset, and does not end a value as a point does.
func isTwoLetterName(data []byte, at int) bool {
	return at+2 < len(data) && data[at+2] != ']' && isLetter(data[at+1]) && !isLetter(data[at+2]) && !isLetter(data[at-1])
}

// rootPropertyAt reads the property whose name of two letters starts at an offset.
func rootPropertyAt(data []byte, at int) (name, value string, ok bool) {
	const longest = 40
	name = string([]byte{data[at] &^ 0x20, data[at+1] &^ 0x20})
	if !slices.Contains(rootProperties, name) {
		return "", "", false
	}
	rest, opens := bytes.CutPrefix(bytes.TrimSpace(data[at+2:min(at+longest, len(data))]), []byte("["))
	text, _, closes := bytes.Cut(rest, []byte("]"))
	value = string(bytes.TrimSpace(text))
	isProse := strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r > '~' || r == '\\' })
	return name, value, opens && closes && value != "" && !isProse
}

package record

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
)

// A section is a piece of a file that has one encoding. In SGF it is a game.
type section struct {
	data    []byte
	named   string // by its CA, or ""
	namedAt int
}

// encoding believes what a section names, unless the user has chosen another.
func (s section) encoding(options Options) string {
	isUTF8 := s.named != "" && charset.WebName(s.named) == charset.UTF8 && utf8.Valid(s.data)
	switch {
	case options.Encoding != "" && (options.Insists || !isUTF8):
		return options.Encoding
	case charset.IsUTF16(s.named): // in which the name could not have been read
		return charset.UTF8
	}
	return s.named
}

// rootProperties are those that only the first node of a game has.
var rootProperties = []string{"CA", "FF", "GM", "SZ"}

// sections cuts a file at the start of each game, which is the last "(;" before one of the rootProperties.
func sections(data []byte) []section {
	if charset.HasMark(data) && (utf8.Valid(data) || charset.IsUTF16(charset.Of(data, ""))) { // the mark is for all of it
		return []section{{data: data}}
	}
	all := []section{{data: data}}
	start, tree, hasRoot := 0, 0, false // the offsets of the last section and of the last "(;"
	for at := 1; at < len(data); at++ {
		if data[at] == '(' && bytes.HasPrefix(bytes.TrimLeft(data[at+1:], " \t\r\n"), []byte(";")) {
			tree = at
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

func rootPropertyAt(data []byte, at int) (name, value string, ok bool) {
	const longest = 40
	if !isLetter(data[at]) || isLetter(data[at-1]) || at+2 >= len(data) || isLetter(data[at+2]) || !isLetter(data[at+1]) {
		return "", "", false
	}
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

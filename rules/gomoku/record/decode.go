package record

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// A Decoder knows encodings by the names that the web has for them.
type Decoder interface {
	// Decode returns data as UTF-8, or false if it knows no such encoding.
	Decode(data []byte, encoding string) (text string, ok bool)
}

// webNames translates the names that files use and the web does not.
var webNames = map[string]string{
	"cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5", "gb-2312": "gbk", "latin-1": "latin1",
}

// A declaration is a CA property, which names the encoding of its game.
type declaration struct {
	name     string
	at, game int // the offsets of the property and of its game
}

// decode returns the text of a file. That comes before any parsing, because in
// GBK, Big5 and Shift_JIS the second byte of a character can be `\` or `]`.
func decode(data []byte, decoder Decoder) (string, error) {
	text := guess(data)
	if isForeign(text) {
		return "", diag.New("record.foreign")
	}
	declared := declarations(data)
	if decoder == nil || declared == nil || bytes.HasPrefix(data, []byte("\ufeff")) || findSGF(text) < 0 {
		return text, nil
	}
	parts := make([]string, len(declared))
	for i, d := range declared {
		part := data[d.game:]
		if i+1 < len(declared) {
			part = data[d.game:declared[i+1].game]
		}
		var ok bool
		if parts[i], ok = decodeAs(part, d.name, decoder); !ok {
			f := newFile(guess(data[:d.at]))
			return "", f.locate(len(f.text)).mark(diag.New("record.encoding", d.name))
		}
	}
	return strings.Join(parts, ""), nil
}

// declarations returns the first CA of a file, which counts from its start, and
// that of each later game which names another encoding.
func declarations(data []byte) (found []declaration) {
	const longestName = 40
	game := 0
	for at := 1; at < len(data); at++ {
		if data[at] == '(' && bytes.HasPrefix(bytes.TrimLeft(data[at+1:], " \t\r\n"), []byte(";")) {
			game = at
		}
		if data[at]|0x20 != 'c' || isLetter(data[at-1]) {
			continue
		}
		head, _, closed := bytes.Cut(data[at:min(at+longestName, len(data))], []byte("]"))
		property, value, _ := bytes.Cut(head, []byte("["))
		if !closed || !bytes.EqualFold(bytes.TrimSpace(property), []byte("CA")) {
			continue
		}
		switch d := (declaration{string(bytes.TrimSpace(value)), at, game}); {
		case d.name == "", strings.ContainsFunc(d.name, func(r rune) bool { return r < ' ' || r > '~' || r == '\\' }): // part of a comment
		case found == nil:
			d.game = 0
			found = append(found, d)
		case d.game > found[len(found)-1].at && !strings.EqualFold(d.name, found[len(found)-1].name):
			found = append(found, d)
		}
	}
	return found
}

// decodeAs believes a declaration, except in a file that was saved again under it.
func decodeAs(data []byte, name string, decoder Decoder) (string, bool) {
	name = strings.ToLower(name)
	if name == "utf-8" || name == "utf8" { // which the bytes show better than the name
		return guess(data), true
	}
	text, ok := decoder.Decode(data, cmp.Or(webNames[name], name))
	if findSGF(text) < 0 { // as from UTF-16, in which the name could not have been read
		return guess(data), ok
	}
	// A few characters of GBK can be sound UTF-8 by chance, but then are no fewer.
	if utf8.Valid(data) {
		if plain := string(data); 0 < beyondASCII(plain) && beyondASCII(plain) < beyondASCII(text) {
			return plain, true
		}
	}
	return text, ok
}

func beyondASCII(text string) (count int) {
	for _, r := range text {
		if r >= utf8.RuneSelf {
			count++
		}
	}
	return count
}

// guess decodes a file that names no encoding. Latin-1, the default of SGF, has to
// be told from GBK here: read as GBK, the é of "PB[José]" swallows the bracket.
func guess(data []byte) string {
	if utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 || !isLatin1(data) {
		return charset.Decode(data)
	}
	var text strings.Builder
	for _, b := range data {
		text.WriteRune(rune(b))
	}
	return text.String()
}

// isLatin1 reports whether data is SGF that has accented letters only one at a time.
func isLatin1(data []byte) bool {
	for i, b := range data[:len(data)-1] {
		// Two high bytes, or one before `\` or `]]`, are far likelier one GBK character.
		if rest := data[i+1:]; b >= utf8.RuneSelf && (b < '¡' || rest[0] >= utf8.RuneSelf || rest[0] == '\\' || bytes.HasPrefix(rest, []byte("]]"))) {
			return false
		}
	}
	return findSGF(string(data[:min(len(data), 1024)])) >= 0
}

// isForeign reports whether a file is of another kind altogether: not text up to
// where a game starts, or with no game but the start of SVG, JSON, PDF or the like.
func isForeign(text string) bool {
	if at := max(findSGF(text), findPSQ(text)); at >= 0 {
		return !charset.IsText(text[:at])
	}
	text = strings.TrimSpace(text)
	first := text[:min(len(text), 32)]
	return !charset.IsText(text) || !startsWithMove(text) && (strings.IndexAny(first, "<{%") == 0 || strings.ContainsAny(first, "\x00\ufffd"))
}

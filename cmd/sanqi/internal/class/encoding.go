package class

import (
	"archive/zip"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"sanqi/rules/charset"
)

// A byte of a name that could not be decoded is kept as the private character
// rawByte plus its value, so that it is taken for no letter, digit or slash.
const rawByte = 0xF700

func isRawByte(r rune) bool { return r >= rawByte && r <= rawByte+0xFF }

func hasRawBytes(text string) bool { return strings.ContainsFunc(text, isRawByte) }

// escapeRawBytes writes the bytes that could not be decoded as escapes, such as \xd5.
func escapeRawBytes(name string) string {
	var text strings.Builder
	for _, r := range name {
		if isRawByte(r) {
			fmt.Fprintf(&text, `\x%02x`, r-rawByte)
		} else {
			text.WriteRune(r)
		}
	}
	return text.String()
}

// entryNames returns the names of a zip's entries.
func (r *reader) entryNames(entries []*zip.File) []string {
	const (
		utf8Flag  = 0x800
		madeOnDOS = 0 // which most tools of Windows say
	)
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name
	}
	hasInvalid := anyInvalid(names)
	for i, e := range entries {
		if path, ok := unicodePath(e); ok {
			names[i] = r.decodeName(path, false)
		} else {
			isLegacy := e.Flags&utf8Flag == 0 && (hasInvalid || e.CreatorVersion>>8 == madeOnDOS)
			names[i] = r.decodeName(e.Name, isLegacy)
		}
	}
	return names
}

// unicodePath returns the name in an entry's Info-ZIP Unicode Path field, unless the entry has been renamed since.
func unicodePath(e *zip.File) (string, bool) {
	const tag, version = 0x7075, 1
	for extra := e.Extra; len(extra) >= 4; {
		end := 4 + int(binary.LittleEndian.Uint16(extra[2:]))
		if end > len(extra) {
			break
		}
		field := extra[4:end]
		if binary.LittleEndian.Uint16(extra) == tag && len(field) > 5 && field[0] == version {
			return string(field[5:]), binary.LittleEndian.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(e.Name))
		}
		extra = extra[end:]
	}
	return "", false
}

func anyInvalid(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return !utf8.ValidString(name) })
}

// decodeName returns a stored name as text. Where names in an older encoding are
// to be expected, one is not taken for UTF-8 merely because it is valid: 郑伟 in
// GBK is too, as two characters of two bytes. A longer character is no accident.
func (r *reader) decodeName(stored string, isLegacy bool) string {
	isASCII := len(stored) == utf8.RuneCountInString(stored)
	hasLong := strings.ContainsFunc(stored, func(r rune) bool { return utf8.RuneLen(r) > 2 })
	if utf8.ValidString(stored) && (!isLegacy || isASCII || hasLong) {
		return norm.NFC.String(stored) // macOS stores an accent apart from its letter
	}
	if r.encoding != "" && !charset.IsUTF16(r.encoding) {
		if name, err := charset.Decode([]byte(stored), r.encoding); err == nil {
			return name
		}
	}
	r.undecoded = cmp.Or(r.undecoded, stored)
	return keepBytes(stored)
}

// keepBytes returns a name whose encoding is not known. In GBK and Big5 the second
// byte of a character may look like a letter or a backslash, and is not left so.
func keepBytes(stored string) string {
	var name strings.Builder
	isSecond := false
	for _, b := range []byte(stored) {
		if b >= utf8.RuneSelf || isSecond && b >= '@' {
			name.WriteRune(rawByte + rune(b))
		} else {
			name.WriteByte(b)
		}
		isSecond = b >= utf8.RuneSelf && !isSecond
	}
	return name.String()
}

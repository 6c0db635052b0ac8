package record

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
)

// latin1Names holds the first letters of the encodings that an SGF file may
// name, and whether each means Latin-1.
var latin1Names = map[string]bool{
	"gb": false, "cp936": false,
	"iso-8859": true, "iso8859": true, "latin": true, "windows-1252": true, "cp1252": true,
}

// decode returns the text of a file. Latin-1, the default of SGF, has to be
// told from GBK here: read as GBK, the é of "PB[José]" swallows the bracket.
func decode(data []byte) string {
	if utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 || !isLatin1(data) {
		return charset.Decode(data)
	}
	var text strings.Builder
	for _, b := range data {
		text.WriteRune(rune(b))
	}
	return text.String()
}

// isLatin1 reports whether data is SGF that says it is Latin-1, or names
// neither encoding and has accented letters only one at a time.
func isLatin1(data []byte) bool {
	head := data[:min(len(data), 1024)]
	_, declared, _ := strings.Cut(strings.ToLower(string(head)), "ca[")
	for name, latin1 := range latin1Names {
		if strings.HasPrefix(strings.TrimLeft(declared, " "), name) {
			return latin1
		}
	}
	for i, b := range data[:len(data)-1] {
		// Two high bytes, or one before `\` or `]]`, are far likelier one GBK character.
		if rest := data[i+1:]; b >= utf8.RuneSelf && (b < '¡' || rest[0] >= utf8.RuneSelf || rest[0] == '\\' || bytes.HasPrefix(rest, []byte("]]"))) {
			return false
		}
	}
	return findSGF(string(head)) >= 0
}

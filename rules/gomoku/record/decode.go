package record

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"sanqi/rules/internal/charset"
)

// declaredCharset matches the first letters of the encoding that an SGF file names.
var declaredCharset = regexp.MustCompile(`(?i)CA\[ *(gb|cp936|iso-?8859|latin|windows-1252|cp1252)`)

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
	if match := declaredCharset.FindSubmatch(head); match != nil {
		name := strings.ToLower(string(match[1]))
		return name != "gb" && name != "cp936"
	}
	for i, b := range data[:len(data)-1] {
		// Two high bytes, or one before `\` or `]]`, are far likelier one GBK character.
		if rest := data[i+1:]; b >= utf8.RuneSelf && (b < '¡' || rest[0] >= utf8.RuneSelf || rest[0] == '\\' || bytes.HasPrefix(rest, []byte("]]"))) {
			return false
		}
	}
	return findSGF(string(head)) >= 0
}

package charset

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8":           unicode.UTF8,
		"UTF-8 marked":    unicode.UTF8BOM,
		"UTF-16LE":        unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":        unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE marked": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE marked": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"GBK":             simplifiedchinese.GB18030,
	}
	texts := []string{
		"", "1 2", "1\r\nXXXT\r\nXOXO\r\n", "司令 军长\n炸弹 军旗\n", "【输入样例1】\nX…\n",
		"０　０　０　１　２\n", "0　0　0　0\n", "(;C[黑先胜 😀]B[hh])", strings.Repeat("1 2😀", pieceSize),
	}
	for name, enc := range encodings {
		for _, text := range texts {
			data, err := enc.NewEncoder().Bytes([]byte(text))
			if got := Decode(data); err != nil || got != text {
				t.Errorf("%s: %q came back as %q, %v", name, text, got, err)
			}
		}
	}
}

func TestDamagedText(t *testing.T) {
	for data, want := range map[string]string{
		"1 2\n\x003 4\n5 6\n":      "1 2\n\x003 4\n5 6\n",
		"1 2\n\x00\x00\x00":        "1 2\n\x00\x00\x00",
		"司令 军长 \xe5\x86":           "司令 军长 \ufffd",
		"X\xa0O\nX\x85\n":          "X\u00a0O\nX…\n",
		"\xff\xfe1\x00\x1a":        "1",
		"\xff\xfe1\x00\x00\xd8":    "1\ufffd",
		"\xff\xfe1\x002":           "1\ufffd",
		"\xff\xfe\x00\xd81\x00":    "\ufffd1",
		"\xff\xfe\x00\xde\x00\xde": "\ufffd\ufffd",
	} {
		if got := Decode([]byte(data)); got != want {
			t.Errorf("%q gave %q, want %q", data, got, want)
		}
	}
}

func TestIsText(t *testing.T) {
	for text, want := range map[string]bool{
		"":                                    true,
		"\x1b[1m1\t2\x1b[0m\r\n\x1b[0m\f\x1a": true,
		"1 2\n\x00\x00\x00\x00":               true,
		"GIF89a\x09\x00\x09\x00\x01;":         false,
	} {
		if IsText(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfe1\x00"))
	f.Add([]byte("\xcb\xbe\xc1\xee"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := Decode(data); !utf8.ValidString(text) {
			t.Errorf("%q gave %q", data, text)
		}
	})
}

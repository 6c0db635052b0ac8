package record

import (
	"errors"
	"strings"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// A decoding is the text of a file, with "\n" for every line end. That comes before any
// parsing, because in GBK, Big5 and Shift_JIS the second byte of a character can be `\` or `]`.
type decoding struct {
	text   string
	doubts []doubt // in the order of the text
}

func decode(data []byte, options Options) (d decoding, err error) {
	var text strings.Builder
	for _, s := range sections(data) {
		encoding := charset.Of(s.data, s.encoding(options))
		decoded, err := charset.Decode(s.data, encoding)
		if errors.Is(err, charset.ErrUnknown) {
			before := newFile(text.String() + strings.ToValidUTF8(string(s.data[:s.namedAt]), "\ufffd"))
			return d, before.locate(len(before.text)).mark(diag.New("record.encoding", s.named))
		}
		from := text.Len()
		text.WriteString(newFile(decoded).text)
		if kind := s.doubt(decoded, encoding, err != nil); kind != noDoubt {
			d.doubts = append(d.doubts, doubt{from, text.Len(), encoding, kind})
		}
	}
	d.text = text.String()
	if isForeign(d.text) {
		return d, diag.New("record.foreign")
	}
	return d, nil
}

// Sample returns charset.Sample of the text in a file.
func Sample(data []byte) []byte {
	if isLib(data) {
		data = scanLib(data, func(int, int) {}).texts
	}
	return charset.Sample(data)
}

// isForeign reports whether a file is of another kind altogether: not text up to
// where a game starts, or with no game but the start of SVG, JSON, PDF or the like.
func isForeign(text string) bool {
	if at := max(findSGF(text), findPSQ(text)); at >= 0 {
		return !charset.IsText(text[:at])
	}
	text = strings.TrimSpace(text)
	first := text[:min(len(text), 32)]
	return !charset.IsText(text) || !startsWithMove(text) && (strings.IndexAny(first, "<{%") == 0 || strings.Contains(first, "\x00"))
}

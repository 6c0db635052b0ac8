package output

import (
	"slices"
	"strings"
	"unicode"

	"sanqi/rules/judge/internal/scan"
)

// A reply is one line of a program's output, read for what it means.
type reply struct {
	number int    // after "Case #"; -1 if there is none
	at     int    // where the answer starts in the line
	answer string // the judge's exact form of it, or "" if it is no answer
}

// longestReply is the length in bytes above which a line is not an answer.
const longestReply = 200

// IsAnswer reports whether a line is an answer, however it is spelt.
func (f *Format) IsAnswer(line string) bool { return f.readReply(line).answer != "" }

// readReply reads a line that has no space at either end.
func (f *Format) readReply(line string) reply {
	r := reply{number: -1}
	if len(line) > longestReply {
		return r
	}
	if i := scan.After(line, 0, "CASE"); i >= 0 {
		start := scan.Skip(line, i, func(r rune) bool { return scan.IsSpace(r) || r == '#' })
		if n, end := scan.Number(line, start); end > start {
			r.number, r.at = n, scan.Skip(line, end, func(r rune) bool { return scan.IsSpace(r) || r == ':' || r == '.' })
		}
	}
	text := line[r.at:]
	for _, forms := range f.Spellings {
		if text == forms[0] {
			r.answer = forms[0]
			return r
		}
	}
	var buffer [longestReply]byte
	bones := skeleton(buffer[:0], text)
	for _, forms := range f.Spellings {
		if slices.Contains(forms[1:], string(bones)) {
			r.answer = forms[0]
			return r
		}
	}
	if f.ReadAnswer != nil {
		r.answer = f.ReadAnswer(text)
	}
	return r
}

// skeleton appends the letters, digits and minus signs of s, folded, and with
// an O for every zero.
func skeleton(bones []byte, s string) []byte {
	for i := 0; i < len(s); {
		r, size := scan.Fold(s, i)
		switch {
		case r == '0':
			bones = append(bones, 'O')
		case scan.IsLatin(r), scan.IsDigit(r), r == '-':
			bones = append(bones, byte(r))
		case r > unicode.MaxASCII:
			bones = append(bones, '?')
		}
		i += size
	}
	return bones
}

// slipOf names the difference between two lines that mean the same answer for
// the case with the given number. The right line's answer is its tail.
func slipOf(got string, r reply, want, answer string, number int) string {
	prefix, gotPrefix, gotAnswer := want[:len(want)-len(answer)], got[:r.at], got[r.at:]
	switch {
	case prefix != "" && r.number >= 0 && r.number != number:
		return "judge.slip.number"
	case prefix == "" && r.number >= 0:
		return "judge.slip.needless-prefix"
	case strings.ContainsFunc(got, func(r rune) bool { return r > unicode.MaxASCII }):
		return "judge.slip.full-width"
	case strings.Count(gotAnswer, "0") > strings.Count(answer, "0") && strings.ContainsAny(answer, "Oo"):
		return "judge.slip.zero"
	case strings.ContainsAny(gotAnswer, "Oo") && answer == "0":
		return "judge.slip.letter-o"
	case strings.EqualFold(got, want):
		return "judge.slip.case"
	case strings.EqualFold(squeeze(got), squeeze(want)):
		return "judge.slip.spaces"
	case gotPrefix != prefix:
		return "judge.slip.prefix"
	}
	return "judge.slip.wording"
}

func squeeze(s string) string { return strings.Join(strings.Fields(s), "") }

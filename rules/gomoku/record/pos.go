package record

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// scanPos reads one game of moves such as "h8i9i7", with whatever capitals,
// punctuation and move numbers people put in.
func (f *file) scanPos() {
	d := &draft{fromFoot: true}
	for at := 0; at < len(f.text) && f.refusal == nil; {
		r, width := utf8.DecodeRuneInString(f.text[at:])
		if isFiller(narrow(r)) {
			at += width
			continue
		}
		s, length := posMove(f.text[at:])
		if length == 0 {
			f.fault(d, "record.not-a-move", at)
			break
		}
		s.stone = gomoku.StoneOf(game.Side(len(d.steps) % 2))
		f.add(&d.steps, s, at)
		at += length
	}
	if len(d.steps) > 0 {
		f.drafts = append(f.drafts, d)
	}
}

// startsWithMove reports whether the first thing in a text is a move.
func startsWithMove(text string) bool {
	_, length := posMove(strings.TrimLeftFunc(text, func(r rune) bool { return isFiller(narrow(r)) }))
	return length > 0
}

// isFiller reports whether r may stand between moves. Digits there are move numbers.
func isFiller(r rune) bool {
	return isDigit(r) || unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(">→|\x1a", r)
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// narrow turns the full-width characters of a Chinese keyboard into ASCII.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// posMove reads the move at the start of text and returns its length in
// bytes, which is 0 if there is none.
func posMove(text string) (step, int) {
	if n := len(gomoku.Pass); len(text) >= n && strings.EqualFold(text[:n], gomoku.Pass) {
		return step{kind: stepPass}, n
	}
	const longest = 4 // a letter and three digits, which is off any board
	var name []byte
	length := 0
	for _, r := range text {
		c := unicode.ToLower(narrow(r))
		if len(name) == 0 && (c < 'a' || c > 'z') || len(name) > 0 && !isDigit(c) || len(name) == longest {
			break
		}
		name, length = append(name, byte(c)), length+utf8.RuneLen(r)
	}
	if len(name) < 2 {
		return step{}, 0
	}
	rank, _ := strconv.Atoi(string(name[1:]))
	return step{x: int16(name[0] - 'a'), y: int16(rank - 1), text: string(name)}, length
}

package record

import (
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// A doubt is about the encoding of one section of a text.
type doubt struct {
	from, to int
	encoding string
	kind     doubtKind
}

type doubtKind uint8

const (
	noDoubt     doubtKind = iota
	alsoUTF8              // it would be valid as UTF-8 too
	lostText              // it has U+FFFD for bytes that were not valid
	mayLoseMove           // the end of a value may have been missed
)

// doubt says how far the text of a section can be trusted.
func (s section) doubt(text, encoding string, isInvalid bool) doubtKind {
	isSGF, isUTF8 := findSGF(text) >= 0, encoding == charset.UTF8
	switch {
	case charset.IsUTF16(encoding) && !isInvalid:
		return noDoubt
	case isSGF && !isUTF8 && (isInvalid || valueEnds(text) < valueEnds(string(s.data))):
		return mayLoseMove
	case isSGF && isInvalid && hasStrayMarks(text):
		return mayLoseMove
	case isInvalid:
		return lostText
	case !isUTF8 && utf8.Valid(s.data) && firstBeyondASCII(string(s.data)) >= 0:
		return alsoUTF8
	}
	return noDoubt
}

// valueEnds counts each "]" that another property or the end follows. A wrong encoding takes some into a character.
func valueEnds(text string) (count int) {
	const between = "(); \t\r\n"
	if strings.HasSuffix(strings.TrimRight(text, between), "]") {
		count++
	}
	for after := range strings.SplitSeq(text, "]") {
		after = strings.TrimLeft(after, between)
		if n := nameLength(after); n > 0 && strings.HasPrefix(after[n:], "[") {
			count++
		}
	}
	return count
}

// hasStrayMarks reports whether a `\` or a `]` may be the second byte of a character that was not read.
func hasStrayMarks(text string) bool {
	return strings.Contains(text, "\ufffd\\") || strings.Count(text, "]")-strings.Count(text, `\]`) > strings.Count(text, "[")
}

func firstBeyondASCII(text string) int {
	return strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// stops returns the offsets past which no game may run on, the end of the text last.
func (d decoding) stops() (stops []int) {
	for _, doubt := range d.doubts {
		if doubt.kind == mayLoseMove && doubt.to < len(d.text) {
			stops = append(stops, doubt.to)
		}
	}
	return append(stops, len(d.text))
}

// find returns where a doubt first shows between two offsets of a text, or -1.
func (d doubt) find(text string, from, to int) int {
	from, to = max(from, d.from), min(to, d.to)
	if from >= to {
		return -1
	}
	at := strings.Index(text[from:to], "\ufffd")
	if at < 0 && d.kind != lostText {
		at = firstBeyondASCII(text[from:to])
	}
	if at < 0 {
		return -1
	}
	return from + at
}

// firstFault returns the error of the first bytes that were not valid, or nil.
func (d decoding) firstFault() error {
	for _, doubt := range d.doubts {
		if at := doubt.find(d.text, 0, len(d.text)); at >= 0 && doubt.kind != alsoUTF8 {
			return newFile(d.text).locate(at).mark(charset.Invalid(doubt.encoding))
		}
	}
	return nil
}

// tell gives each game of the text the first doubt that is about it.
func (d decoding) tell(games []*scannedGame) {
	places, doubts := newFile(d.text), d.doubts
	for i, game := range games {
		end := len(d.text)
		if i+1 < len(games) && games[i+1].at > game.at {
			end = games[i+1].at
		}
		for len(doubts) > 0 && doubts[0].to <= game.at {
			doubts = doubts[1:]
		}
		if len(doubts) == 0 {
			return
		}
		if at := doubts[0].find(d.text, game.at, end); at >= 0 {
			doubts[0].tell(game, places.locate(at))
		}
	}
}

func (d doubt) tell(game *scannedGame, at place) {
	if d.kind == alsoUTF8 {
		game.info.warn(at.mark(diag.New("record.also-utf-8", strings.ToUpper(d.encoding))))
		return
	}
	game.info.Unreadable = at.mark(charset.Invalid(d.encoding))
	if d.kind == mayLoseMove || strings.Contains(game.statedRule.words, "\ufffd") {
		game.info.Err = game.info.Unreadable
	}
}

package record

import (
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/progress"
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

// A doubtFinder finds how far the text of a section can be trusted, a piece at a time.
type doubtFinder struct {
	encoding string

	isSGF, isInvalid bool
	hasLostEnds      bool // of values
	hasStrayMarks    bool
	isBeyondASCII    bool
	isNotUTF8        bool
}

// add takes the next piece, and what it was decoded as.
func (d *doubtFinder) add(data []byte, text string, isInvalid bool) {
	d.isSGF, d.isInvalid = d.isSGF || findSGF(text) >= 0, d.isInvalid || isInvalid
	d.hasStrayMarks = d.hasStrayMarks || isInvalid && hasStrayMarks(text)
	if d.encoding != charset.UTF8 && text != string(data) {
		d.hasLostEnds = d.hasLostEnds || valueEnds(text) < valueEnds(string(data))
		d.isBeyondASCII = d.isBeyondASCII || firstBeyondASCII(string(data)) >= 0
		d.isNotUTF8 = d.isNotUTF8 || !utf8.Valid(data)
	}
}

func (d *doubtFinder) kind() doubtKind {
	switch {
	case charset.IsUTF16(d.encoding) && !d.isInvalid:
		return noDoubt
	case d.isSGF && d.encoding != charset.UTF8 && (d.isInvalid || d.hasLostEnds), d.isSGF && d.hasStrayMarks:
		return mayLoseMove
	case d.isInvalid:
		return lostText
	case d.isBeyondASCII && !d.isNotUTF8:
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

// find returns where a doubt first shows between two offsets of a file's text, or -1.
func (d doubt) find(f *file, from, to int) int {
	from, to = max(from, d.from), min(to, d.to)
	found, meter := -1, f.meter // a copy, since the file's own has the same way to go
	for at, r := range f.text[min(from, to):to] {
		meter.Reach(from + at)
		if r == utf8.RuneError {
			return from + at
		}
		if found < 0 && r >= utf8.RuneSelf && d.kind != lostText {
			found = from + at
		}
	}
	return found
}

// places returns a file in which to find the places of the text.
func (d decoding) places(report progress.Func) *file {
	f := newFile(d.text)
	f.meter = progress.Meter{Func: report, Of: len(d.text)}
	return f
}

// firstFault returns the error of the first bytes that were not valid, or nil.
func (d decoding) firstFault(report progress.Func) error {
	places := d.places(report)
	for _, doubt := range d.doubts {
		if at := doubt.find(places, 0, len(d.text)); at >= 0 && doubt.kind != alsoUTF8 {
			return places.locate(at).mark(charset.Invalid(doubt.encoding))
		}
	}
	return nil
}

// tell gives each game of the text the first doubt that is about it.
func (d decoding) tell(games []*scannedGame, report progress.Func) {
	places, doubts := d.places(report), d.doubts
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
		if at := doubts[0].find(places, game.at, end); at >= 0 {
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

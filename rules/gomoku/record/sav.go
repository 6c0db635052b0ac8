package record

import (
	"strconv"
	"strings"
	"unicode"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file reads Yixin-Board's .sav: the height, the width, the number of moves,
// and then the row and the column of each, counted from 0 at the top left.

// A word is a run of characters without a space, and its offset in the file.
type word struct {
	text string
	at   int
}

func (w word) end() int { return w.at + len(w.text) }

func isBlankRune(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\x1a' }

// nextWord returns the first word from an offset on, which is empty at the end of the text.
func nextWord(text string, at int) word {
	rest := strings.TrimLeftFunc(text[at:], isBlankRune)
	w := word{rest, len(text) - len(rest)}
	if end := strings.IndexFunc(rest, isBlankRune); end >= 0 {
		w.text = rest[:end]
	}
	return w
}

// number reads a word of digits.
func (w word) number() (int, bool) {
	n, err := strconv.ParseUint(w.text, 10, 31)
	return int(n), err == nil
}

// savHead returns the three numbers with which a .sav begins, and whether text does.
func savHead(text string) (head [3]word, ok bool) {
	at := 0
	for i := range head {
		head[i] = nextWord(text, at)
		if _, ok := head[i].number(); !ok {
			return head, false
		}
		at = head[i].end()
	}
	const smallest = 5 // of Yixin-Board's boards
	height, _ := head[0].number()
	return head, height >= smallest && !startsWithMove(nextWord(text, at).text) // which a date may stand before
}

func isSav(text string) bool {
	_, ok := savHead(text)
	return ok
}

func (f *file) scanSav() {
	head, _ := savHead(f.text)
	d := f.addGame()
	d.setSize(head[1].text, head[0].text, f.locate(head[0].at))
	count, _ := head[2].number()
	last := head[2]
	for i := 0; i < count && f.refusal == nil; i++ {
		row := nextWord(f.text, last.end())
		last = nextWord(f.text, row.end())
		y, isRow := row.number()
		x, isColumn := last.number()
		switch {
		case last.text == "":
			f.stop(d, diag.New("sav.cut-short", i, count), row.at)
			return
		case !isRow || !isColumn:
			f.fault(d, "record.not-a-move", row.at)
			return
		}
		s := step{stone: gomoku.StoneOf(game.Side(i % 2)), x: int16(min(x, offBoard)), y: int16(min(y, offBoard))}
		s.text = quote(row.text + " " + last.text)
		f.add(&d.steps, s, row.at)
	}
	switch more := nextWord(f.text, last.end()); {
	case more.text != "":
		f.stop(d, diag.New("sav.too-long", count), more.at)
	case last.text == "1" && last.end() == len(f.text): // perhaps the start of 10 to 19
		d.info.warn(f.locate(last.at).mark(diag.New("sav.last-number")))
	}
}

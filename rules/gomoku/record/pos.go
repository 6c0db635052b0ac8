package record

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// scanPos reads games of moves such as "h8i9i7", with whatever capitals,
// punctuation and move numbers people put in.
func (f *file) scanPos() {
	var d *scannedGame
	var last posLine
	state, at, afterGap := trialStart(), 0, false
	for text := range strings.Lines(f.text) {
		line, length := f.scanPosLine(strings.TrimSuffix(text, "\n"), at)
		if f.refusal != nil {
			return
		}
		line.afterGap, afterGap = afterGap, strings.TrimSpace(text) == ""
		if len(line.moves) > 0 {
			link := newGame
			if d != nil {
				state = last.playedOn(state)
				link = line.linkTo(&last, state, len(d.steps))
			}
			if d != nil && line.splitsMove(&last) {
				d.stopped = line.moves[0].place.mark(diag.New("pos.split-move", last.moves[len(last.moves)-1].text, line.number))
				return
			}
			if link == newGame {
				d, state = f.addPosGame(), trialStart()
			}
			if link == probablySameGame {
				d.info.warn(diag.New("pos.joined").At(int(line.moves[0].place.line), 0))
			}
			if line.hasParts {
				d.info.warn(diag.New("pos.parts").At(int(line.moves[0].place.line), 0))
			}
			d.addInTurn(line.moves)
			d.addToRoot("RE", playOKResults[strings.TrimSpace(line.end)])
			last = line
		}
		if length < len(strings.TrimSuffix(text, "\n")) {
			if d == nil {
				d = f.addPosGame()
			}
			f.fault(d, "record.not-a-move", at+length)
			return
		}
		at += len(text)
	}
}

func (f *file) addPosGame() *scannedGame {
	d := f.addGame()
	d.fromFoot = true
	return d
}

// addInTurn adds moves to a scanned game that has nothing else, and gives them their colours.
func (d *scannedGame) addInTurn(moves []step) {
	for _, s := range moves {
		s.stone = gomoku.StoneOf(game.Side(len(d.steps) % 2))
		d.steps = append(d.steps, s)
	}
}

// scanPosLine reads the line that begins at an offset, and returns how much of it could be read.
func (f *file) scanPosLine(text string, offset int) (line posLine, length int) {
	for length < len(text) && f.refusal == nil {
		rest := strings.TrimLeftFunc(text[length:], func(r rune) bool { return isFiller(narrow(r)) })
		filler := strings.Map(narrow, text[length:len(text)-len(rest)])
		length = len(text) - len(rest)
		s, width := posMove(rest)
		switch {
		case width == 0:
			line.end = filler
			return line, length
		case line.moves == nil:
			line.number = strings.TrimFunc(filler, func(r rune) bool { return !isDigit(r) })
		case filler != "":
			line.hasParts = line.hasParts || !line.isSpaced && len(line.moves) > rowOfMoves && strings.ContainsAny(filler, ";|/")
			line.isSpaced = true
			line.isNumbered = line.isNumbered || strings.ContainsFunc(filler, isDigit)
		}
		f.add(&line.moves, s, offset+length)
		length += width
	}
	return line, length
}

// startsWithMove reports whether the first thing in a text is a move.
func startsWithMove(text string) bool {
	_, length := posMove(strings.TrimLeftFunc(text, func(r rune) bool { return isFiller(narrow(r)) }))
	return length > 0
}

// CutMove returns the name of the first move in a text of moves, and the rest. What is
// no move comes as a word, up to the next space. At the end of the text it returns "".
func CutMove(text string) (move, rest string) {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return isFiller(narrow(r)) })
	switch s, length := posMove(text); {
	case s.kind == stepPass:
		return gomoku.Pass, text[length:]
	case length > 0:
		return s.text, text[length:]
	}
	move, rest, _ = strings.Cut(text, " ")
	return move, rest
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

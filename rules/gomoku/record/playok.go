package record

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file reads PlayOK's text: tags such as [Black "ann"], numbered moves, and the result.
// The moves stand in two columns, one for each player, and the tags and the result speak of
// those. A choice of colour takes a place in a column, and so may exchange their colours.

// playOKGomoku is the number of Gomoku in the tag GameType, which the size follows.
const playOKGomoku = "61"

// playOKResults holds the words that end a game, with the result if nobody swapped.
var playOKResults = map[string]string{"1-0": "B+", "0-1": "W+", "1/2-1/2": "0", "½-½": "0", "*": ""}

func isPlayOKChoice(word string) bool { return word == "swap" || word == "white" || word == "black" }

// isPlayOK reports whether one of the first lines is a tag, or the first moves hold a choice.
func isPlayOK(text string) bool {
	text = text[:min(len(text), 1024)]
	if at := findSGF(text); at >= 0 {
		text = text[:at]
		if !strings.Contains(text, "\n1.") { // any tags are only its heading
			return false
		}
	}
	for line := range strings.Lines(text) {
		if _, _, length := playOKTag(strings.TrimLeftFunc(line, isBlankRune)); length > 0 {
			return true
		}
	}
	words := strings.FieldsFunc(strings.ToLower(text), isBlankRune)
	return slices.ContainsFunc(words, isPlayOKChoice) && strings.HasPrefix(words[0], "1.")
}

// playOKTag reads the tag at the start of text, and returns its length, which is 0 if there is none.
func playOKTag(text string) (name, value string, length int) {
	const longest = 1024
	text = text[:min(len(text), longest)]
	rest, isOpen := strings.CutPrefix(text, "[")
	name = rest[:nameLength(rest)]
	rest, isQuoted := strings.CutPrefix(strings.TrimLeft(rest[len(name):], " \t\u00a0"), `"`)
	if !isOpen || name == "" || !isQuoted {
		return "", "", 0
	}
	value, rest, isClosed := strings.Cut(rest, `"]`)
	if !isClosed || strings.Contains(value, "\n") {
		return "", "", 0
	}
	return strings.ToLower(name), oneLine(unescape(value)), len(text) - len(rest)
}

// A playOKGame is a game being scanned.
type playOKGame struct {
	*scannedGame
	tags    map[string]string
	stones  int
	swapped bool   // the player of the second column has Black
	begun   bool   // its moves have
	ending  string // the word that ended them
	faulty  bool
}

func (f *file) scanPlayOK() {
	var g *playOKGame
	at := 0
	if first := strings.Index(f.text, "["); first >= 0 && !startsWithMove(f.text) {
		at = first // after any heading
	}
	for w := nextWord(f.text, at); w.text != "" && f.refusal == nil; w = nextWord(f.text, at) {
		name, value, length := playOKTag(f.text[w.at:])
		_, isRepeated := g.tag(name)
		startsAgain := g != nil && g.ending != "" && (w.text[0] == '[' || strings.HasPrefix(w.text, "1."))
		if g == nil || startsAgain || length > 0 && (g.begun || isRepeated) {
			g.finish(f, w.at)
			g = &playOKGame{scannedGame: f.addGame(), tags: map[string]string{}}
			g.fromFoot = true
		}
		if length > 0 {
			g.scanTag(f, name, value, w.at)
			at = w.at + length
		} else {
			g.scanWord(f, w)
			at = w.end()
		}
	}
	g.finish(f, len(f.text))
}

func (g *playOKGame) tag(name string) (value string, ok bool) {
	if g != nil {
		value, ok = g.tags[name]
	}
	return value, ok
}

func (g *playOKGame) scanTag(f *file, name, value string, at int) {
	if strings.Trim(value, "?.-") == "" { // it is not known
		value = ""
	}
	g.tags[name] = strings.Clone(value)
	if name != "gametype" || value == "" {
		return
	}
	switch fields := strings.Split(value, ","); {
	case fields[0] != playOKGomoku:
		g.info.warn(f.locate(at).mark(diag.New("playok.other-game", quote(value))))
	case len(fields) > 1:
		g.setSize(fields[1], fields[1], f.locate(at))
	}
}

func (g *playOKGame) scanWord(f *file, w word) {
	text := strings.ToLower(w.text)
	if _, isResult := playOKResults[text]; isResult {
		g.begun, g.ending = true, text
		return
	}
	if number, rest, ok := strings.Cut(text, "."); ok && strings.TrimFunc(number, isDigit) == "" {
		text = strings.TrimLeft(rest, ".")
	}
	const opening, longOpening = 3, 5 // the stones after which a colour is chosen
	s, length := posMove(text)
	switch {
	case g.faulty, text == "":
	case text[0] == '[':
		g.refuse(f, "playok.bad-tag", w)
	case g.ending != "":
		if length > 0 { // other text may follow a game
			g.refuse(f, "playok.after-result", w)
		}
	case g.stones == opening && (text == "white" || text == "--"): // the second player stays White, and the first has no move
	case isPlayOKChoice(text), text == "--" && g.stones <= longOpening:
		g.swapped = !g.swapped
	case text == "--":
		g.addMove(f, step{kind: stepPass}, w)
	case length == len(text):
		g.addMove(f, s, w)
	default:
		g.refuse(f, "record.not-a-move", w)
	}
}

func (g *playOKGame) addMove(f *file, s step, w word) {
	s.stone = gomoku.StoneOf(game.Side(g.stones % 2))
	f.add(&g.steps, s, w.at)
	g.stones++
	g.begun = true
}

func (g *playOKGame) refuse(f *file, code string, w word) {
	f.fault(g.scannedGame, code, w.at)
	g.faulty = true
}

// finish gives the game, unless it is nil, what its tags say. It ends at an offset.
func (g *playOKGame) finish(f *file, at int) {
	if g == nil {
		return
	}
	switch {
	case g.faulty || g.ending != "":
	case !g.begun:
		f.fault(g.scannedGame, "playok.no-moves", at)
	case len(g.tags) > 0:
		g.info.warn(f.locate(at).mark(diag.New("playok.no-ending")))
	}
	black, white, result := "black", "white", playOKResults[g.tags["result"]]
	if result == "" {
		result = playOKResults[g.ending]
	}
	if g.swapped {
		black, white = white, black
		result = strings.NewReplacer("B", "W", "W", "B").Replace(result)
	}
	g.info.Black, g.info.White = g.tags[black], g.tags[white]
	g.info.Event, g.info.Date = g.tags["event"], strings.ReplaceAll(strings.TrimRight(g.tags["date"], ".?"), ".", "-")
	g.addToRoot("WR", g.tags[white+"elo"])
	g.addToRoot("BR", g.tags[black+"elo"])
	g.addToRoot("RO", g.tags["round"])
	g.addToRoot("PC", g.tags["site"])
	g.addToRoot("RE", result)
}

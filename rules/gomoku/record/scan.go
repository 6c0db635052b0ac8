package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/internal/excerpt"
	"sanqi/rules/progress"
)

// A file is a text being scanned into games. Scanning checks the syntax and
// the limits; no rule of the game applies until a game is built.
type file struct {
	text    string
	games   []*scannedGame
	refusal *diag.Diagnostic // a limit is passed, and scanning must stop

	options Options
	isSGF   bool
	isLarge bool // it has too many bytes for anything but a book
	meter   progress.Meter

	book     *bookBuilder // nil until the one game turns out to be a book
	bookSize int          // of its board, if an earlier scan has found that

	items, kept, moves int
	offset             int   // how far locate has come
	place              place // of offset
}

// newFile returns one in which to locate offsets.
func newFile(text string) *file { return &file{text: text, place: firstPlace} }

// A place is a line and a column, counted from 1.
type place struct{ line, column int32 }

var firstPlace = place{line: 1, column: 1}

func (p place) mark(d *diag.Diagnostic) *diag.Diagnostic { return d.At(int(p.line), int(p.column)) }

// A scannedGame is a game as a file states it.
type scannedGame struct {
	info        Record // all but the tree
	at          int    // its offset, in SGF
	size        int    // 0 if not stated
	fitted      int    // the size that fits the steps which have gone into a book
	rule        gomoku.Rule
	hasRule     bool
	statedRule  statedRule
	openingRule gomoku.Opening // set only if the file has its choices
	turn        gomoku.Stone   // who is to move at the start; Empty if not stated
	fromFoot    bool           // y counts from the bottom row instead of the top one
	setUp       []step         // the stones of the start
	steps       []step
	stopped     error // the fault that follows the last step
}

// addToRoot puts a property of SGF before all the steps, unless its value is empty.
func (d *scannedGame) addToRoot(name, value string) {
	if value != "" {
		d.steps = slices.Insert(d.steps, 0, step{kind: stepProperty, text: name}, step{kind: stepValue, text: escape(value, inText)})
	}
}

// offBoard is a row or a column that no board has.
const offBoard = 99

type stepKind uint8

const (
	stepMove stepKind = iota
	stepPass
	stepChoice // text is the rest of a game.Choice
	stepOpen   // a variation starts
	stepClose  // and ends
	stepComment
	stepLabel
	stepProperty // text is its name
	stepValue    // of that property, with its escapes
	stepStone
	stepSetUp // of the stones just before it; stone is who is then to move, or Empty
	stepFault // the line cannot go on; text is the code of the message
)

// A step is one item of a scanned game.
type step struct {
	kind  stepKind
	stone gomoku.Stone
	x, y  int16 // from 0
	place place
	text  string // of a comment or label; for a move, how the file spells it
}

func (s *step) isMove() bool { return s.kind == stepMove || s.kind == stepPass }

// fault returns the error of a stepFault.
func (s *step) fault() error {
	code, quote, _ := strings.Cut(s.text, " ")
	return s.place.mark(diag.New(code, quote))
}

// locate returns the place of an offset, which must not lie before the last.
func (f *file) locate(offset int) place {
	for at := f.offset; at < offset; at++ {
		f.meter.Reach(at)
		if c := f.text[at]; c == '\n' {
			f.place = place{line: f.place.line + 1, column: 1}
		} else if utf8.RuneStart(c) {
			f.place.column++
		}
	}
	f.offset = offset
	return f.place
}

func (f *file) addGame() *scannedGame {
	if len(f.games) == maxGames {
		f.refusal = diag.New("record.too-many-games", maxGames)
	}
	if f.isBook() && len(f.games) > 0 {
		f.refusal = f.notABook()
	}
	d := &scannedGame{}
	f.games = append(f.games, d)
	return d
}

// isBook reports whether the file has too much to replay.
func (f *file) isBook() bool { return f.isLarge || f.moves > game.MaxMoves }

// notABook refuses a file that has too much to replay, and that no book can hold.
func (f *file) notABook() *diag.Diagnostic {
	if f.isLarge {
		return tooLarge()
	}
	return diag.New("record.too-many-to-replay", game.MaxMoves)
}

// add appends a step, found at an offset, to a list and counts it against the limits.
func (f *file) add(list *[]step, s step, offset int) {
	switch s.kind {
	case stepProperty, stepValue:
		f.kept++
	case stepMove, stepPass:
		f.moves++
	default:
		f.items++
	}
	switch {
	case f.kept > maxKept+perMove*f.moves, len(*list) > maxSteps:
		f.refusal = diag.New("record.too-many-properties", maxKept, perMove)
	case f.items > maxItems+perMove*f.moves:
		f.refusal = diag.New("record.too-many-items", maxItems, perMove)
	case f.moves > game.MaxBookMoves:
		f.refusal = diag.New("record.too-many-moves", game.MaxBookMoves)
	case f.isBook() && (!f.isSGF || len(f.games) > 1):
		f.refusal = f.notABook()
	}
	if f.refusal == nil {
		s.place = f.locate(offset)
		if len(*list) == cap(*list) { // append would copy a long list far more often
			*list = slices.Grow(*list, len(*list))
		}
		*list = append(*list, s)
	}
}

// fault ends the current line of d with a message that quotes the text at an offset.
func (f *file) fault(d *scannedGame, code string, offset int) {
	f.add(&d.steps, step{kind: stepFault, text: code + " " + quote(f.text[offset:])}, offset)
}

// stop ends d, which is one line of moves, with a fault at an offset.
func (f *file) stop(d *scannedGame, fault *diag.Diagnostic, offset int) {
	d.stopped = f.locate(offset).mark(fault)
}

// quote returns as much of the first line of s as a message should show.
func quote(s string) string {
	const most = 20
	if end := strings.IndexAny(s[:min(len(s), 8*most)], "\r\n"); end >= 0 {
		s = s[:end]
	}
	return excerpt.Of(s, most)
}

func validSize(size int) bool { return size >= gomoku.MinSize && size <= gomoku.MaxSize }

func badSize(size string) *diag.Diagnostic {
	return diag.New("record.size", size, gomoku.MinSize, gomoku.MaxSize)
}

// setSize takes the size from a stated width and height, or refuses the game.
func (d *scannedGame) setSize(width, height string, at place) {
	size, _ := strconv.Atoi(width)
	if width == height && validSize(size) {
		d.size = size
		return
	}
	d.info.Err = at.mark(badSize(quote(width + "×" + height)))
}

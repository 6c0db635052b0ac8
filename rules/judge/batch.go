package judge

import (
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/paged"
	"sanqi/rules/judge/internal/scan"
)

// Invalid is the answer of a case that has none.
const Invalid = "Invalid"

// A Level says how grave a Note is.
type Level uint8

// The levels of a note.
const (
	Remark  Level = iota // something that is plainly not data was skipped
	Warning              // something is doubtful, and was read as the note says
	Error                // something is wrong
)

// A Note is a message about an input. It is never part of the output.
type Note struct {
	Level   Level
	Message *diag.Diagnostic // with its line and column, unless it is about the whole input
	Case    int              // the number of the case, from 1; 0 if it is about none
	Offset  int              // the byte of the text that the line and column name
}

// maxNotes is the number of notes that a batch keeps of each level.
const maxNotes = 1000

// A Batch is a problem's input, judged. It is not safe for concurrent use.
type Batch struct {
	game    Game
	other   Game
	text    string
	places  scan.Locator
	rows    paged.List[row] // Tomek and Gomoku only
	cases   paged.List[entry]
	answers []string // each answer that occurs, Invalid first
	notes   []Note
	counts  [Error + 1]int
}

// An entry is all that is kept of a case. The rest is read again on demand.
type entry struct {
	first  uint32 // the index of a board's first row, or the offset of a pair
	rows   uint8
	answer uint16 // an index in Batch.answers
}

// Game returns the problem that the input was read as.
func (b *Batch) Game() Game { return b.game }

// OtherGame reports whether the input is that of another problem, and of
// which. Such a batch has no cases and one error.
func (b *Batch) OtherGame() (Game, bool) { return b.other, b.other != "" }

// Len returns the number of cases, good and bad.
func (b *Batch) Len() int { return b.cases.Len() }

// Notes returns the first thousand notes of each level, in the order of the text.
func (b *Batch) Notes() []Note { return b.notes }

// Count returns the number of notes of a level, with those that Notes leaves out.
func (b *Batch) Count(level Level) int { return b.counts[level] }

// Output returns the problem's output for the cases from index from up to,
// but not including, index to: a line for each.
func (b *Batch) Output(from, to int) string {
	size := 0
	for i := from; i < to; i++ {
		size += len(b.Answer(i)) + 1
	}
	var buffer [64]byte
	var out strings.Builder
	out.Grow(size + (to-from)*len(b.appendPrefix(buffer[:0], to)))
	for i := from; i < to; i++ {
		out.Write(append(b.appendLine(buffer[:0], i), '\n'))
	}
	return out.String()
}

// Answer returns the Answer of the case with index i, without reading it again.
func (b *Batch) Answer(i int) string { return b.answers[b.cases.At(i).answer] }

func (b *Batch) appendLine(line []byte, i int) []byte {
	return append(b.appendPrefix(line, i), b.Answer(i)...)
}

func (b *Batch) appendPrefix(line []byte, i int) []byte {
	if b.game != Tomek {
		return line
	}
	return append(strconv.AppendInt(append(line, "Case #"...), int64(i+1), 10), ": "...)
}

func (b *Batch) addCase(e entry, answer string) {
	i := slices.Index(b.answers, answer)
	if i < 0 {
		i, b.answers = len(b.answers), append(b.answers, answer)
	}
	e.answer = uint16(i)
	b.cases.Add(e)
}

// A finding is a message that has its offset, but no line and column yet. The
// zero finding says nothing.
type finding struct {
	at      int
	message *diag.Diagnostic
}

func found(at int, code string, args ...any) finding { return finding{at, diag.New(code, args...)} }

// admit counts a note and reports whether there is room to keep it. Callers
// ask before they build a message, of which there could be millions.
func (b *Batch) admit(level Level) bool {
	b.counts[level]++
	return b.counts[level] <= maxNotes
}

// keep records a note that was admitted.
func (b *Batch) keep(level Level, number int, f finding) {
	b.notes = append(b.notes, b.placed(level, number, f))
}

// note records a note if there is room.
func (b *Batch) note(level Level, number int, f finding) {
	if b.admit(level) {
		b.keep(level, number, f)
	}
}

// noteAlways records one of the few notes that are too weighty to leave out.
func (b *Batch) noteAlways(level Level, f finding) {
	b.admit(level)
	b.keep(level, 0, f)
}

func (b *Batch) placed(level Level, number int, f finding) Note {
	return Note{Level: level, Message: f.message.At(b.places.Locate(f.at)), Case: number, Offset: f.at}
}

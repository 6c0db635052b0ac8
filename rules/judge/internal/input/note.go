package input

import "sanqi/rules/diag"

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

// MaxNotes is the number of notes that a batch keeps of each level.
const MaxNotes = 1000

// A Finding is a message that has its offset, but no line and column yet. The
// zero Finding says nothing.
type Finding struct {
	At      int
	Message *diag.Diagnostic
}

// Found returns a finding at an offset.
func Found(at int, code string, args ...any) Finding { return Finding{at, diag.New(code, args...)} }

// Admit counts a note and reports whether there is room to keep it. Callers
// ask before they build a message, of which there could be millions.
func (b *Batch) Admit(level Level) bool {
	b.counts[level]++
	return b.counts[level] <= MaxNotes
}

// Keep records a note that was admitted.
func (b *Batch) Keep(level Level, number int, f Finding) {
	b.notes = append(b.notes, b.placed(level, number, f))
}

// Note records a note if there is room.
func (b *Batch) Note(level Level, number int, f Finding) {
	if b.Admit(level) {
		b.Keep(level, number, f)
	}
}

// noteAlways records one of the few notes that are too weighty to leave out.
func (b *Batch) noteAlways(level Level, f Finding) {
	b.Admit(level)
	b.Keep(level, 0, f)
}

func (b *Batch) placed(level Level, number int, f Finding) Note {
	return Note{Level: level, Message: f.Message.At(b.places.Locate(f.At)), Case: number, Offset: f.At}
}

package judge

import (
	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/input"
)

// Invalid is the answer of a case that has none: the word "Invalid".
const Invalid = input.Invalid

// A Level says how grave a Note is.
type Level uint8

// The levels of a note.
const (
	Remark  Level = Level(input.Remark)  // something that is plainly not data was skipped
	Warning Level = Level(input.Warning) // something is doubtful, and was read as the note says
	Error   Level = Level(input.Error)   // something is wrong
)

// A Note is a message about an input. It is never part of the output.
type Note struct {
	Level   Level
	Message *diag.Diagnostic // with its line and column, unless it is about the whole input
	Case    int              // the number of the case, from 1; 0 if it is about none
	Offset  int              // the byte of the text that the line and column name
}

func noteOf(n input.Note) Note {
	return Note{Level: Level(n.Level), Message: n.Message, Case: n.Case, Offset: n.Offset}
}

// A Batch is a problem's input, judged. It is not safe for concurrent use.
type Batch struct {
	game   Game
	cases  input.Batch
	notes  []Note     // made when first asked for
	loaded input.Case // room for the case that is being read again
}

// Read judges every case in text, in time and memory that are linear in its
// length. It returns nil only if progress abandons the work.
func Read(game Game, text string, progress Progress) *Batch {
	formats := inputFormats()
	cases := input.Read(&game.problem().Input, formats[:], text, progress)
	if cases == nil {
		return nil
	}
	return &Batch{game: game, cases: *cases}
}

// Game returns the problem that the input was read as.
func (b *Batch) Game() Game { return b.game }

// OtherGame reports whether the input is that of another problem, and of
// which. Such a batch has no cases and one error.
func (b *Batch) OtherGame() (Game, bool) {
	if other := b.cases.OtherFormat(); other != nil {
		return Game(other.Name), true
	}
	return "", false
}

// Len returns the number of cases, good and bad.
func (b *Batch) Len() int { return b.cases.Len() }

// Notes returns the first thousand notes of each level, in the order of the text.
func (b *Batch) Notes() []Note {
	if b.notes == nil {
		for _, n := range b.cases.Notes() {
			b.notes = append(b.notes, noteOf(n))
		}
	}
	return b.notes
}

// Count returns the number of notes of a level, with those that Notes leaves out.
func (b *Batch) Count(level Level) int { return b.cases.Count(input.Level(level)) }

// Output returns the problem's output for the cases from index from up to,
// but not including, index to: a line for each.
func (b *Batch) Output(from, to int) string {
	return b.game.problem().Output.Write(&b.cases, from, to)
}

// Answer returns the Answer of the case with index i, without reading it again.
func (b *Batch) Answer(i int) string { return b.cases.Answer(i) }

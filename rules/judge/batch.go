package judge

import (
	"sanqi/rules/judge/internal/input"
)

// Invalid is the answer of a case that has none: the word "Invalid".
const Invalid = input.Invalid

// A Note says what is wrong or odd in an input.
type Note = input.Note

// A Level says how grave a Note is.
type Level = input.Level

// The levels of a note.
const (
	Remark  = input.Remark
	Warning = input.Warning
	Error   = input.Error
)

// A Batch is a problem's input, judged. It is not safe for concurrent use.
type Batch struct {
	game  Game
	cases *input.Batch
}

// Read judges every case in text, in time and memory that are linear in its
// length. It returns nil only if progress abandons the work.
func Read(game Game, text string, progress Progress) *Batch {
	formats := inputFormats()
	cases := input.Read(&game.problem().Input, formats[:], text, progress)
	if cases == nil {
		return nil
	}
	return &Batch{game: game, cases: cases}
}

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
func (b *Batch) Notes() []Note { return b.cases.Notes() }

// Count returns the number of notes of a level, with those that Notes leaves out.
func (b *Batch) Count(level Level) int { return b.cases.Count(level) }

// Output returns the problem's output for the cases from index from up to,
// but not including, index to: a line for each.
func (b *Batch) Output(from, to int) string {
	return b.game.problem().Output.Write(b.cases, from, to)
}

// Answer returns the Answer of the case with index i, without reading it again.
func (b *Batch) Answer(i int) string { return b.cases.Answer(i) }

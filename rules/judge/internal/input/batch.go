package input

import (
	"slices"

	"sanqi/rules/judge/internal/paged"
	"sanqi/rules/judge/internal/scan"
)

// A Batch is a problem's input, judged. It is not safe for concurrent use.
type Batch struct {
	other   *Format
	text    string
	places  scan.Locator
	cases   paged.List[Entry]
	load    Loader
	answers []string
	notes   []Note
	counts  [Error + 1]int
}

// An Entry is all that is kept of a case. The rest is read again on demand.
type Entry struct {
	First  uint32 // where the parser finds the case again: an offset, or a row's index
	Rows   uint8  // how many rows it has, if it is a board
	answer uint16 // an index in Batch.answers
}

func newBatch(text string) Batch {
	return Batch{text: text, places: scan.Locator{Text: text}, answers: []string{Invalid}}
}

// Text returns the text that offsets refer to.
func (b *Batch) Text() string { return b.text }

// OtherFormat returns the format of the problem that the input belongs to, if
// that is another. Such a batch has no cases and one error.
func (b *Batch) OtherFormat() *Format { return b.other }

// Len returns the number of cases, good and bad.
func (b *Batch) Len() int { return b.cases.Len() }

// Notes returns the first MaxNotes notes of each level, in the order of the text.
func (b *Batch) Notes() []Note { return b.notes }

// Count returns the number of notes of a level, with those that Notes leaves out.
func (b *Batch) Count(level Level) int { return b.counts[level] }

// Answer returns the Answer of the case with index i, without reading it again.
func (b *Batch) Answer(i int) string { return b.answers[b.cases.At(i).answer] }

// Answers returns each answer that occurs, after Invalid.
func (b *Batch) Answers() []string { return b.answers }

// AnswerIndex returns the index in Answers of the answer of the case with index i.
func (b *Batch) AnswerIndex(i int) int { return int(b.cases.At(i).answer) }

// Load reads the case with index i from the text again, into c. It returns the
// case's note, or nil if it has none.
func (b *Batch) Load(i int, c *Case) *Note {
	c.Number, c.Answer = i+1, b.Answer(i)
	if level, f := b.load(*b.cases.At(i), c); f.Message != nil {
		return new(b.placed(level, c.Number, f))
	}
	return nil
}

// Fill is as Load, but spares the work of placing the note.
func (b *Batch) Fill(i int, c *Case) {
	c.Number, c.Answer = i+1, b.Answer(i)
	b.load(*b.cases.At(i), c)
}

// AddCase appends a case with its answer.
func (b *Batch) AddCase(e Entry, answer string) {
	i := slices.Index(b.answers, answer)
	if i < 0 {
		i, b.answers = len(b.answers), append(b.answers, answer)
	}
	e.answer = uint16(i)
	b.cases.Add(e)
}

package input

// A Format is how a problem's input is written.
type Format struct {
	Name   string // the problem's, as in "tomek"
	Syntax Syntax

	Counted       bool // the number of cases may stand above them
	CountIsClean  bool // another problem's count, such as 12, may pass for a case
	EndsWithInput bool // the cases run to the end of the file, so none at all is a fair input

	// IsAnswer, unless it is nil, tells the lines of output that could be taken
	// for a heading, such as "Case #1: X won", or for data, such as "11".
	IsAnswer func(line string) bool
}

// A Syntax is a way of writing cases, such as in rows or in pairs. Here and in
// Parser, a line starts at text[from] and runs to the end of text.
type Syntax interface {
	// Kind says how far a line looks like data.
	Kind(text string, from int) Kind
	// NewParser returns a parser that adds its cases and notes to r. It begins
	// the stage of r's meter in which the lines are read.
	NewParser(r *Reader) Parser
}

// A Parser makes cases of the lines that a Reader gives it.
type Parser interface {
	// Measure is as Syntax.Kind, and makes the line the current one.
	Measure(text string, from int) Kind
	// Skip deals with the current line and returns true if it is no part of a
	// case. It is asked about doubtful and damaged lines that are not headings.
	Skip(text string, from int) bool
	// Add takes the current line as a case or as part of one.
	Add(text string)
	// Finish adds the cases that are left, and returns the way to read any again.
	Finish() Loader
}

// A Loader reads the case of an entry into c, whose Number is set. It returns
// what there is to note about the case, or the zero Finding.
type Loader func(e Entry, c *Case) (Level, Finding)

// A Kind says how far a line looks like a problem's data.
type Kind uint8

// The kinds of line, from the least like data to the most.
const (
	Blank    Kind = iota
	Doubtful      // more like prose than like data
	Damaged       // data with something wrong
	Clean
)

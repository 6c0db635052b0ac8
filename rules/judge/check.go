package judge

import (
	"slices"
	"strings"
	"unicode"

	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/paged"
	"sanqi/rules/judge/internal/progress"
	"sanqi/rules/judge/internal/scan"
)

// A Fault is a way in which a line of output differs from the right one.
type Fault uint8

// The ways to differ.
const (
	Wrong   Fault = iota // another answer, or none that the problem has
	Slip                 // the right answer in the wrong format
	Missing              // no line for the case
	Extra                // a line that answers no case
)

// A Difference is one thing that is wrong with an output.
type Difference struct {
	Fault     Fault
	Case      int              // its number, from 1; 0 for an Extra line
	Line      int              // in the output, from 1; 0 for a Missing one
	Want, Got string           // the two lines, "" where there is none; Got is cut short if long
	Message   *diag.Diagnostic // names the fault, and the slip if it is one
}

// A Report compares a program's output with the right one. It is not safe for
// concurrent use.
type Report struct {
	batch       *Batch
	text        string
	places      scan.Locator
	lines       paged.List[outputLine]
	differences paged.List[difference]
	counts      [Extra + 1]int
	right       int
	loose       bool // blank lines, or spaces at the ends of lines, were passed over
	causes      []Cause
}

type outputLine struct {
	at     uint32
	number int32
	answer int16 // an index in Batch.answers, -1 for an answer that no case has, or noAnswer
}

const noAnswer = -2

// A difference holds indices of a case and of a line, with -1 for none.
type difference struct {
	index, line int32
	fault       Fault
}

// Check compares a program's output with the batch's own. It passes over blank
// lines, spaces at the ends of lines, code fences and a heading, and takes any
// line for an Invalid case. It returns nil only if report abandons the work.
func (b *Batch) Check(output string, report Progress) *Report {
	output = scan.TrimEnd(output)
	c := checker{
		Report: &Report{batch: b, text: output, places: scan.Locator{Text: output}},
		Meter:  progress.Meter{Report: report},
		fixed:  spellings[b.game],
	}
	c.readLines()
	c.Stage(0.5)
	lineOf := c.align()
	c.Stage(0.8)
	c.compare(lineOf)
	c.Stage(1)
	c.findCauses()
	if c.Abandoned() {
		return nil
	}
	return c.Report
}

// Right returns the number of cases whose line is exactly right.
func (r *Report) Right() int { return r.right }

// Count returns the number of differences with a fault.
func (r *Report) Count(f Fault) int { return r.counts[f] }

// Len returns the number of differences.
func (r *Report) Len() int { return r.differences.Len() }

// Causes returns what several differences, or even one, point to: the mistakes
// that would give the wrong answers, the likeliest first, and then the slips.
func (r *Report) Causes() []Cause { return r.causes }

// Summary says how the output fared, a sentence at a time.
func (r *Report) Summary() []*diag.Diagnostic {
	invalid := r.batch.Len() - r.right - r.counts[Wrong] - r.counts[Slip] - r.counts[Missing]
	summary := []*diag.Diagnostic{diag.New("judge.sum.all-right", r.right)}
	if r.Len() > 0 || r.right == 0 {
		summary[0] = diag.New("judge.sum.right", r.right, r.batch.Len()-invalid)
	}
	codes := [...]string{Wrong: "judge.sum.wrong", Slip: "judge.sum.slip", Missing: "judge.sum.missing", Extra: "judge.sum.extra"}
	for fault, code := range codes {
		if n := r.counts[fault]; n > 0 {
			summary = append(summary, diag.New(code, n))
		}
	}
	if invalid > 0 {
		summary = append(summary, diag.New("judge.sum.invalid", invalid))
	}
	if r.loose {
		summary = append(summary, diag.New("judge.sum.loose"))
	}
	return summary
}

// Difference returns the difference with index i, from 0 to Len()-1. They are
// in the order of the cases, and the Extra lines come last.
func (r *Report) Difference(i int) Difference {
	d := *r.differences.At(i)
	out := Difference{Fault: d.fault, Case: int(d.index) + 1, Message: diag.New(r.codeOf(d))}
	if d.index >= 0 {
		out.Want = string(r.batch.appendLine(nil, int(d.index)))
	}
	if d.line >= 0 {
		out.Line, _ = r.places.Locate(int(r.lines.At(int(d.line)).at))
		out.Got = scan.Quote(r.line(d.line))
	}
	return out
}

func (r *Report) line(i int32) string {
	at := int(r.lines.At(int(i)).at)
	end, _ := scan.LineEnd(r.text, at)
	return strings.TrimRightFunc(r.text[at:end], unicode.IsSpace)
}

func (r *Report) codeOf(d difference) string {
	switch {
	case d.fault == Missing:
		return "judge.missing"
	case d.fault == Extra:
		return "judge.extra"
	case d.fault == Wrong && r.lines.At(int(d.line)).answer == noAnswer:
		return "judge.not-an-answer"
	case d.fault == Wrong:
		return "judge.wrong"
	}
	b, i, got := r.batch, int(d.index), r.line(d.line)
	want := string(b.appendLine(nil, i))
	if got == want {
		return "judge.slip.order"
	}
	return slipOf(got, readReply(b.game, spellings[b.game], got), want, b.Answer(i), i+1)
}

// A checker holds what is needed only while a report is being made.
type checker struct {
	*Report
	progress.Meter
	fixed [][]string
}

func (c *checker) readLines() {
	c.Stage(0.3)
	for from := 0; from < len(c.text) && c.Step(from, len(c.text)); {
		end, next := scan.LineEnd(c.text, from)
		c.readLine(from, end)
		from = next
	}
}

func (c *checker) readLine(from, to int) {
	at := scan.Skip(c.text[:to], from, scan.IsSpace)
	line := strings.TrimRightFunc(c.text[at:to], unicode.IsSpace)
	c.loose = c.loose || len(line) < to-from || line == ""
	r := readReply(c.batch.game, c.fixed, line)
	answer := slices.Index(c.batch.answers, r.answer)
	if r.answer == "" {
		if h, end := scan.ReadHeading(line, 0); line == "" || h == scan.Fence || h == scan.OutputHeading && end == len(line) {
			return
		}
		answer = noAnswer
	}
	c.lines.Add(outputLine{at: uint32(at), number: int32(r.number), answer: int16(answer)})
}

// compare lists the differences, given the index of each case's line or -1.
func (c *checker) compare(lineOf []int32) {
	b, used := c.batch, make([]bool, c.lines.Len())
	var buffer [64]byte
	previous := int32(-1)
	for i := 0; i < len(lineOf) && c.Step(i, len(lineOf)); i++ {
		d := difference{index: int32(i), line: lineOf[i]}
		inOrder := d.line > previous
		if d.line >= 0 {
			used[d.line], previous = true, d.line
		}
		switch {
		case b.Answer(i) == Invalid:
			continue
		case d.line < 0:
			d.fault = Missing
		case !c.agree(i, int(d.line)):
			d.fault = Wrong
		case !inOrder || c.line(d.line) != string(b.appendLine(buffer[:0], i)):
			d.fault = Slip
		default:
			c.right++
			continue
		}
		c.add(d)
	}
	for i := 0; i < len(used) && c.Step(1, 1); i++ {
		if !used[i] {
			c.add(difference{index: -1, line: int32(i), fault: Extra})
		}
	}
}

// agree reports whether a line means the answer of a case, if that has one.
func (c *checker) agree(index, line int) bool {
	want := c.batch.cases.At(index).answer
	return want == 0 || int(want) == int(c.lines.At(line).answer)
}

func (c *checker) add(d difference) {
	c.differences.Add(d)
	c.counts[d.fault]++
}

package output

import (
	"slices"
	"strings"
	"unicode"

	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/progress"
	"sanqi/rules/judge/internal/scan"
)

// Check compares a program's output with the batch's own, as judge.Batch.Check says.
func (f *Format) Check(b *input.Batch, output string, report func(done float64) bool) *Report {
	output = scan.TrimEnd(output)
	c := checker{
		Report: &Report{format: f, batch: b, text: output, places: scan.Locator{Text: output}},
		meter:  progress.Meter{Report: report},
	}
	c.readLines()
	if c.lines.Len() < b.Len() {
		c.partJoinedLines()
	}
	if f.OneCase && c.lines.Len() == 1 {
		c.unread = max(0, b.Len()-1)
	}
	c.meter.Stage(0.5)
	lineOf := c.align()
	c.meter.Stage(0.8)
	c.compare(lineOf)
	c.meter.Stage(1)
	c.findCauses()
	if c.meter.Abandoned() {
		return nil
	}
	return c.Report
}

// A checker holds what is needed only while a report is being made.
type checker struct {
	*Report
	meter progress.Meter
}

func (c *checker) readLines() {
	c.meter.Stage(0.3)
	for from := 0; from < len(c.text) && c.meter.Step(from, len(c.text)); {
		end, next := scan.LineEnd(c.text, from)
		c.readLine(from, end)
		from = next
	}
}

func (c *checker) readLine(from, to int) {
	at := scan.Skip(c.text[:to], from, scan.IsSpace)
	line := strings.TrimRightFunc(c.text[at:to], unicode.IsSpace)
	c.loose = c.loose || len(line) < to-from || line == ""
	read := c.lineAt(at, line)
	if read.answer != noAnswer || !isPassedOver(line) {
		c.lines.Add(read)
	}
}

func isPassedOver(line string) bool {
	h, end := scan.ReadHeading(line, 0)
	return line == "" || h == scan.Fence || h == scan.OutputHeading && end == len(line)
}

// lineAt reads a text that starts at an offset, and has no space at either end.
func (c *checker) lineAt(at int, text string) outputLine {
	r := c.format.readReply(text)
	answer := slices.Index(c.batch.Answers(), r.answer)
	if r.answer == "" {
		answer = noAnswer
	}
	return outputLine{at: uint32(at), number: int32(r.number), answer: int16(answer)}
}

// compare lists the differences, given the index of each case's line or -1.
func (c *checker) compare(lineOf []int32) {
	b, used := c.batch, make([]bool, c.lines.Len())
	var buffer [64]byte
	previous := int32(-1)
	for i := 0; i < len(lineOf) && c.meter.Step(i, len(lineOf)); i++ {
		d := difference{index: int32(i), line: lineOf[i]}
		inOrder := d.line > previous
		if d.line >= 0 {
			used[d.line], previous = true, d.line
		}
		switch {
		case b.Answer(i) == input.Invalid:
			continue
		case d.line < 0:
			d.fault = Missing
		case !c.agree(i, int(d.line)):
			d.fault = Wrong
		case !inOrder || c.lines.At(int(d.line)).unended > 0 || c.line(d.line) != string(c.format.appendLine(buffer[:0], b, i)):
			d.fault = Slip
		default:
			c.right++
			continue
		}
		c.add(d)
	}
	for i := 0; i < len(used) && c.meter.Step(1, 1); i++ {
		if !used[i] {
			c.add(difference{index: -1, line: int32(i), fault: Extra})
		}
	}
}

// agree reports whether a line means the answer of a case, if that has one.
func (c *checker) agree(index, line int) bool {
	want := c.batch.AnswerIndex(index)
	return want == 0 || want == int(c.lines.At(line).answer)
}

func (c *checker) add(d difference) {
	c.differences.Add(d)
	c.counts[d.fault]++
}

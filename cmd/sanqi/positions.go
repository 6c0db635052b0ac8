package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// maxPositionLine is the length in bytes past which a line is refused unread.
const maxPositionLine = 1 << 16

// eachPosition parses the command line, which may name a FILE, and calls eachLine.
func (c *call) eachPosition(answer func(line string) (string, error)) error {
	c.encodingFlag("flag.encoding")
	names, err := c.parse(0, 1)
	if err != nil {
		return err
	}
	return c.eachLine(names, answer)
}

// eachLine is eachRow for lines of which only the first column counts.
func (c *call) eachLine(names []string, answer func(line string) (string, error)) error {
	return c.eachRow(names, 1, answer)
}

// eachRow prints the answer to each line of the input as soon as it has it. Blank lines are
// skipped. Tabs part a line's columns, and answer sees only so many, without the blanks around
// them. A line that answer refuses prints "Invalid" and is reported with its place, and the rest goes on.
func (c *call) eachRow(names []string, columns int, answer func(line string) (string, error)) error {
	file, err := c.open(names...)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := lineReader{in: bufio.NewReader(c.decoding(file))}
	if start := lines.start(); !charset.IsText(string(start)) {
		c.noteStart(start)
		return diag.New("terminal.not-text")
	}
	for number := 1; ; number++ {
		line, readErr := lines.next()
		if readErr != nil && !errors.Is(readErr, io.EOF) {
			return readErr
		}
		if err := c.answerLine(line, number, columns, answer); err != nil || readErr != nil {
			return err
		}
	}
}

// answerLine returns an error only when the answer cannot be written.
func (c *call) answerLine(line string, number, columns int, answer func(string) (string, error)) error {
	text := strings.TrimLeftFunc(line, isPadding)
	indent := utf8.RuneCountInString(line[:len(line)-len(text)])
	cells := strings.SplitN(text, "\t", columns+1)
	text = strings.TrimRightFunc(strings.Join(cells[:min(len(cells), columns)], "\t"), isPadding)

	var reply string
	var err error
	switch {
	case len(line) > maxPositionLine:
		err = diag.New("terminal.long-line", maxPositionLine)
	case text == "":
		return nil
	case strings.Contains(text, "\ufffd"):
		before, _, _ := strings.Cut(text, "\ufffd")
		err = charset.Invalid(c.encoding).At(number, utf8.RuneCountInString(before)+1)
	default:
		reply, err = answer(singleSpaced(text))
	}
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		err = d.At(number, indent+max(d.Column, 1))
	}
	if err != nil {
		c.fail(err)
		reply = "Invalid"
	}
	fmt.Fprintln(c.stdout, reply)
	return c.stdout.Flush()
}

// singleSpaced leaves one space between the words of each column, and none around them.
func singleSpaced(text string) string {
	cells := strings.Split(text, "\t")
	for i, cell := range cells {
		cells[i] = strings.Join(strings.Fields(cell), " ")
	}
	return strings.Join(cells, "\t")
}

// isPadding holds for white space, and for what joined or DOS files leave
// behind: a byte order mark and Ctrl-Z.
func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\x1a' }

// A lineReader splits at LF, CRLF and CR without reading ahead, so that a
// program at the other end of a pipe gets each answer at once.
type lineReader struct {
	in      *bufio.Reader
	afterCR bool
}

// start returns what arrives first, and waits for no more.
func (r *lineReader) start() []byte {
	_, _ = r.in.Peek(1) // an error comes again from next
	first, _ := r.in.Peek(r.in.Buffered())
	return first
}

// next returns a line, cut to maxPositionLine+1 bytes. The last comes with io.EOF.
func (r *lineReader) next() (string, error) {
	var line []byte
	for {
		b, err := r.in.ReadByte()
		secondHalf := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case secondHalf:
		case err != nil, b == '\r', b == '\n':
			return string(line), err
		case len(line) <= maxPositionLine:
			line = append(line, b)
		}
	}
}

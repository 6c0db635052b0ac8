package pbrain

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"sanqi/rules/gomoku"
)

const (
	// longestLine is the length past which the rest of a line is dropped.
	longestLine = 4096
	// longestItem is the same for a line of a list.
	longestItem = 24
	// mostItems is the most that a list may hold: a line for every point.
	mostItems = gomoku.MaxSize * gomoku.MaxSize

	// editComment is followed by a quoted text, which may have many lines and up to longestComment bytes.
	editComment    = "YXEDITTEXTDATABASE"
	longestComment = 1 << 16
)

// A command is a line of the input, with the list that belongs to it.
type command struct {
	verb string // in capitals
	rest string // of the first line, with single spaces
	// items holds the lines before DONE. It is cut off after one more than mostItems.
	items []item
	// search is nil unless the command asks for one.
	search *search
}

// An item is a line of a list.
type item struct {
	text string
	line int
}

// A scanner divides the input into commands.
type scanner struct {
	in   *bufio.Reader
	line int // the number of the last line that was read
}

func newScanner(in io.Reader) *scanner { return &scanner{in: bufio.NewReaderSize(in, 1<<16)} }

// next returns the next command, or io.EOF. END is a command even within a list.
func (s *scanner) next() (command, error) {
	text, err := s.nextText()
	if err != nil {
		return command{}, err
	}
	word, rest, _ := strings.Cut(text, " ")
	c := command{verb: strings.ToUpper(word), rest: rest}
	switch verbs[c.verb].body {
	case fileName:
		_, err = s.readLine()
	case pointList:
		return s.withList(c)
	}
	return c, err
}

func (s *scanner) withList(c command) (command, error) {
	for {
		text, err := s.nextText()
		switch {
		case err != nil, strings.EqualFold(text, "DONE"):
			return c, err
		case strings.EqualFold(text, "END"):
			return command{verb: "END"}, nil
		case len(text) > longestItem:
			text = strings.ToValidUTF8(text[:longestItem], "") + "..."
		}
		if len(c.items) <= mostItems {
			c.items = append(c.items, item{text, s.line})
		}
	}
}

// nextText returns the next line that is not blank, with single spaces between its words.
func (s *scanner) nextText() (string, error) {
	for {
		line, err := s.readLine()
		if text := strings.Join(strings.Fields(line), " "); text != "" || err != nil {
			return strings.ToValidUTF8(text, "?"), err
		}
	}
}

// readLine takes the quoted text of editComment for the end of its line, since the
// board does not always send one there.
func (s *scanner) readLine() (string, error) {
	var line []byte
	s.line++
	for {
		char, err := s.in.ReadByte()
		switch {
		case char == '\n', err == io.EOF && len(line) > 0:
			return string(line), nil
		case err != nil:
			return "", err
		case char == '"' && bytes.EqualFold(line, []byte(editComment+" ")):
			return editComment, s.skipQuoted()
		case len(line) < longestLine:
			line = append(line, char)
		}
	}
}

// skipQuoted reads past the next quotation mark that no backslash escapes.
func (s *scanner) skipQuoted() error {
	isEscaped := false
	for range longestComment {
		char, err := s.in.ReadByte()
		if err != nil {
			return err
		}
		if char == '"' && !isEscaped {
			break
		}
		if char == '\n' {
			s.line++
		}
		isEscaped = char == '\\' && !isEscaped
	}
	s.line-- // the line goes on
	return nil
}

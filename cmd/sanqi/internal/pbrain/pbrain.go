// Package pbrain lets the Gomoku engine play in tournament managers, by the
// Gomocup protocol.
package pbrain

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// The board holds the brain's stones as own and the opponent's as theirs,
// because the protocol never says who is Black.
const (
	own    = gomoku.Black
	theirs = gomoku.White
)

// longestLine is the length past which the rest of a line is dropped.
const longestLine = 4096

type brain struct {
	settings
	board  gomoku.Board // of size 0 before START
	engine *engine.Engine
	hash   int // the bound that engine was made with

	// From BOARD or SWAP2BOARD to DONE, draft collects the stones and fault the first error.
	draft *gomoku.Board
	fault error
	swap2 *[]game.Point // the stones of SWAP2BOARD in their order, or nil
}

// Serve answers commands until END or the end of the input. A bad command is
// answered with ERROR and the words that explain gives, and changes nothing.
// Only a failure to read or write is returned.
func Serve(in io.Reader, out *bufio.Writer, explain func(error) string) error {
	b, lines := &brain{settings: defaults}, bufio.NewReaderSize(in, longestLine)
	for number := 1; ; number++ {
		line, err := readLine(lines)
		if err != nil {
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
		verb, rest := cutWord(line)
		if strings.EqualFold(verb, "END") {
			return nil
		}
		reply, err := b.obey(strings.ToUpper(verb), rest, number)
		switch {
		case errors.Is(err, diag.New("engine.unknown-command")):
			reply = "UNKNOWN " + explain(err)
		case err != nil:
			reply = "ERROR " + explain(err)
		case reply == "":
			continue
		}
		fmt.Fprintln(out, reply)
		if err := out.Flush(); err != nil {
			return err
		}
	}
}

func readLine(in *bufio.Reader) (string, error) {
	start, more, err := in.ReadLine()
	line := string(start)
	for more && err == nil {
		_, more, err = in.ReadLine()
	}
	return line, err
}

func cutWord(s string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.Join(strings.Fields(s), " "), " ")
	return word, rest
}

// obey carries out one line and returns the reply, if it calls for one.
func (b *brain) obey(verb, rest string, line int) (string, error) {
	if b.draft != nil && verb != "" {
		return b.collect(verb+rest, line)
	}
	switch verb {
	case "":
		return "", nil
	case "ABOUT":
		return `name="Sanqi", version="1"`, nil
	case "INFO":
		b.set(cutWord(rest))
		return "", nil
	case "START", "RECTSTART":
		return b.start(strings.Fields(strings.ReplaceAll(rest, ",", " ")))
	case "BOARD", "SWAP2BOARD":
		b.draft, b.fault, b.swap2 = new(gomoku.Board), b.started(), nil
		if verb == "SWAP2BOARD" {
			b.swap2 = new([]game.Point)
		}
		if b.fault == nil {
			*b.draft = gomoku.NewBoard(b.board.Size())
		}
		return "", nil
	case "RESTART", "BEGIN", "TURN", "TAKEBACK":
		if err := b.started(); err != nil {
			return "", err
		}
		return b.act(verb, rest)
	}
	return "", diag.New("engine.unknown-command", verb)
}

func (b *brain) started() error {
	if b.board.Size() == 0 {
		return diag.New("engine.not-started")
	}
	return nil
}

// start takes one number, or a width and a height as Yixin-Board sends them.
func (b *brain) start(sides []string) (string, error) {
	size := 0
	if len(sides) == 1 || len(sides) == 2 && sides[0] == sides[1] {
		size, _ = strconv.Atoi(sides[0])
	}
	if size < gomoku.MinSize || size > gomoku.MaxSize {
		return "", diag.New("engine.size", gomoku.MinSize, gomoku.MaxSize)
	}
	b.board = gomoku.NewBoard(size)
	if b.engine == nil {
		b.prepare()
		b.warmUp()
	}
	return "OK", nil
}

// act carries out a command that needs a board.
func (b *brain) act(verb, rest string) (string, error) {
	board := b.board
	switch verb {
	case "RESTART":
		b.board = gomoku.NewBoard(board.Size())
		return "OK", nil
	case "TAKEBACK":
		p, err := parsePoint(&board, rest)
		if err != nil {
			return "", err
		}
		if board.At(p) == gomoku.Empty {
			return "", diag.New("engine.vacant", rest)
		}
		b.board.Set(p, gomoku.Empty)
		return "OK", nil
	case "TURN":
		if err := put(&board, rest, theirs); err != nil {
			return "", err
		}
	}
	return b.move(board)
}

// collect takes a line between BOARD and DONE.
func (b *brain) collect(text string, line int) (string, error) {
	if text == "DONE" {
		board := *b.draft
		b.draft = nil
		if b.fault != nil {
			return "", b.fault
		}
		if b.swap2 != nil {
			return b.open(*b.swap2)
		}
		return b.move(board)
	}
	if b.fault == nil && b.swap2 != nil {
		p, _ := parsePoint(b.draft, text)
		if fault, ok := errors.AsType[*diag.Diagnostic](put(b.draft, text, own)); ok {
			b.fault = fault.At(line, 0)
		}
		*b.swap2 = append(*b.swap2, p)
	} else if b.fault == nil {
		cut := strings.LastIndexByte(text, ',')
		fault := diag.New("engine.stone", text)
		if stone, ok := map[string]gomoku.Stone{"1": own, "2": theirs}[strings.TrimSpace(text[cut+1:])]; ok && cut > 0 {
			fault, _ = errors.AsType[*diag.Diagnostic](put(b.draft, text[:cut], stone))
		}
		if fault != nil {
			b.fault = fault.At(line, 0)
		}
	}
	return "", nil
}

func put(board *gomoku.Board, text string, stone gomoku.Stone) error {
	p, err := parsePoint(board, text)
	if err != nil {
		return err
	}
	if board.At(p) != gomoku.Empty {
		return diag.New("engine.occupied", text)
	}
	board.Set(p, stone)
	return nil
}

// parsePoint reads "x,y", counted from 0 at the top left.
func parsePoint(board *gomoku.Board, text string) (game.Point, error) {
	left, right, _ := strings.Cut(text, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(left))
	y, errY := strconv.Atoi(strings.TrimSpace(right))
	p := game.Point{Col: x, Row: board.Size() - 1 - y}
	if errX != nil || errY != nil || !board.Contains(p) {
		return p, diag.New("engine.point", text, board.Size()-1)
	}
	return p, nil
}

func formatPoint(p game.Point, size int) string { return fmt.Sprintf("%d,%d", p.Col, size-1-p.Row) }

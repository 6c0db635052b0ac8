// Package pbrain lets the Gomoku engine play in tournament managers, by the
// Gomocup protocol, and in Yixin-Board, which adds to that protocol.
package pbrain

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
)

// Words puts errors into words.
type Words struct {
	Local   func(error) string // in the user's language
	English func(error) string // for Yixin-Board, which is sent only ASCII
}

type brain struct {
	settings
	position
	blocked []game.Point
	engine  *engine.Engine
	hash    int // the bound that engine was made with

	search   *search // of the command that is being obeyed, or nil
	out      *bufio.Writer
	outFault error
	words    Words

	isYixin       bool // the manager has sent YXSHOWINFO, as Yixin-Board does when it starts
	deniedQueries bool // it has been told that there is no database to query
}

// Serve answers commands until END or the end of the input. A bad command is
// answered with ERROR, and changes nothing. Only a failure to read or write is
// returned. A read may still be waiting when Serve returns.
func Serve(in io.Reader, out *bufio.Writer, words Words) error {
	return serve(in, out, words, shortestPause)
}

func serve(in io.Reader, out *bufio.Writer, words Words, pause time.Duration) error {
	b, l := &brain{settings: defaults, out: out, words: words}, listen(in, pause)
	defer l.close()
	for c := range l.commands {
		b.search = c.search
		if err := b.obey(c); err != nil {
			b.complain(err)
			b.releaseBoard(c)
		}
		if b.flush() != nil {
			return b.outFault
		}
	}
	return l.fault
}

func (b *brain) obey(c command) error {
	v, isKnown := verbs[c.verb]
	switch {
	case !isKnown:
		return diag.New("engine.unknown-command", c.verb)
	case v.needs >= aBoard && b.size() == 0:
		return diag.New("engine.not-started")
	case v.needs >= aSearch && b.unknownRule != nil:
		return b.unknownRule
	case v.needs >= aSearch:
		b.prepare()
		began := time.Now()
		defer func() { b.left -= time.Since(began) }() // in case the manager does not say
	}
	return v.obey(b, c)
}

// say writes a line of the answer. A search that END has cut short says nothing more,
// or Yixin-Board would answer into a closed pipe.
func (b *brain) say(format string, args ...any) {
	if b.search == nil || !b.search.isDropped() {
		fmt.Fprintf(b.out, format+"\n", args...)
	}
}

// flush sends what has been said, and keeps the error if that fails.
func (b *brain) flush() error {
	b.outFault = b.out.Flush()
	return b.outFault
}

func (b *brain) complain(err error) {
	kind, text := "ERROR", b.words.Local(err)
	if errors.Is(err, diag.New("engine.unknown-command")) {
		kind = "UNKNOWN"
	}
	if b.isYixin {
		text = strings.Map(toASCII, b.words.English(err))
	}
	b.say("%s %s", kind, text)
}

// toASCII is needed because Yixin-Board reads a line in the system's encoding, and
// crashes on one that is not in it.
func toASCII(r rune) rune {
	switch {
	case r == '“' || r == '”':
		return '"'
	case r == '’':
		return '\''
	case r == '×':
		return 'x'
	case r > unicode.MaxASCII:
		return '?'
	}
	return r
}

// releaseBoard follows an error. Yixin-Board takes no click until it gets the move that
// it has asked for, and a point off the board tells it that there is none.
func (b *brain) releaseBoard(c command) {
	if b.isYixin && verbs[c.verb].needs == aMove {
		b.say("-1,-1")
	}
}

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"sanqi/app/i18n"
	"sanqi/rules/diag"
)

// A call is one run of a command: its arguments, language and streams.
type call struct {
	flags  *flagSet
	args   []string
	lang   i18n.Lang
	stdin  io.Reader
	stdout *bufio.Writer // flushed when the command returns
	stderr *escaper
	failed bool // some input was bad

	encoding   string // of the input, if the user has named it
	hinted     bool   // the user has been told how to name it
	mayBeUTF16 bool   // it has no byte order mark, and starts as if it should have
}

func newCall(args []string, lang i18n.Lang, stdin io.Reader, stdout io.Writer, stderr *escaper) *call {
	return &call{flags: newFlagSet(), args: args, lang: lang, stdin: stdin, stdout: bufio.NewWriter(stdout), stderr: stderr}
}

// A wrongCall is a fault in the command line rather than in the input.
type wrongCall struct{ cause error }

func (w wrongCall) Error() string { return w.cause.Error() }
func (w wrongCall) Unwrap() error { return w.cause }

// parse reads the flags defined on c.flags, and returns the other arguments,
// of which there must be from least to most.
func (c *call) parse(least, most int) ([]string, error) {
	words, err := c.flags.parse(c.args)
	if err != nil {
		return nil, wrongCall{err}
	}
	if len(words) < least || len(words) > most {
		return nil, wrongCall{diag.New("terminal.arguments")}
	}
	return words, nil
}

// open returns the file that is the first of names, or standard input when
// there is none or it is "-".
func (c *call) open(names ...string) (io.ReadCloser, error) {
	if len(names) == 0 || names[0] == "-" {
		return io.NopCloser(c.stdin), nil
	}
	return os.Open(names[0])
}

// read returns what open does, but no more than limit+1 bytes of it: enough
// for a reader with that limit to refuse it.
func (c *call) read(limit int, names ...string) ([]byte, error) {
	in, err := c.open(names...)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	data, err := io.ReadAll(io.LimitReader(in, int64(limit)+1))
	c.noteStart(data)
	return data, err
}

// fail reports bad input and makes the exit status say so. The command may go on.
func (c *call) fail(err error) {
	c.failed = true
	c.warn(err)
}

// warn reports what the user should know of, if there is anything.
func (c *call) warn(err error) {
	if err != nil {
		fmt.Fprintln(c.stderr, "sanqi:", c.lang.Explain(err))
		c.hint(err)
	}
}

// warnOfFile is warn for one of several files.
func (c *call) warnOfFile(name string, err error) {
	fmt.Fprintf(c.stderr, "sanqi: %s: %s\n", printable(name), c.lang.Explain(err))
	c.hint(err)
}

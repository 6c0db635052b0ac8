// Sanqi applies the rules of Tic-Tac-Toe-Tomek, Gomoku and Junqi from a
// terminal. Run it without arguments for the list of commands.
package main

import (
	"cmp"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"sanqi/app/i18n"
)

// The messages that only the terminal shows are kept here, so that the page does not carry them.
//
//go:embed messages
var messages embed.FS

func init() { i18n.AddMessages(messages) }

// The exit statuses.
const (
	exitDone = iota
	exitBadInput
	exitWrongCall
)

func main() {
	start := run
	if hasOwnWindow() {
		start = runInWindow
	}
	os.Exit(start(arguments(os.Args), language(), os.Stdin, os.Stdout, os.Stderr))
}

// language returns the one that the environment names, or else the system's.
func language() i18n.Lang {
	if tag := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); tag != "" {
		return i18n.Match(tag)
	}
	return i18n.Match(systemLanguages()...)
}

// arguments returns the command that a whole command line stands for. Piskvork starts
// only a program whose name begins with "pbrain-", and gives it no arguments. Yixin-Board
// starts one that is named "engine", and its fork on Windows asks that for UTF-8.
func arguments(line []string) []string {
	name := strings.ToLower(line[0][strings.LastIndexAny(line[0], `/\`)+1:])
	isEngine := strings.HasPrefix(name, "pbrain-") || strings.TrimSuffix(name, ".exe") == "engine"
	if isEngine && (len(line) == 1 || len(line) == 2 && line[1] == "--force-utf8") {
		return []string{"pbrain"}
	}
	return line[1:]
}

// run carries out one command line and returns its exit status.
func run(args []string, lang i18n.Lang, stdin io.Reader, stdout, stderr io.Writer) int {
	// Messages are always for a person. Output is left as it is for a file or another program.
	messages, output := &escaper{out: stderr}, &escaper{out: stdout}
	defer messages.flush()
	defer output.flush()
	if isTerminal(stdout) {
		stdout = output
	}
	return dispatch(args, lang, stdin, stdout, messages)
}

// dispatch runs the command that the arguments name.
func dispatch(args []string, lang i18n.Lang, stdin io.Reader, stdout io.Writer, stderr *escaper) int {
	if answerHelp(stdout, lang, args) {
		return exitDone
	}
	cmd := findCommand(args)
	if cmd == nil && startsWithPath(args) {
		cmd = &dropCommand
	}
	if cmd == nil {
		if len(args) > 0 {
			fmt.Fprintln(stderr, "sanqi:", lang.T("terminal.unknown-command", strings.Join(args[:min(len(args), 2)], " ")))
		}
		printCommands(stderr, lang)
		return exitWrongCall
	}
	c := newCall(args[len(strings.Fields(cmd.name)):], lang, stdin, stdout, stderr)
	return c.finish(*cmd, cmd.run(c))
}

// finish reports how a command ended and returns its exit status.
func (c *call) finish(cmd command, err error) int {
	status := exitDone
	wrong, isWrongCall := errors.AsType[wrongCall](err)
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.stdout.WriteString(cmd.explain(c.lang))
	case isWrongCall:
		fmt.Fprintf(c.stderr, "sanqi: %s\nsanqi %s\n", c.lang.Explain(wrong.cause), cmd.usage())
		status = exitWrongCall
	case err != nil:
		c.fail(err)
	}
	if err := c.stdout.Flush(); err != nil {
		c.fail(err)
	}
	if c.failed {
		return exitBadInput
	}
	return status
}

package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// runConvert prints one game of a record in another format. After an illegal
// move it prints the game up to there, and fails.
func runConvert(c *call) error {
	to := c.flags.String("-to pos|sgf|psq|lib", "flag.convert.to", "")
	number := c.flags.Int("[-game N]", "flag.convert.game", 1)
	size := c.flags.Int("[-size N]", "flag.convert.size", 0)
	ruleName := c.flags.String("[-rule RULE]", "flag.convert.rule", gomoku.Freestyle.String())
	c.encodingFlag("flag.encoding")
	var toEncoding string
	c.encodingVar(&toEncoding, "[-to-encoding NAME]", "flag.convert.to-encoding")
	names, err := c.parse(0, 1)
	if err != nil {
		return err
	}
	format, isFormat := record.ParseFormat(strings.ToLower(*to))
	rule, isRule := gomoku.ParseRule(*ruleName)
	switch {
	case !isFormat:
		return wrongCall{diag.New("convert.format")}
	case !isRule:
		return wrongCall{diag.New("convert.rule")}
	case checkSize(*size) != nil:
		return checkSize(*size)
	case *number < 1:
		return wrongCall{diag.New("convert.game")}
	case toEncoding != "" && (format != record.Lib || charset.IsUTF16(toEncoding)):
		return wrongCall{diag.New("convert.to-encoding")}
	case toEncoding == "" && !charset.IsUTF16(c.encoding):
		toEncoding = c.encoding
	}
	data, err := c.readRecord(names...)
	if err != nil {
		return err
	}
	options := record.Options{Size: *size, Encoding: c.encoding}
	if c.flags.given("rule") {
		options.Rule = &rule
	}
	games, err := record.Read(data, options)
	if err != nil {
		return err
	}
	if *number > len(games) {
		return diag.New("convert.no-such-game", len(games), *number)
	}
	chosen := games[*number-1]
	losses, err := c.writeRecord(chosen, format, encoderOf(charset.WebName(toEncoding)))
	if err != nil {
		return err
	}
	if len(games) > 1 && !c.flags.given("game") {
		losses = append(losses, diag.New("convert.first-game", len(games)))
	}
	for _, warning := range slices.Concat(chosen.Warnings, losses) {
		fmt.Fprintln(c.stderr, "sanqi:", c.lang.Explain(warning))
	}
	return chosen.Err
}

// readRecord returns what open does. Of a file that is too large it reads only the start, and of a
// stream no more than is enough for record.Read to refuse it.
func (c *call) readRecord(names ...string) ([]byte, error) {
	in, err := c.open(names...)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	buffered := bufio.NewReaderSize(in, record.StartSize)
	start, err := buffered.Peek(record.StartSize)
	if record.FormatOf(string(start)) != record.Lib { // whose zeros are no sign of UTF-16
		c.noteStart(start)
	}
	if err != nil {
		return start, unlessEnd(err)
	}
	size := record.MaxBytes(start) + 1 // memory that is never written to costs nothing
	if known, ok := sizeOf(in); ok && known >= len(start) {
		if err := record.CheckSize(start, known); err != nil {
			return nil, err
		}
		size = known
	}
	data := make([]byte, size)
	size, err = io.ReadFull(buffered, data)
	return data[:size], unlessEnd(err)
}

// sizeOf returns that of a plain file.
func sizeOf(in io.Reader) (size int, ok bool) {
	file, ok := in.(*os.File)
	if !ok {
		return 0, false
	}
	info, err := file.Stat()
	if err != nil {
		return 0, false
	}
	return int(info.Size()), info.Mode().IsRegular()
}

func unlessEnd(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil
	}
	return err
}

// writeRecord prints a game, and returns what that has changed or left out.
func (c *call) writeRecord(r record.Record, format record.Format, encode record.Encoder) (losses []error, err error) {
	if format == record.Lib {
		return record.Write(c.stdout, r, format, encode, nil)
	}
	hasControls := false
	harmless := transform.NewWriter(c.stdout, runes.Map(func(r rune) rune {
		shown := controlPicture(r)
		hasControls = hasControls || shown != r
		return shown
	}))
	losses, err = record.Write(harmless, r, format, encode, nil)
	err = cmp.Or(err, harmless.Close())
	if hasControls {
		losses = append(losses, diag.New("convert.controls"))
	}
	return losses, err
}

// controlPicture returns a sign for a control character, since a pipe too may end at a terminal.
func controlPicture(r rune) rune {
	switch {
	case !unicode.IsControl(r), r == '\t', r == '\r', r == '\n':
		return r
	case r < ' ':
		return '␀' + r
	}
	return '␦'
}

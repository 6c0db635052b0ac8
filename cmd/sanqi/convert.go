package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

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
	data, err := c.read(record.MaxBytes, names...)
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
	file, losses, err := record.Convert(chosen, format, encoderOf(charset.WebName(toEncoding)))
	if err != nil {
		return err
	}
	if harmless := strings.Map(controlPicture, file); format != record.Lib && harmless != file {
		file, losses = harmless, append(losses, diag.New("convert.controls"))
	}
	if len(games) > 1 && !c.flags.given("game") {
		losses = append(losses, diag.New("convert.first-game", len(games)))
	}
	for _, warning := range slices.Concat(chosen.Warnings, losses) {
		fmt.Fprintln(c.stderr, "sanqi:", c.lang.Explain(warning))
	}
	fmt.Fprint(c.stdout, file)
	return chosen.Err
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

package main

import (
	"fmt"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// runConvert prints one game of a record in another format. After an illegal
// move it prints the game up to there, and fails.
func runConvert(c *call) error {
	to := c.flags.String("to", "", "")
	size := c.flags.Int("size", 0, "")
	ruleName := c.flags.String("rule", gomoku.Freestyle.String(), "")
	number := c.flags.Int("game", 1, "")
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
	case *size != 0 && (*size < gomoku.MinSize || *size > gomoku.MaxSize):
		return wrongCall{diag.New("convert.size", gomoku.MinSize, gomoku.MaxSize)}
	case *number < 1:
		return wrongCall{diag.New("convert.game")}
	}
	data, err := c.read(record.MaxBytes, names...)
	if err != nil {
		return err
	}
	games, err := record.Read(data, record.Options{Size: *size, Rule: rule})
	if err != nil {
		return err
	}
	if *number > len(games) {
		return diag.New("convert.no-such-game", len(games), *number)
	}
	chosen := games[*number-1]
	if chosen.Warning != nil {
		fmt.Fprintln(c.stderr, "sanqi:", c.lang.Explain(chosen.Warning))
	}
	fmt.Fprint(c.stdout, record.Write(chosen, format))
	return chosen.Err
}

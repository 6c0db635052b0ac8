package main

import (
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// runOpening names the opening with which each line of moves begins.
func runOpening(c *call) error {
	size := c.flags.Int("[-size N]", "flag.opening.size", 0)
	c.encodingFlag("flag.encoding")
	names, err := c.parse(0, 1)
	if err != nil {
		return err
	}
	if err := checkSize(*size); err != nil {
		return err
	}
	return c.eachLine(names, func(line string) (string, error) {
		games, err := record.Read([]byte(line), record.Options{Size: *size})
		if err != nil {
			return "", err
		}
		if games[0].Err != nil {
			return "", games[0].Err
		}
		var moves []string
		for _, n := range games[0].Tree.MainLine()[1:] {
			moves = append(moves, n.Move())
		}
		board := games[0].Tree.Root().State().(gomoku.State).Board()
		if named, ok := gomoku.NameOpening(moves, board.Size()); ok && board.Count(gomoku.Empty) == board.Size()*board.Size() {
			return strings.Join([]string{named.Number, named.Chinese, named.Romaji}, "\t"), nil
		}
		return "-", nil
	})
}

// checkSize takes the value of -size, which is 0 if it was not given.
func checkSize(size int) error {
	if size != 0 && (size < gomoku.MinSize || size > gomoku.MaxSize) {
		return wrongCall{diag.New("convert.size", gomoku.MinSize, gomoku.MaxSize)}
	}
	return nil
}

package main

import (
	"os"

	"sanqi/rules/diag"
	"sanqi/rules/judge"
)

func runGen(c *call) error {
	n := c.flags.Int("[-n N]", "flag.gen.n", 20)
	seed := c.flags.Int64("[-seed S]", "flag.gen.seed", 1)
	answers := c.flags.String("[-answers FILE]", "flag.gen.answers", "")
	archive := c.flags.String("[-zip FILE]", "flag.gen.zip", "")
	words, err := c.parse(1, 1)
	if err != nil {
		return err
	}
	game, err := parseProblem(words[0])
	if err != nil {
		return err
	}
	if c.flags.given("zip") {
		if *archive == "" || c.flags.given("answers") {
			return wrongCall{diag.New("terminal.zip")}
		}
		data, err := judge.Archive(game, *n, *seed, nil)
		if err != nil {
			return wrongCall{err}
		}
		return os.WriteFile(*archive, data, 0o666)
	}
	input, err := judge.Generate(game, *n, *seed, nil)
	if err != nil {
		return wrongCall{err}
	}
	if *answers != "" {
		if err := os.WriteFile(*answers, []byte(judge.Read(game, input, nil).Output(0, *n)), 0o666); err != nil {
			return err
		}
	}
	c.stdout.WriteString(input)
	return nil
}

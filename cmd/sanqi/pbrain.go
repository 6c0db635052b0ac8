package main

import (
	"sanqi/app/i18n"
	"sanqi/cmd/sanqi/internal/pbrain"
)

func runPbrain(c *call) error {
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	return pbrain.Serve(c.stdin, c.stdout, pbrain.Words{Local: c.lang.Explain, English: i18n.English.Explain})
}

package main

import "sanqi/cmd/sanqi/internal/pbrain"

func runPbrain(c *call) error {
	if _, err := c.parse(0, 0); err != nil {
		return err
	}
	return pbrain.Serve(c.stdin, c.stdout, c.lang.Explain)
}

package main

import (
	"fmt"
	"strconv"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/jgs"
)

// runReplay checks each of QQ's replays against the rules, and prints a line for it.
func runReplay(c *call) error {
	c.encodingFlag("flag.replay.encoding")
	names, err := c.parse(1, len(c.args))
	if err != nil {
		return err
	}
	for _, name := range names {
		var moves, ending string
		if replay, err := c.readReplay(name); err != nil {
			c.failed, moves, ending = true, "Invalid", c.lang.Explain(err)
		} else {
			moves, ending = strconv.Itoa(replay.Moves()), c.endingOf(replay)
		}
		fmt.Fprintf(c.stdout, "%s\t%s\t%s\n", printable(name), moves, printable(ending))
	}
	return nil
}

func (c *call) readReplay(name string) (jgs.Replay, error) {
	data, err := c.read(jgs.MaxBytes, name)
	if err != nil {
		return jgs.Replay{}, err
	}
	return jgs.Read(data)
}

func (c *call) endingOf(replay jgs.Replay) string {
	end := replay.Tree.Current()
	result, fates := end.Result(), end.State().(junqi.State).Fates()
	switch {
	case result.Drawn:
		return c.lang.T("jgs.drawn", fates.Why(result))
	case result.Over:
		return c.lang.T("jgs.won", fates.Name(result.Winner), fates.Why(result))
	case end.Move() == junqi.BrokenOff:
		return c.lang.T("jgs.broken-off")
	}
	return c.lang.T("jgs.unfinished")
}

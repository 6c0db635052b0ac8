package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
)

func runMatchJunqi(c *call) error      { return c.playMatches(junqi.Two) }
func runMatchFourArmies(c *call) error { return c.playMatches(junqi.Four) }

// playMatches plays one player against each opponent in each mode, and prints
// a line for each match as it ends.
func (c *call) playMatches(board *junqi.Board) error {
	var allModes []string
	for _, mode := range board.Modes {
		allModes = append(allModes, mode.String())
	}
	usualModes := strings.Join(allModes, ",")
	modes := c.flags.String("[-mode "+usualModes+"]", "flag.match.mode", usualModes)
	games := c.flags.Int("[-n GAMES]", "flag.match.n", 200)
	seed := c.flags.Uint64("[-seed S]", "flag.match.seed", 1)
	folder := c.flags.String("[-layouts FOLDER]", "flag.match.layouts", "")
	names, err := c.parse(0, len(c.args))
	if err != nil {
		return err
	}
	if *games < 1 {
		return wrongCall{diag.New("junqi.match-games")}
	}
	pairings, err := junqiPairings(board, strings.Split(*modes, ","), names)
	if err != nil {
		return wrongCall{err}
	}
	var layouts []junqi.Layout
	if c.flags.given("layouts") {
		layouts, err = c.readLayouts(*folder)
		if err != nil {
			return err
		}
	}
	for _, p := range pairings {
		score := p.match(*games, *seed, layouts).Run(runtime.GOMAXPROCS(0))
		share, margin := score.Share()
		fmt.Fprintf(c.stdout, "%s\t%s\t%s\t+%d =%d -%d\t%.1f%% ±%.1f\t%.2f ms\n",
			p.rules, p.players[0], p.players[1], score.Wins, score.Draws, score.Losses,
			100*share, 100*margin, 1000*score.Thinking.Seconds()/float64(max(score.Moves, 1)))
		if err := c.stdout.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// junqiPairings pairs the first player named, or else Hard, with each of
// the others, or else with its yardsticks.
func junqiPairings(board *junqi.Board, modes, names []string) ([]junqiPairing, error) {
	players := make([]junqiPlayer, max(len(names), 1))
	players[0].engine = engine.Hard
	for i, name := range names {
		var ok bool
		players[i], ok = parseJunqiPlayer(name)
		if !ok {
			return nil, diag.New("junqi.match-player", name)
		}
	}
	var pairings []junqiPairing
	for _, mode := range modes {
		rules, err := board.ParseRules(mode)
		if err != nil {
			return nil, err
		}
		opponents := players[1:]
		if len(opponents) == 0 {
			opponents = players[0].yardsticks(rules)
		}
		for _, opponent := range opponents {
			pairings = append(pairings, junqiPairing{rules, [2]junqiPlayer{players[0], opponent}})
		}
	}
	return pairings, nil
}

// readLayouts returns the layouts in a folder's .jql and .jgs files.
func (c *call) readLayouts(folder string) (layouts []junqi.Layout, err error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		found, err := c.layoutsIn(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, diag.New("junqi.match-file", printable(file.Name()), err)
		}
		layouts = append(layouts, found...)
	}
	if len(layouts) == 0 {
		return nil, diag.New("junqi.match-no-layouts", printable(folder))
	}
	return layouts, nil
}

func (c *call) layoutsIn(name string) ([]junqi.Layout, error) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".jql":
		data, err := c.read(junqi.JQLSize, name)
		if err != nil {
			return nil, err
		}
		layout, err := junqi.ReadJQL(data)
		return []junqi.Layout{layout}, err
	case ".jgs":
		replay, err := c.readReplay(name)
		if err != nil {
			return nil, err
		}
		start := replay.Tree.Root().State().(junqi.State).Position()
		var layouts []junqi.Layout
		for _, army := range start.Board.Colours {
			if layout, ok := start.Layout(army); ok {
				layouts = append(layouts, layout)
			}
		}
		return layouts, nil
	}
	return nil, nil
}

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"sanqi/cmd/sanqi/internal/duel"
	"sanqi/rules/diag"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
	"sanqi/rules/junqi/four"
)

func runMatchJunqi(c *call) error {
	return c.playMatches("hidden,open,flip", func(mode string) (duel.Game, error) {
		rules, err := junqi.ParseRules(mode)
		return duel.TwoArmies{Rules: rules}, err
	})
}

func runMatchFourArmies(c *call) error {
	return c.playMatches("hidden,partners,open", func(mode string) (duel.Game, error) {
		rules, err := four.ParseRules(mode)
		if rules.Mode == four.Recorded { // which would never end
			err = diag.New("four.bad-rules", mode)
		}
		return duel.FourArmies{Rules: rules}, err
	})
}

// playMatches plays one player against each opponent in each mode, and prints
// a line for each match as it ends.
func (c *call) playMatches(usualModes string, gameOf func(mode string) (duel.Game, error)) error {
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
	matches, err := junqiMatches(strings.Split(*modes, ","), names, gameOf)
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
	for _, m := range matches {
		m.Games, m.Seed, m.Layouts = *games, *seed, layouts
		score := m.Run(runtime.GOMAXPROCS(0))
		share, margin := score.Share()
		fmt.Fprintf(c.stdout, "%s\t%s\t%s\t+%d =%d -%d\t%.1f%% ±%.1f\t%.2f ms\n",
			m.Game, m.Players[0], m.Players[1], score.Wins, score.Draws, score.Losses,
			100*share, 100*margin, 1000*score.Thinking.Seconds()/float64(max(score.Moves, 1)))
		if err := c.stdout.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// junqiMatches pairs the first player named, or else the top level, with each of
// the others, or else with its yardsticks.
func junqiMatches(modes, names []string, gameOf func(mode string) (duel.Game, error)) ([]duel.Match, error) {
	players := make([]duel.Player, max(len(names), 1))
	players[0].Engine = engine.Hard
	for i, name := range names {
		var ok bool
		players[i], ok = duel.ParsePlayer(name)
		if !ok {
			return nil, diag.New("junqi.match-player", name)
		}
	}
	var matches []duel.Match
	for _, mode := range modes {
		g, err := gameOf(mode)
		if err != nil {
			return nil, err
		}
		opponents := players[1:]
		if len(opponents) == 0 {
			opponents = duel.Yardsticks(players[0].Engine, g)
		}
		for _, opponent := range opponents {
			matches = append(matches, duel.Match{Game: g, Players: [2]duel.Player{players[0], opponent}})
		}
	}
	return matches, nil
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
		layouts := replay.Tree.Root().State().(four.State).Layouts()
		return slices.DeleteFunc(layouts[:], func(l junqi.Layout) bool { return l == junqi.Layout{} }), nil
	}
	return nil, nil
}

package main

import (
	"fmt"
	"runtime"
	"strings"

	"sanqi/cmd/sanqi/internal/duel"
	"sanqi/rules/diag"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
)

// runMatchJunqi plays one player against each opponent in each mode, and prints
// a line for each match as it ends.
func runMatchJunqi(c *call) error {
	modes := c.flags.String("mode", "hidden,open,flip", "")
	games := c.flags.Int("n", 200, "")
	seed := c.flags.Uint64("seed", 1, "")
	names, err := c.parse(0, len(c.args))
	if err != nil {
		return err
	}
	if *games < 1 {
		return wrongCall{diag.New("junqi.match-games")}
	}
	matches, err := junqiMatches(strings.Split(*modes, ","), names)
	if err != nil {
		return wrongCall{err}
	}
	for _, m := range matches {
		m.Games, m.Seed = *games, *seed
		score := m.Run(runtime.GOMAXPROCS(0))
		share, margin := score.Share()
		fmt.Fprintf(c.stdout, "%s\t%s\t%s\t+%d =%d -%d\t%.1f%% ±%.1f\t%.2f ms\n",
			m.Rules, m.Players[0], m.Players[1], score.Wins, score.Draws, score.Losses,
			100*share, 100*margin, 1000*score.Thinking.Seconds()/float64(max(score.Moves, 1)))
		if err := c.stdout.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// junqiMatches pairs the first player named, or else the top level, with each of
// the others, or else with its yardsticks.
func junqiMatches(modes, names []string) ([]duel.Match, error) {
	players := make([]duel.Player, max(len(names), 1))
	players[0].Engine = engine.Hard
	for i, name := range names {
		var ok bool
		if players[i], ok = duel.ParsePlayer(name); !ok {
			return nil, diag.New("junqi.match-player", name)
		}
	}
	var matches []duel.Match
	for _, mode := range modes {
		rules, err := junqi.ParseRules(mode)
		if err != nil {
			return nil, err
		}
		opponents := players[1:]
		if len(opponents) == 0 {
			opponents = yardsticks(players[0].Engine, rules.Mode)
		}
		for _, opponent := range opponents {
			matches = append(matches, duel.Match{Rules: rules, Players: [2]duel.Player{players[0], opponent}})
		}
	}
	return matches, nil
}

func yardsticks(player engine.Player, mode junqi.Mode) []duel.Player {
	opponents := []duel.Player{{Engine: engine.Random}, {Engine: engine.Greedy}}
	if player > engine.Easy {
		opponents = append(opponents, duel.Player{Engine: player - 1})
	}
	if mode == junqi.Hidden {
		opponents = append(opponents, duel.Player{Engine: engine.Greedy, Peeks: true})
	}
	return opponents
}

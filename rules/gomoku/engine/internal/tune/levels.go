package main

import (
	"errors"
	"flag"
	"fmt"
	"strconv"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/match"
)

func runLevels(flags *flag.FlagSet, args []string) error {
	a, err := newArena(flags, args)
	if err != nil {
		return err
	}
	level, err := strconv.Atoi(flags.Arg(0))
	if err != nil || level < 2 || level > engine.Levels {
		return errors.New("levels takes a level above the lowest")
	}
	var total match.Score
	e := engine.New(0)
	for n := 0; a.open(n); n++ {
		start := a.start(a.opening())
		total.Add(a.playLevels(e, start, level, level-1)[game.First])
		total.Add(a.playLevels(e, start, level-1, level)[game.Second])
	}
	fmt.Printf("level %d against %d: %s\n", level, level-1, describe(total))
	return nil
}

// playLevels plays a game to its five, since a low level may miss any win
// short of that. It returns each colour's score.
func (a *arena) playLevels(e *engine.Engine, start gomoku.State, black, white int) [2]match.Score {
	seed := a.random.Uint64()
	var players [2]match.Player
	for side, level := range []int{black, white} {
		players[side].Choose = func(view game.View) string {
			s := view.(gomoku.State)
			if b := s.Board(); b.Count(gomoku.Black)+b.Count(gomoku.White) >= a.longestGame() {
				return game.AgreedDraw
			}
			return e.Move(s, level, seed, 0)
		}
	}
	return match.Play(gomoku.Definition(), start, players).Scores
}

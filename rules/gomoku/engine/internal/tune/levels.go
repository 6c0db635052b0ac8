package main

import (
	"errors"
	"flag"
	"fmt"
	"strconv"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/engine/internal/field"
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
	var t tally
	e := engine.New(0)
	for n := 0; a.open(n); n++ {
		opening := a.opening()
		t.add(a.playLevels(e, opening, [2]int{level, level - 1}) + 1 - a.playLevels(e, opening, [2]int{level - 1, level}))
	}
	fmt.Printf("level %d against %d: %v\n", level, level-1, &t)
	return nil
}

// playLevels plays a game to its five, since a low level may miss any win
// short of that. It returns Black's share of the point.
func (a *arena) playLevels(e *engine.Engine, opening []field.Cell, levels [2]int) float64 {
	a.umpire.load(a.variant, opening)
	f, seed := &a.umpire.Field, a.random.Uint64()
	pos := engine.Position{Board: gomoku.NewBoard(a.Size), Rule: a.Rule}
	for ply := range a.longestGame() {
		pos.Turn = game.Side(ply % 2)
		var p game.Point
		if ply < len(opening) {
			p = a.point(opening[ply])
		} else {
			p, _ = e.Play(pos, levels[pos.Turn], seed)
			if f.Threat(pos.Turn, f.Cell(p)) == field.Five {
				return float64(pos.Turn.Other())
			}
			f.Play(f.Cell(p))
		}
		pos.Board.Set(p, gomoku.StoneOf(pos.Turn))
	}
	return 0.5
}

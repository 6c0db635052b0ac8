package main

import (
	"fmt"
	"strconv"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/field"
)

// A variant is a rule and a size of board.
type variant struct {
	Rule gomoku.Rule
	Size int
}

// everyVariant lists those on which the engine is measured.
const everyVariant = "freestyle:15,freestyle:19,standard:15,renju:15"

// parseVariants reads a list such as everyVariant.
func parseVariants(list string) ([]variant, error) {
	var variants []variant
	for text := range strings.SplitSeq(list, ",") {
		name, size, _ := strings.Cut(text, ":")
		rule, known := gomoku.ParseRule(name)
		lines, err := strconv.Atoi(size)
		v := variant{rule, lines}
		if !known || err != nil || !v.valid() {
			return nil, fmt.Errorf("%s: want a rule, a colon and a size from %d to %d", text, gomoku.MinSize, gomoku.MaxSize)
		}
		variants = append(variants, v)
	}
	return variants, nil
}

func (v variant) valid() bool {
	return v.Rule <= gomoku.Renju && v.Size >= gomoku.MinSize && v.Size <= gomoku.MaxSize
}

func (v variant) String() string { return fmt.Sprintf("%v:%d", v.Rule, v.Size) }

func (v variant) point(c field.Cell) game.Point {
	return game.Point{Col: int(c) % v.Size, Row: int(c) / v.Size}
}

// board returns the board after some moves.
func (v variant) board(moves []field.Cell) gomoku.Board {
	b := gomoku.NewBoard(v.Size)
	for i, c := range moves {
		b.Set(v.point(c), gomoku.StoneOf(game.Side(i%2)))
	}
	return b
}

// longestGame returns the number of stones at which a game is called a draw.
func (v variant) longestGame() int { return v.Size * v.Size / 2 }

package pbrain

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file reads and writes points. Yixin-Board sends a row and a column where Piskvork
// sends x and y. That only mirrors the board, so it matters for nothing but a point's name.

// parsePoint reads "x,y", counted from 0 at the top left.
func parsePoint(board *gomoku.Board, text string) (game.Point, error) {
	left, right, _ := strings.Cut(text, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(left))
	y, errY := strconv.Atoi(strings.TrimSpace(right))
	p := game.Point{Col: x, Row: board.Size() - 1 - y}
	if errX != nil || errY != nil || !board.Contains(p) {
		return p, diag.New("engine.point", text, board.Size()-1)
	}
	return p, nil
}

// put reads a point, and places a stone there if it is empty.
func put(board *gomoku.Board, text string, stone gomoku.Stone) (game.Point, error) {
	p, err := parsePoint(board, text)
	if err != nil {
		return p, err
	}
	if board.At(p) != gomoku.Empty {
		return p, diag.New("engine.occupied", text)
	}
	board.Set(p, stone)
	return p, nil
}

// readList returns the point that read gives for each line of a command's list. An error names its line.
func readList(c command, read func(text string) (game.Point, error)) ([]game.Point, error) {
	if len(c.items) > mostItems {
		return nil, diag.New("engine.long-list", mostItems)
	}
	var points []game.Point
	for _, item := range c.items {
		p, err := read(item.text)
		if fault, ok := errors.AsType[*diag.Diagnostic](err); ok {
			return nil, fault.At(item.line, 0)
		}
		points = append(points, p)
	}
	return points, nil
}

// readMoves reads a list of points, which must all differ.
func (b *brain) readMoves(c command) ([]game.Point, error) {
	taken := gomoku.NewBoard(b.size())
	return readList(c, func(text string) (game.Point, error) { return put(&taken, text, own) })
}

// numbers returns the two that the protocol has for a point.
func (b *brain) numbers(p game.Point) (x, y int) { return p.Col, b.size() - 1 - p.Row }

// format writes points as "x,y", parted by spaces.
func (b *brain) format(points ...game.Point) string {
	var texts []string
	for _, p := range points {
		x, y := b.numbers(p)
		texts = append(texts, fmt.Sprintf("%d,%d", x, y))
	}
	return strings.Join(texts, " ")
}

// names writes points as Yixin-Board labels them.
func (b *brain) names(points ...game.Point) string {
	var texts []string
	for _, p := range points {
		row, col := b.numbers(p)
		texts = append(texts, game.Point{Col: col, Row: b.size() - 1 - row}.String())
	}
	return strings.Join(texts, " ")
}

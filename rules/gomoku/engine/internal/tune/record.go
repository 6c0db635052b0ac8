package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"sanqi/rules/gomoku/engine/internal/field"
)

// A record is one game and what the search made of its positions. A file
// holds one a line, as JSON.
type record struct {
	variant
	Moves  []field.Cell
	Result float32 // Black's share of the point
	Labels []label
}

// A label is a search of the position after the first Ply moves of a game and
// then, if it is not empty, a Detour that the game did not take.
type label struct {
	Ply    int
	Detour []field.Cell `json:",omitempty"`
	Best   field.Cell
	Score  int
}

// appendRecords adds games to a file, unless its name is empty.
func appendRecords(name string, games ...record) error {
	if name == "" {
		return nil
	}
	var text []byte
	for _, g := range games {
		line, err := json.Marshal(g)
		if err != nil {
			return err
		}
		text = append(append(text, line...), '\n')
	}
	file, err := os.OpenFile(name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}

// readRecords calls visit for each game of a file.
func readRecords(name string, visit func(*record)) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	for games, n := json.NewDecoder(bufio.NewReader(file)), 1; games.More(); n++ {
		var g record
		if err := games.Decode(&g); err != nil {
			return fmt.Errorf("%s: game %d: %w", name, n, err)
		}
		if !g.playable() {
			return fmt.Errorf("%s: game %d: a move or a label is out of place", name, n)
		}
		visit(&g)
	}
	return nil
}

func (g *record) playable() bool {
	ply := 1
	for _, l := range g.Labels {
		if l.Ply < ply || l.Ply > len(g.Moves) || !g.distinct(slices.Concat(g.Moves[:l.Ply], l.Detour, []field.Cell{l.Best})) {
			return false
		}
		ply = l.Ply
	}
	return g.valid() && g.distinct(g.Moves)
}

// distinct reports whether the cells are all different and on the board.
func (v variant) distinct(cells []field.Cell) bool {
	var seen field.Set
	for _, c := range cells {
		if int(c) >= v.Size*v.Size || seen.Has(c) {
			return false
		}
		seen.Add(c)
	}
	return true
}

// Package table reads and writes the list of puzzles in its two forms: the text
// that people and the miner keep, and the packed copy that programs embed.
package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

const (
	// Size is the size of every puzzle's board.
	Size = 15
	// Hardest is the greatest difficulty. The least is 1.
	Hardest = 10
)

// The kinds of puzzle, in the order of puzzle.Kind.
const (
	Fours = iota
	Threats
	Defence
)

// KindNames holds the name of each kind.
var KindNames = [...]string{"fours", "threats", "defence"}

// A Row is one puzzle. Its fields mean what those of puzzle.Puzzle do.
type Row struct {
	Kind       int
	Rule       gomoku.Rule
	Length     int
	Difficulty int
	Trap       bool
	Game       []game.Point // the moves that lead to the position, Black's first
	Solution   []game.Point
	Threat     []game.Point
}

// Position returns the board after the game's moves, and the side to move.
func (r *Row) Position() (gomoku.Board, game.Side) {
	b, turn := gomoku.NewBoard(Size), game.First
	for _, p := range r.Game {
		b.Set(p, gomoku.StoneOf(turn))
		turn = turn.Other()
	}
	return b, turn
}

const (
	columns = 8
	nothing = "-"
	trap    = "trap"
)

// Format returns the text of some rows. It has a puzzle a line: rule, game,
// solution, "trap" or "-", kind, length, difficulty, and the threat or "-". Tabs
// part the columns and spaces the moves.
func Format(rows []Row) string {
	var b strings.Builder
	for _, r := range rows {
		ending := nothing
		if r.Trap {
			ending = trap
		}
		fmt.Fprintf(&b, "%s\t%s\t%s\t%s\t%s\t%d\t%d\t%s\n",
			r.Rule, formatMoves(r.Game), formatMoves(r.Solution), ending, KindNames[r.Kind], r.Length, r.Difficulty, formatMoves(r.Threat))
	}
	return b.String()
}

func formatMoves(moves []game.Point) string {
	if len(moves) == 0 {
		return nothing
	}
	return strings.Trim(fmt.Sprint(moves), "[]")
}

// Parse reads what Format writes, and passes over blank lines. It does not ask
// whether the moves are legal.
func Parse(text string) (rows []Row, err error) {
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		row, err := parseRow(strings.Split(line, "\t"))
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func parseRow(fields []string) (r Row, err error) {
	if len(fields) != columns {
		return r, fmt.Errorf("%d columns, where %d are needed", len(fields), columns)
	}
	check := func(column int, ok bool, want string) {
		if !ok && err == nil {
			err = fmt.Errorf("column %d: %q is not %s", column+1, fields[column], want)
		}
	}
	count := func(column, most int) int {
		n, err := strconv.Atoi(fields[column])
		check(column, err == nil && n >= 1 && n <= most, fmt.Sprint("a number from 1 to ", most))
		return n
	}
	moves := func(column int) []game.Point {
		list, ok := parseMoves(fields[column])
		check(column, ok, "a list of points on the board")
		return list
	}
	var known bool
	r.Rule, known = gomoku.ParseRule(fields[0])
	check(0, known, "a rule")
	r.Game, r.Solution, r.Trap = moves(1), moves(2), fields[3] == trap
	check(3, r.Trap || fields[3] == nothing, `"trap" or "-"`)
	r.Kind = slices.Index(KindNames[:], fields[4])
	check(4, r.Kind >= 0, "a kind of puzzle")
	r.Length, r.Difficulty = count(5, points), count(6, Hardest)
	if r.Kind == Defence {
		r.Threat = moves(7)
	}
	check(7, r.Kind == Defence || fields[7] == nothing, `"-", as only a defence has a threat`)
	return r, err
}

func parseMoves(text string) (moves []game.Point, ok bool) {
	for name := range strings.FieldsSeq(text) {
		p, ok := game.ParsePoint(name)
		if !ok || p.Col >= Size || p.Row >= Size {
			return nil, false
		}
		moves = append(moves, p)
	}
	return moves, len(moves) > 0 && len(moves) <= points
}

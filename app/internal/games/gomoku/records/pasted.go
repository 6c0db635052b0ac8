package records

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// A source says how a text came, and so how sure it is that the user meant a game.
type source uint8

const (
	fromFile    source = iota
	fromDialog         // typed or pasted into the field for a record
	fromPage           // pasted anywhere else, perhaps by accident
	fromOptions        // the same again, after a change of the options
)

// isSound reports whether all that there is to say about a game fits beside the board,
// which has room for one warning. The dialog lists more.
func isSound(r record.Record) bool {
	return r.Err == nil && r.Unreadable == nil && len(r.Warnings) <= 1
}

// isMeant reports whether a game may be opened without asking. Ordinary text can
// read as moves, as "A4" and "F1, F2, F3" do. So bare moves have to be more than
// one and, if they were pasted on the page, to begin as games do: in the middle
// of the board, with three stones that are close together and not in one column.
func isMeant(r record.Record, data []byte, from source) bool {
	if from == fromFile || record.FormatOf(string(data)) != record.Pos {
		return true
	}
	line := r.Tree.MainLine()[1:]
	if from == fromDialog || len(line) < 3 {
		return from == fromDialog && len(line) > 1
	}
	const margin, reach = 4, 4
	b := r.Tree.Root().State().(gomoku.State).Board()
	first, _ := game.ParsePoint(line[0].Move())
	oneColumn := true
	for _, n := range line[1:3] {
		p, isPoint := game.ParsePoint(n.Move())
		if !isPoint || max(p.Col-first.Col, first.Col-p.Col, p.Row-first.Row, first.Row-p.Row) > reach {
			return false
		}
		oneColumn = oneColumn && p.Col == first.Col
	}
	return !oneColumn && min(first.Col, first.Row) >= margin && max(first.Col, first.Row) < b.Size()-margin
}

package saved

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/table"
)

// This file holds what is particular to a game at a table.

// NewPlayed returns the game at a table, not stored yet. Any moves that it has are its FirstMoves.
func NewPlayed(rules game.Definition, t *table.Table) *Game {
	tree := t.Tree()
	g := newPlayed(rules, tree, t.Record(time.Time{}))
	for _, n := range tree.MainLine()[1:] {
		g.doc.Data.Table.FirstMoves = append(g.doc.Data.Table.FirstMoves, n.Move())
	}
	return g
}

// NewHeld returns the game at a table between devices. It is never stored among the user's games,
// where its secrets would reach the backup. Once it is over, its Link brings it there under an ID.
func NewHeld(rules game.Definition, tree *game.Tree, record table.Record, id string) *Game {
	g := newPlayed(rules, tree, record)
	g.isHeld, g.origin.id = true, id
	g.doc.Data.Table.Seed = sum32(id) // the same whenever the table starts again
	return g
}

func newPlayed(rules game.Definition, tree *game.Tree, record table.Record) *Game {
	return unsaved(rules, tree, document{Date: today(), Table: played{Record: record, Seed: rand.Uint32()}})
}

func today() string { return time.Now().Format(time.DateOnly) }

// Record returns what is stored of the table. Its clock is Running if it was so in the
// tab that wrote it. For a study it is that of a table at which people would play on.
func (g *Game) Record() table.Record {
	record := g.doc.Data.Table.Record
	record.Players = g.Players()
	if study := g.doc.Data.Study; study != nil {
		record.Help = study.Help
	}
	return record
}

// Table returns a table for the game, with its secrets. Only a host may call it.
func (g *Game) Table() *table.Table {
	record := g.Record()
	record.Clocks.Turn.Running = false
	return table.New(g.rules, g.tree, record)
}

// SaveTable stores the game as it stands at its table, and makes it the current one. A game from
// a link may turn out to be here already, as for Keep.
func (g *Game) SaveTable(t *table.Table, now time.Time) {
	g.doc.Data.Table.Record = t.Record(now)
	g.plant(t.Tree())
	if g.ID() != "" {
		g.save()
	}
	if !g.isHeld {
		g.MakeCurrent()
	}
}

// AmendTable stores a change at the table that has left the moves as they were. The game
// keeps its date, one that is not stored stays so, and a study does not change.
func (g *Game) AmendTable(record table.Record) {
	if !g.IsStudy() {
		g.doc.Data.Table.Record = record
		g.amend()
	}
}

// NoteAdvice marks a game that is not over as one in which a player has had advice.
func (g *Game) NoteAdvice() {
	if g.IsStudy() {
		return
	}
	t := g.Table()
	before := t.Version()
	if t.Do(table.Command{Kind: table.Advised, Seat: game.Nobody, Version: before}) == nil && t.Version() > before {
		record := t.Record(time.Time{})
		record.Clocks = g.doc.Data.Table.Clocks // which may be running in another tab
		g.AmendTable(record)
	}
}

// ForPlay returns a game at a table, not stored yet, that takes a study's place as
// somebody plays on in it. It has no moves until SaveTable.
func (g *Game) ForPlay() *Game {
	next := newPlayed(g.rules, game.NewTree(g.tree.Root().State()), table.Record{})
	data, study := &next.doc.Data, &g.doc.Data
	data.Name, data.Event, data.PlayedWith, data.Table.Elsewhere = study.Name, study.Event, study.PlayedWith, true
	return next
}

// PlayOn returns a new, assisted game, not stored yet, with the moves of a finished one up to
// some position and with the times that were left there. It returns nil if that position is over.
func (g *Game) PlayOn(from game.Path, players table.Players) *Game {
	n, old := g.tree.At(from), &g.doc.Data.Table
	if n == nil || n.Result().Over {
		return nil
	}
	record := table.Record{Players: players, Help: g.Record().Help.With(table.PlayedOn)}
	record.Clocks = old.Clocks.UpTo(n.Fork(g.tree.MainEnd()).Ply())
	if g.rules.Secrecy(n.State()) != game.NothingHidden {
		record.Help = record.Help.With(table.Revealed, table.Exposed)
	}
	next := newPlayed(g.rules, n.LastChange().LineTree(), record)
	next.doc.Data.Table.FirstMoves, next.doc.Data.Table.Elsewhere = old.FirstMoves, old.Elsewhere || g.IsStudy()
	return next
}

// Seed returns the number that varies the computer's play from game to game.
func (g *Game) Seed() uint32 { return g.doc.Data.Table.Seed }

// FirstMoves returns the moves that were chosen before play began, such as a named opening.
func (g *Game) FirstMoves() []string { return slices.Clone(g.doc.Data.Table.FirstMoves) }

// Guesses returns what the player of a seat takes the hidden pieces for. The game names the seat.
func (g *Game) Guesses(seat string) string { return g.doc.Data.Table.Guesses[seat] }

// SetGuesses changes those, and stores the game.
func (g *Game) SetGuesses(seat, text string) {
	guesses := map[string]string{}
	maps.Copy(guesses, g.doc.Data.Table.Guesses)
	guesses[seat] = text
	if text == "" {
		delete(guesses, seat)
	}
	g.doc.Data.Table.Guesses = guesses
	g.amend()
	g.MakeCurrent()
}

// Assisted reports whether the game was not a plain one. Between people that takes a move that
// revealed something, or a finished game, to have been taken back. Against the computer any help
// does, and so does a start that was set up.
func (g *Game) Assisted() bool {
	help := g.Record().Help
	if help.Has(table.Revealed) || help.Has(table.PlayedOn) {
		return true
	}
	isSetUp := g.rules.IsSetUp != nil && g.rules.IsSetUp(g.tree.Root().State())
	return g.Players().HasComputer() && (len(help) > 0 || isSetUp)
}

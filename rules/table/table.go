// Package table holds the truth about one played game, and is the only thing that changes
// it. Commands go in, and snapshots come out. A table cannot tell who sent a command: a
// person, a computer or another device. It reads no clock, and stores nothing.
//
// A Table is not safe for use by several goroutines at once.
package table

import (
	"slices"
	"time"

	"sanqi/rules/game"
)

// A Table is one game being played.
type Table struct {
	rules  game.Definition
	tree   *game.Tree // its cursor is where the game stands, which is on the main line
	record Record

	histories map[game.Seat]*game.History              // those made since the last move
	facts     map[game.Seat]map[*game.Node]*game.Facts // of the positions that each seat has been told
}

// A Record is all that a table holds beside its start and its moves.
type Record struct {
	Players Players `json:"seats"`
	// SettingUp lists the seats that have still to hand in a set-up. Play begins when none is left.
	SettingUp []game.Seat `json:"setting-up,omitempty"`
	// Undone is how many of the main line's last moves have been taken back.
	Undone int    `json:"undone,omitempty"`
	Clocks Clocks `json:"clocks,omitzero"`
	Help   Help   `json:"help,omitempty"`

	Request *Request `json:"request,omitempty"`
	// DrawDeclined says that a draw has been refused in the position where the game stands.
	DrawDeclined bool `json:"draw-declined,omitempty"`

	// Version counts the commands that have changed anything.
	Version int `json:"version,omitempty"`
	// Moved is the Version at which a move was last made or taken back.
	Moved int `json:"moved,omitempty"`
	// Oldest holds, by seat, the oldest Version that its next command may answer.
	Oldest []int `json:"oldest,omitempty"`
}

// clone returns a Record that shares nothing with r that a table changes in place.
func (r Record) clone() Record {
	r.Players, r.SettingUp, r.Oldest = slices.Clone(r.Players), slices.Clone(r.SettingUp), slices.Clone(r.Oldest)
	if r.Request != nil {
		request := *r.Request
		request.Awaited = slices.Clone(request.Awaited)
		r.Request = &request
	}
	return r
}

// New returns the table for a tree and a record, both of which it copies. The zero Record
// is a game between people without clocks. Whatever in a record does not fit the tree is mended.
func New(rules game.Definition, tree *game.Tree, record Record) *Table {
	t := &Table{rules: rules, record: record.clone()}
	t.setTree(tree.Copy())
	r, line := &t.record, t.tree.MainLine()
	end := line[len(line)-1]
	if end.Result().Over {
		r.Undone = 0
	}
	t.standAt(line[end.Ply()-min(max(r.Undone, 0), end.Ply())].LastChange())

	seats := len(t.seating().Sides)
	isStranger := func(seat game.Seat) bool { return seat < 0 || int(seat) >= seats }
	r.Players, r.Oldest = resize(r.Players, seats), resize(r.Oldest, seats)
	r.Version = max(r.Version, 0)
	for seat, oldest := range r.Oldest {
		r.Oldest[seat] = min(oldest, r.Version)
	}
	r.SettingUp = slices.DeleteFunc(r.SettingUp, isStranger)
	if rules.Deploy == nil || end.Ply() > 0 {
		r.SettingUp = nil
	}
	if q := r.Request; q != nil && (isStranger(q.By) || slices.ContainsFunc(q.Awaited, isStranger) || t.tree.At(q.To) == nil) {
		r.Request = nil
	}
	if t.hidesAnything() && hasEnding(t.tree) {
		r.Help = r.Help.With(Exposed)
	}
	return t
}

func resize[S ~[]E, E any](s S, length int) S {
	resized := make(S, length)
	copy(resized, s)
	return resized
}

// hasEnding reports whether any line of a tree is over.
func hasEnding(tree *game.Tree) bool {
	for n := range tree.Root().All() {
		if len(n.Children()) == 0 && n.Result().Over {
			return true
		}
	}
	return false
}

// setTree gives the table another tree.
func (t *Table) setTree(tree *game.Tree) {
	t.tree, t.histories, t.facts = tree, map[game.Seat]*game.History{}, map[game.Seat]map[*game.Node]*game.Facts{}
	if t.hidesAnything() {
		tree.KeepStates() // a seat is told of every position
	}
}

// standAt makes a node of the main line the position where the game stands.
func (t *Table) standAt(n *game.Node) {
	t.tree.Goto(t.tree.MainEnd())
	t.tree.Goto(n)
	t.record.Undone = t.tree.MainEnd().Ply() - n.Ply()
	clear(t.histories)
}

// Tree returns a copy of the moves, secrets included, with its cursor where the game stands.
func (t *Table) Tree() *game.Tree { return t.tree.Copy() }

// Record returns what New needs to bring the table back, with its clock stopped at some time.
func (t *Table) Record(now time.Time) Record {
	r := t.record.clone()
	r.Clocks.Turn = r.Clocks.Turn.Stop(now)
	return r
}

// Version returns the version that a command from Nobody must answer.
func (t *Table) Version() int { return t.record.Version }

func (t *Table) state() game.State     { return t.tree.Current().State() }
func (t *Table) seating() game.Seating { return t.rules.Seating(t.state()) }
func (t *Table) isOver() bool          { return t.tree.Current().Result().Over }
func (t *Table) hidesAnything() bool   { return t.rules.Hides(t.tree) != game.NothingHidden }

// isPlaying reports whether the game has begun, and has not ended.
func (t *Table) isPlaying() bool { return len(t.record.SettingUp) == 0 && !t.isOver() }

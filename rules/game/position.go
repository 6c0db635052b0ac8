package game

import (
	"iter"
	"slices"

	"sanqi/rules/progress"
)

// A Position is one place in a History. Two are equal if they are the same place in the same History.
type Position struct {
	history *History
	node    *Node
}

// givenFacts returns nil unless the history is a HistoryFromFacts.
func (p Position) givenFacts() *Facts { return p.history.facts[p.node] }

// Facts returns all that the viewer knows of the position.
func (p Position) Facts() *Facts {
	return &Facts{View: p.View(), Seating: p.Seating(), Result: p.Result(), Mover: p.Mover(), Side: p.Side(), Declaration: p.Declaration()}
}

// View returns what the viewer may know of the board.
func (p Position) View() View {
	if facts := p.givenFacts(); facts != nil {
		return facts.View
	}
	return p.history.rules.View(p.node.State(), p.history.viewer)
}

// State returns the whole truth, or nil while the game has secrets.
func (p Position) State() State {
	if p.history.secret {
		return nil
	}
	return p.node.State()
}

// Seating says which seat is to act, and the side of each.
func (p Position) Seating() Seating {
	if facts := p.givenFacts(); facts != nil {
		return facts.Seating
	}
	return p.history.rules.Seating(p.node.State())
}

// IsOut reports whether a seat takes no more part.
func (p Position) IsOut(seat Seat) bool { return slices.Contains(p.Seating().Out, seat) }

// Result says how the game stands, declarations included.
func (p Position) Result() Result {
	if facts := p.givenFacts(); facts != nil {
		return facts.Result
	}
	return p.node.Result()
}

// Move returns the move that led here, or "" at the start.
func (p Position) Move() string { return p.node.Move() }

// Side returns the side whose move it was, which under an opening rule need not
// be that of its Mover. It means nothing at the start.
func (p Position) Side() Side {
	if facts := p.givenFacts(); facts != nil {
		return facts.Side
	}
	return p.node.Side()
}

// Mover returns the seat that made the move or left by it, or Nobody at the start.
func (p Position) Mover() Seat {
	if facts := p.givenFacts(); facts != nil {
		return facts.Mover
	}
	if p.Ply() == 0 {
		return Nobody
	}
	if seat, _ := p.leaver(); seat != Nobody {
		return seat
	}
	return p.Before().Seating().ToAct
}

// A Declaration is a kind of move that is not made on the board. It is the code of a message.
type Declaration string

// The declarations.
const (
	Resigns    Declaration = "move.resigns"
	TimeIsUp   Declaration = "move.out-of-time"
	DrawAgreed Declaration = "move.draw-agreed"
)

// Declaration returns "" for a move on the board.
func (p Position) Declaration() Declaration {
	if facts := p.givenFacts(); facts != nil {
		return facts.Declaration
	}
	if p.Move() == AgreedDraw {
		return DrawAgreed
	}
	_, how := p.leaver()
	return how
}

// Declared reports whether the move is a resignation, a loss on time or an agreed draw.
func (p Position) Declared() bool { return p.Declaration() != "" }

// leaver returns the first seat that resigns or loses on time by the move, or Nobody.
func (p Position) leaver() (Seat, Declaration) {
	if !p.node.Declared() && !IsEvent(p.Move()) {
		return Nobody, ""
	}
	rules, before := p.history.rules, p.node.parent.State()
	for i, side := range rules.Seating(before).Sides {
		switch seat := Seat(i); p.Move() {
		case rules.Resign(before, seat), Resign(side):
			return seat, Resigns
		case rules.TimeOut(before, seat), OutOfTime(side):
			return seat, TimeIsUp
		}
	}
	return Nobody, ""
}

// Ply returns the place of the position in its line. It is 0 at the start.
func (p Position) Ply() int { return p.node.Ply() }

// Number returns the number that people give the move, as Node.Number does.
func (p Position) Number() int { return p.node.Number() }

// IsNumbered reports whether the move is anything but NoMove, a Choice or an Event.
func (p Position) IsNumbered() bool {
	return p.Move() != NoMove && !IsChoice(p.Move()) && !IsEvent(p.Move())
}

// IsEnd reports whether the position only stands for the end of its line.
func (p Position) IsEnd() bool { return p.node.IsBlank() }

// LastChange returns p or, if that is NoMove, the position that it repeats.
func (p Position) LastChange() Position { return p.history.Of(p.node.LastChange()) }

// Before returns the position before the move. The start returns itself.
func (p Position) Before() Position {
	if p.node.parent == nil {
		return p
	}
	return p.history.Of(p.node.parent)
}

// Next returns the position after each move that follows, with the main one first.
func (p Position) Next() []Position { return p.history.All(p.node.open()) }

// Variations returns the position after each move that was tried in place of
// this one, and this one, with the main one first. It returns nil if no other was.
func (p Position) Variations() []Position {
	if parent := p.node.parent; parent != nil && len(parent.open()) > 1 {
		return p.Before().Next()
	}
	return nil
}

// MainEnd returns the position to which the main moves lead from p.
func (p Position) MainEnd() Position { return p.history.Of(p.node.end((*Node).main)) }

// Line returns the start and every move up to p. A position's Ply is its index.
func (p Position) Line() []Position { return p.history.All(p.node.Line()) }

// Path returns the way to p.
func (p Position) Path() Path { return p.node.Path() }

// LeadsTo reports whether p is another position of its history, or comes before it.
func (p Position) LeadsTo(other Position) bool { return p.node.LeadsTo(other.node) }

// SameMoves reports whether the same moves lead to p and to a position of any history.
func (p Position) SameMoves(other Position) bool {
	a, b := p.node, other.node
	for a != b && a != nil && b != nil && a.move == b.move {
		a, b = a.parent, b.parent
	}
	return a == b
}

// Size returns the number of moves that follow, in all variations.
func (p Position) Size() int { return p.node.Size() }

// All yields p and every position that follows, as Node.All does. Those of a
// book are borrowed, and equal no other Position.
func (p Position) All() iter.Seq[Position] { return p.Walk(nil, nil) }

// Walk is All as Node.Walk does it.
func (p Position) Walk(report progress.Func, enters func(Position) bool) iter.Seq[Position] {
	entersNode := func(n *Node) bool { return enters == nil || enters(p.history.Of(n)) }
	return func(yield func(Position) bool) {
		for n := range p.node.Walk(report, entersNode) {
			if !yield(p.history.Of(n)) {
				return
			}
		}
	}
}

// Kept returns p as a position that outlasts the walk which has yielded it.
func (p Position) Kept() Position { return p.history.Of(p.node.Kept()) }

// HasNotes reports whether the position has a comment, a label or a property.
func (p Position) HasNotes() bool { return p.node.HasNotes() }

// Comment returns the text that goes with the move.
func (p Position) Comment() string { return p.node.Comment }

// Labels returns the texts that a record has put on points.
func (p Position) Labels() []Label { return slices.Clone(p.node.Labels) }

// Properties returns what else a record says here, which must not be changed.
func (p Position) Properties() []Property { return p.node.Properties }

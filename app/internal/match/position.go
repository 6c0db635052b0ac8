package match

import (
	"iter"
	"slices"

	"sanqi/rules/game"
)

// A Position is one place in a match's history, as the person who is looking at
// the device may see it. It cannot change the match, and holding on to it keeps
// no secret in view. Positions are equal if they are the same place.
type Position struct {
	match *Match
	node  *game.Node
}

func (m *Match) at(n *game.Node) Position { return Position{m, n} }

func (m *Match) all(nodes []*game.Node) []Position {
	positions := make([]Position, len(nodes))
	for i, n := range nodes {
		positions[i] = m.at(n)
	}
	return positions
}

// View returns what the seat that is looking may know. Under a cover, that is
// only what every seat knows.
func (p Position) View() game.View { return p.match.rules.View(p.node.State(), p.match.viewer()) }

// State returns the whole truth, or nil while the match has secrets.
func (p Position) State() game.State {
	if p.match.HasSecrets() {
		return nil
	}
	return p.node.State()
}

// Seating says which seat is to act, and the side of each.
func (p Position) Seating() game.Seating { return p.match.rules.Seating(p.node.State()) }

// IsOut reports whether a seat takes no more part.
func (p Position) IsOut(seat game.Seat) bool { return slices.Contains(p.Seating().Out, seat) }

// Result says how the game stands, declarations included.
func (p Position) Result() game.Result { return p.node.Result() }

// Ply returns the place of the position in its line. It is 0 at the start.
func (p Position) Ply() int { return p.node.Ply() }

// Number returns the number that people give the move, which is its Ply unless a
// set-up or a move that has no number has come before it.
func (p Position) Number() int { return p.node.Number() }

// IsNumbered reports whether the move is anything but a game.NoMove, a game.Choice or a game.Event.
func (p Position) IsNumbered() bool {
	return p.Move() != game.NoMove && !game.IsChoice(p.Move()) && !game.IsEvent(p.Move())
}

// IsEnd reports whether the position only stands for the end of its line.
func (p Position) IsEnd() bool { return p.node.IsBlank() }

// LastChange returns p or, if that is a game.NoMove, the position that it repeats.
func (p Position) LastChange() Position { return p.match.at(p.node.LastChange()) }

// Move returns the move that led here, or "" at the start.
func (p Position) Move() string { return p.node.Move() }

// Mover returns the seat that made the move, or Nobody at the start.
func (p Position) Mover() game.Seat {
	if p.Ply() == 0 {
		return game.Nobody
	}
	return p.match.movers(p.node)[0]
}

// Side returns the side whose move it was, which under an opening rule need not
// be that of its Mover. It means nothing at the start.
func (p Position) Side() game.Side { return p.node.Side() }

// Resigned reports whether a seat gave up by the move.
func (p Position) Resigned() bool { return p.Declaration() == "move.resigns" }

// Declared reports whether the move is none on the board, but a resignation, a
// loss on time or an agreed draw.
func (p Position) Declared() bool { return p.Declaration() != "" }

// Declaration returns the key of the name of a move that is Declared, or else "".
func (p Position) Declaration() string {
	switch resigned, late := p.match.leavers(p.node); {
	case p.Move() == game.AgreedDraw:
		return "move.draw-agreed"
	case late != nil, p.Move() == game.OutOfTime(p.Side()):
		return "move.out-of-time"
	case resigned != nil:
		return "move.resigns"
	}
	return ""
}

// Before returns the position before the move. The start returns itself.
func (p Position) Before() Position {
	if p.node.Parent() == nil {
		return p
	}
	return p.match.at(p.node.Parent())
}

// Variations returns the position after each move that was tried in place of
// this one, and this one, with the main one first. It returns nil if no other was.
func (p Position) Variations() []Position {
	if parent := p.node.Parent(); parent != nil {
		if tried := parent.Children(); len(tried) > 1 {
			return p.match.all(tried)
		}
	}
	return nil
}

// Next returns the position after each move that follows, with the main one first.
func (p Position) Next() []Position { return p.match.all(p.node.Children()) }

// Size returns the number of moves that follow, in all variations.
func (p Position) Size() int { return p.node.Size() }

// All yields p and every position that follows, as game.Node.All does. Those of a
// book can be read and shown, but equal no other Position.
func (p Position) All() iter.Seq[Position] {
	return func(yield func(Position) bool) {
		for n := range p.node.All() {
			if !yield(p.match.at(n)) {
				return
			}
		}
	}
}

// Line returns the start and every move up to p.
func (p Position) Line() []Position { return p.match.all(lineTo(p.node)) }

// Comment returns the text that goes with the move.
func (p Position) Comment() string { return p.node.Comment }

// Labels returns the texts that a record has put on points.
func (p Position) Labels() []game.Label { return slices.Clone(p.node.Labels) }

// Properties returns what else a record says here, which must not be changed.
func (p Position) Properties() []game.Property { return p.node.Properties }

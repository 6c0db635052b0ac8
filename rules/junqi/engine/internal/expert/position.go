// Package expert is Junqi's top level. All its weights are learnt from its own games, by the command train.
//
// Its Model has three parts. The hints say what a piece's conduct tells of its kind (knowledge.go), the policy
// scores each move from what the mover may know (options.go), and the value judges a whole position (value.go).
// The search plays the best moves on in layouts that fit the evidence (choose.go), or for two armies that hide nothing grows a tree (tree.go).
package expert

import (
	"sanqi/rules/junqi"
)

// A Move is from one square to another, or to the same for a flip.
type Move struct{ From, To junqi.Square }

// A Position is a game in which every piece has a kind, with what each army believes of it. It is
// a plain value, and plays far faster than a junqi.State, to which a test holds it equal.
type Position struct {
	model *Model
	rules junqi.Rules
	board *junqi.Board
	fates junqi.Fates
	teams [junqi.Colours]uint8 // partners have the same number
	turn  junqi.Colour
	quiet int
	over  bool

	taken    junqi.Occupancy
	squares  [junqi.MaxPieces]junqi.Square // Off for a piece that is not on the board
	kinds    [junqi.MaxPieces]junqi.Kind
	origins  [junqi.MaxPieces]junqi.Place
	faceDown [junqi.MaxPieces]bool
	shields  [junqi.Colours]int8 // the mines of flip play that must go before the flag can be attacked
	conduct  junqi.Conduct

	knowledge
}

// colourOf returns the army of a piece. They are numbered army by army.
func colourOf(piece int) junqi.Colour { return junqi.Colour(piece / junqi.ArmySize) }

func firstPiece(c junqi.Colour) int { return int(c) * junqi.ArmySize }

// pieces returns the number of pieces that the board has homes for.
func (p *Position) pieces() int { return len(p.board.Colours) * junqi.ArmySize }

// Turn returns the army to move.
func (p *Position) Turn() junqi.Colour { return p.turn }

// IsOver reports whether the game has ended.
func (p *Position) IsOver() bool { return p.over }

// Stalling returns how far the game is on the way to a draw for want of collisions, from 0 to 1.
func (p *Position) Stalling() float32 { return float32(p.quiet) / float32(p.board.QuietLimit) }

// Friends reports whether two armies are one and the same, or partners.
func (p *Position) Friends(a, b junqi.Colour) bool { return p.teams[a] == p.teams[b] }

func (p *Position) plays(c junqi.Colour) bool { return p.fates[c] == junqi.Playing }

// armies returns how many armies are in the game on the side of c, and against it.
func (p *Position) armies(c junqi.Colour) (friends, enemies int) {
	for other := range junqi.Colours {
		switch {
		case !p.plays(other):
		case p.Friends(c, other):
			friends++
		default:
			enemies++
		}
	}
	return friends, enemies
}

// outcome returns 1 if the side of c has won a game that is over, -1 if it has lost, and 0 for a draw.
func (p *Position) outcome(c junqi.Colour) float32 {
	friends, enemies := p.armies(c)
	return float32(min(friends, 1) - min(enemies, 1))
}

// shows reports whether a piece stands face up.
func (p *Position) shows(piece int) bool { return p.squares[piece] != junqi.Off && !p.faceDown[piece] }

func (p *Position) isCamp(s junqi.Square) bool { return p.board.Ground(s) == junqi.Camp }

// mayMove reports whether a piece stands where it could move from, if it is of a kind that does.
func (p *Position) mayMove(piece int) bool { return p.shows(piece) && !p.rules.Holds(p.squares[piece]) }

func (p *Position) isMobile(piece int) bool { return p.kinds[piece].Movable() && p.mayMove(piece) }

// isExposed reports whether a piece may be attacked. Only in flip play does that depend on its kind.
func (p *Position) isExposed(piece int) bool {
	isGuarded := p.shields[colourOf(piece)] > 0 && p.kinds[piece] == junqi.Flag
	return p.shows(piece) && !p.isCamp(p.squares[piece]) && !isGuarded
}

// admits reports whether a piece of c may end its move on a square.
func (p *Position) admits(c junqi.Colour, s junqi.Square) bool {
	piece := p.taken.Piece(s)
	return piece < 0 || !p.Friends(c, colourOf(piece)) && p.isExposed(piece)
}

// reach is Board.Reach on the board as it stands.
func (p *Position) reach(buffer *[junqi.MaxSquares]junqi.Square, from junqi.Square, turns bool) []junqi.Square {
	return p.board.Reach(buffer[:0], &p.taken, from, turns)
}

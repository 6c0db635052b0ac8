// Package sight shows one viewer of a game of Junqi what they know, for either game. It turns
// their taps into moves and guesses, tells the moves, and lists the fallen.
package sight

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// ShowProofs is the setting that writes on hidden pieces what the game so far proves.
const ShowProofs store.Setting = "show.proofs"

var (
	targetMarker      = board.Marker{Class: "target"}
	destinationMarker = board.Marker{Class: "destination"}
	wayLine           = board.StrokeStyle{Class: "way"}
)

// Rules says where the viewer's pieces may go.
type Rules interface {
	// Routes returns a way for each move of the piece on a point. One of more than two points is drawn.
	Routes(from game.Point) [][]game.Point
	// Check says why a move is illegal, or returns nil.
	Check(from, to game.Point) error
	// Holds reports whether a point keeps its piece for good.
	Holds(p game.Point) bool
}

// A Sight is all that one viewer may see of the pieces.
type Sight struct {
	Rules    Rules
	Viewer   look.Colour
	Colours  []look.Colour // by seat
	Pieces   []look.Piece  // as the viewer knows them
	Revealed []look.Piece  // nil unless the end of the game has shown them all
	Alone    bool          // the viewer is the only person, and so is "you"

	Guesses Guesses // nil if none can be made
	Proofs  bool    // it shows what is proved about hidden pieces
}

// TakeNotes lets the seat that is looking guess, and see proofs if it wishes, while there is anything to guess.
func (s *Sight) TakeNotes(c *client.Client, proofs bool) {
	if c.ViewsDiffer() && c.Snapshot().Seat != game.Nobody {
		s.Guesses, s.Proofs = parseGuesses(c.Guesses(s.seatNames())), proofs
	}
}

// Drawn returns the pieces as the board shows them.
func (s *Sight) Drawn() []look.Piece {
	if s.Revealed != nil {
		return s.Revealed
	}
	return s.Pieces
}

// At returns the piece on a point, if there is one.
func At(pieces []look.Piece, point game.Point) (look.Piece, bool) {
	for _, p := range pieces {
		if p.Stands && p.At == point {
			return p, true
		}
	}
	return look.Piece{}, false
}

// MarkMoves marks the piece on a point as chosen, and where it may go. It returns those points.
func (s *Sight) MarkMoves(l i18n.Lang, v *board.View, from game.Point) (destinations []game.Point) {
	v.Mark(look.Chosen, l.T("ground.chosen"), from)
	for _, route := range s.Rules.Routes(from) {
		to := route[len(route)-1]
		if _, attacks := At(s.Pieces, to); attacks {
			v.Mark(targetMarker, l.T("ground.target"), to)
		} else {
			v.Mark(destinationMarker, l.T("ground.destination"), to)
		}
		destinations = append(destinations, to)
		if len(route) > 2 {
			v.Stroke(wayLine, route...)
		}
	}
	return destinations
}

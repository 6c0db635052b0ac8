package junqi

import (
	"slices"

	"sanqi/rules/game"
)

// A Piece is what one viewer knows about one piece.
type Piece struct {
	// Kinds holds every kind that the piece can still be, given the rules of set-up, the moves,
	// the collisions and the number of each kind. It is empty if the army is Absent.
	Kinds  KindSet
	Colour Colour
	Shown  bool // the viewer sees its face, rather than deduces its Kinds
	// FaceDown marks a piece of flip play that has not been turned. Unless it is Shown, its Colour means nothing.
	FaceDown bool
	// A piece that neither Stands nor has Fallen has left the board with its army.
	Stands bool
	// Origin is where it began, which names it throughout a game. It is Nowhere if it was missing from the start.
	Origin game.Point
	// At is where it stands, or stood when its army went out. It is Nowhere once it has Fallen.
	At game.Point
	// Deeds is what it has been seen to do. Flip play keeps no count of that.
	Deeds Deeds
}

// Fallen reports whether p was lost in a collision, or before the start.
func (p Piece) Fallen() bool { return p.At == Nowhere }

// A View is all that one army may know about a game at one moment. Two games that
// differ only in what the army cannot know have deeply equal views.
type View struct {
	Rules  Rules
	Viewer Colour // or Nobody
	Turn   Colour
	Quiet  int // the moves since the last collision or flip
	Fates  Fates
	Last   Event
	// Pieces holds each army's in turn, as they stood at the start. In flip play
	// that order would tell their colours, so they go by Origin alone.
	Pieces []Piece
	// Clashes holds every collision, except in flip play. It says more than the Kinds
	// do where the viewer saw neither piece: which of them is the stronger.
	Clashes []Clash

	blueFirst bool // as in a State
}

// View returns what an army, or Nobody, may know.
func (s State) View(viewer Colour) View { return s.ViewAs(viewer, s.rules.Mode) }

// ViewAs returns what an army would know if the game had been played in another mode. Neither may be flip play.
func (s State) ViewAs(viewer Colour, mode Mode) View {
	v := s.Revealed(viewer)
	v.Rules.Mode = mode
	if mode.HidesArmies() {
		s.conceal(&v)
	}
	for i, p := range v.Pieces {
		if p.FaceDown {
			v.Pieces[i] = faceDownAt(p.At)
		}
	}
	return v
}

func faceDownAt(at game.Point) Piece {
	return Piece{Kinds: AnyKind, FaceDown: true, Stands: true, Origin: at, At: at}
}

// Revealed returns an army's view with every piece Shown, as at the end of a game.
func (s State) Revealed(viewer Colour) View {
	board := s.rules.Board
	v := View{Rules: s.rules, Viewer: viewer, Turn: s.turn, Quiet: s.quiet, Fates: s.fates, Last: s.Last(), blueFirst: s.blueFirst}
	v.Pieces = make([]Piece, board.pieces())
	for piece := range v.Pieces {
		c, at := colourOf(piece), s.squares[piece]
		p := Piece{Colour: c, FaceDown: s.faceDown[piece], Origin: board.Point(s.origins[piece]), At: board.Point(at), Deeds: s.conduct[piece]}
		if s.fates[c] != Absent {
			p.Kinds, p.Shown, p.Stands = Only(s.kindOf(piece)), true, at != Off && s.fates[c] == Playing
		}
		v.Pieces[piece] = p
	}
	if s.rules.Mode == Flip {
		slices.SortFunc(v.Pieces, func(p, q Piece) int { return board.cell(p.Origin) - board.cell(q.Origin) })
	} else {
		v.Clashes = slices.Clone(s.clashes)
	}
	return v
}

// conceal replaces the pieces that the viewer does not see by what is proved of them.
func (s *State) conceal(v *View) {
	var sees [Colours]bool
	for c := range Colours {
		sees[c] = v.Sees(c)
	}
	proved := s.proved(sees)
	for piece := range v.Pieces {
		if p := &v.Pieces[piece]; !sees[p.Colour] {
			p.Shown = s.flagShown[p.Colour] && p.Kinds == Only(Flag)
			p.Kinds = proved[piece]
		}
	}
}

// Sees reports whether the mode shows the viewer all those pieces of an army that are face up.
func (v *View) Sees(c Colour) bool {
	if v.Rules.Mode == Partners {
		return v.Viewer != Nobody && v.Fates.Friends(v.Viewer, c)
	}
	return v.Rules.Mode != Hidden || c == v.Viewer
}

// Seats returns the army of each seat.
func (v *View) Seats() []Colour { return seats(v.Fates, v.blueFirst) }

// Undecided reports whether the colours of flip play still wait for the first
// piece to be turned. Until then the first seat counts as Red.
func (v *View) Undecided() bool {
	return !slices.ContainsFunc(v.Pieces, func(p Piece) bool { return !p.FaceDown })
}

// At returns the piece on a point, if there is one.
func (v *View) At(point game.Point) (Piece, bool) {
	for _, p := range v.Pieces {
		if p.Stands && p.At == point {
			return p, true
		}
	}
	return Piece{}, false
}

// Moves returns the viewer's legal moves, as if it were the viewer's turn.
func (v *View) Moves() []Move { return v.field().moves(v.Viewer) }

// Check returns nil if m is among Moves, and else a *diag.Diagnostic that says why not.
func (v *View) Check(m Move) error { return v.field().check(v.Viewer, m) }

// Routes returns the way of each move that the viewer's piece on a point has. If no piece
// there could move even given room, it says why with a *diag.Diagnostic.
func (v *View) Routes(from game.Point) (routes []Route, err error) {
	f := v.field()
	for _, m := range f.moves(v.Viewer) {
		if m.From == from && !m.IsFlip() {
			routes = append(routes, f.route(m))
		}
	}
	return routes, f.checkPiece(v.Viewer, from)
}

func (v *View) field() *field {
	f := &field{rules: v.Rules, fates: v.Fates}
	for piece, p := range v.Pieces {
		kind, _ := p.Kinds.Single() // what the viewer does not know makes no difference to its own moves
		f.tokens[piece], f.faceDown[piece] = TokenOf(p.Colour, kind), p.FaceDown
		if p.Stands {
			f.taken.Put(v.Rules.Board.Square(p.At), piece)
		} else if kind == Mine {
			f.minesLost[p.Colour]++
		}
	}
	return f
}

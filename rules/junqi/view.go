package junqi

// A Piece is what one player knows about one piece.
type Piece struct {
	// Kinds holds every kind that the piece can still be, given the rules of
	// set-up, the moves, the collisions and the number of each kind.
	Kinds  KindSet
	Colour Colour
	// Origin is where the piece began, and so names it throughout a game. It is
	// Off for a piece that was missing from the start.
	Origin Square
	Square Square // where it stands; Off once it has fallen
	// Shown says that the player sees its face, rather than deduces its Kinds.
	Shown bool
	// FaceDown marks a piece of flip play that nobody has seen. Its Colour
	// means nothing.
	FaceDown bool
}

// A View is all that one player may know about a game at one moment. Two games
// that differ only in what the player cannot know have equal views.
type View struct {
	Rules  Rules
	Viewer Colour
	Turn   Colour
	Quiet  int             // the moves since the last collision or flip
	Pieces [2 * Army]Piece // in order of Origin
}

// At returns the piece on a square, if there is one.
func (v *View) At(square Square) (Piece, bool) {
	if i := v.index(square); i >= 0 {
		return v.Pieces[i], true
	}
	return Piece{}, false
}

// Undecided reports whether the colours of flip play still wait for the first
// piece to be turned. Until then the first player counts as Red.
func (v *View) Undecided() bool {
	f := v.field()
	return f.faceDown.Len() == len(v.Pieces)
}

// Moves returns the viewer's legal moves, as if it were the viewer's turn.
func (v *View) Moves() []Move {
	f := v.field()
	return f.moves(v.Viewer)
}

// Check returns nil if m is among Moves, and else a *diag.Diagnostic that says why not.
func (v *View) Check(m Move) error {
	f := v.field()
	return f.check(v.Viewer, m)
}

// Route returns the squares through which one of Moves leads: its two ends, or
// every square on the way where an engineer turns a corner. It returns nil for
// a flip and for an illegal move.
func (v *View) Route(m Move) []Square {
	f := v.field()
	if m.IsFlip() || f.check(v.Viewer, m) != nil {
		return nil
	}
	return f.route(m)
}

func (v *View) index(square Square) int {
	for i := range v.Pieces {
		if v.Pieces[i].Square == square && square != Off {
			return i
		}
	}
	return -1
}

func (v *View) field() field {
	f := field{flip: v.Rules.Mode == Flip}
	for _, p := range v.Pieces {
		f.add(p)
	}
	return f
}

package four

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
)

// A Piece is what one viewer knows about one piece.
type Piece struct {
	// Kinds holds every kind that the piece can still be, given the rules of set-up, the
	// moves, the collisions and the number of each kind. Very rarely it also holds one that
	// only a search over several armies would rule out. It is empty if the army is Absent.
	Kinds  junqi.KindSet
	Army   Army
	Shown  bool       // the viewer sees its face, rather than deduces its Kinds
	Fallen bool       // in a collision
	Origin game.Point // where it began, which names it throughout a game
	At     game.Point // where it stands, or stood when its army went out; its Origin once it has Fallen
}

// A View is all that one army may know about a game at one moment. Two games that
// differ only in what the army cannot know have deeply equal views.
type View struct {
	Rules  Rules
	Viewer Army // or Nobody
	Turn   Army
	Quiet  int // the moves since the last collision
	Fates  Fates
	Pieces [allPieces]Piece // by army, and within it in a fixed order of Origin
	// Clashes holds every collision. It says more than the Kinds do where the viewer saw
	// neither piece: which of them is the stronger.
	Clashes []Clash
}

// View returns what an army, or Nobody, may know.
func (s State) View(viewer Army) View { return s.ViewAs(viewer, s.rules.Mode) }

// ViewAs returns what an army would know if the game had been played in some mode.
func (s State) ViewAs(viewer Army, mode Mode) View {
	v := View{Rules: Rules{mode, s.rules.MinesFall}, Viewer: viewer, Turn: s.turn, Quiet: s.quiet, Fates: s.fates, Clashes: slices.Clone(s.clashes)}
	var sees [Armies]bool
	for a := range Armies {
		sees[a] = v.Sees(a)
	}
	for i, kinds := range s.deduce(sees) {
		a, origin := armyOf(i), originOf(i).Point()
		p := Piece{Kinds: kinds, Army: a, Origin: origin, At: origin, Fallen: s.squares[i] == ground.Off}
		p.Shown = sees[a] || s.flagShown[a] && kinds == junqi.Only(junqi.Flag)
		if !p.Fallen && kinds != 0 {
			p.At = s.squares[i].Point()
		}
		v.Pieces[i] = p
	}
	return v
}

// Sees reports whether the viewer sees the faces of all an army's pieces.
func (v *View) Sees(a Army) bool {
	if v.Rules.Mode == Partners {
		return v.Viewer != Nobody && v.Fates.Friends(v.Viewer, a)
	}
	return v.Rules.Mode != Hidden || a == v.Viewer
}

// Stands reports whether one of the view's pieces is on the board.
func (v *View) Stands(p Piece) bool { return !p.Fallen && v.Fates[p.Army] == Playing }

// At returns the piece on a point, if there is one.
func (v *View) At(point game.Point) (Piece, bool) {
	for _, p := range &v.Pieces {
		if p.At == point && v.Stands(p) {
			return p, true
		}
	}
	return Piece{}, false
}

// Moves returns the viewer's legal moves, as if it were the viewer's turn.
func (v *View) Moves() []Move { return v.field().moves(v.Viewer) }

// Check returns nil if m is among Moves, and else a *diag.Diagnostic that says why not.
func (v *View) Check(m Move) error { return v.field().check(v.Viewer, m) }

// Route returns every point through which one of Moves leads, and nil for any other move.
func (v *View) Route(m Move) []game.Point {
	f := v.field()
	if f.check(v.Viewer, m) != nil {
		return nil
	}
	route, _ := f.route(m)
	return route
}

func (v *View) field() *field {
	f := &field{fates: v.Fates}
	for i, p := range &v.Pieces {
		if v.Stands(p) {
			f.board[ground.At(p.At)] = uint8(i + 1)
			f.kinds[i], _ = p.Kinds.Single()
		}
	}
	return f
}

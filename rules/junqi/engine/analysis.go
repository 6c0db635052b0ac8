package engine

import (
	"math/rand/v2"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/belief"
)

// byKind holds a number for each kind: how likely it is, how many there are, or what it is worth.
type byKind = [junqi.Kinds]float64

// An analysis holds what the engine makes of a view before it searches. Its pieces are numbered as the view's are.
type analysis struct {
	weights
	view    *junqi.View
	board   *junqi.Board
	random  *rand.Rand
	me      junqi.Colour
	playing []junqi.Colour                     // in the order of their turns, from me on
	friends [junqi.Colours][junqi.Colours]bool // as Fates.Friends says
	fights  [junqi.Kinds][junqi.Kinds]junqi.Ruling
	faceUp  junqi.Occupancy

	// These are for flip play.
	faceDown [junqi.MaxSquares]bool
	pool     [junqi.Colours]byKind // how many pieces nobody has seen yet
	shields  [junqi.Colours]int8   // the mines that must go before a flag can be attacked

	inDoubt bool                        // about any piece that stands face up
	beliefs [junqi.Colours]*belief.Army // nil for an army that the viewer sees, and for all unless inDoubt
	odds    [junqi.MaxPieces]byKind

	material  [junqi.Colours]byKind
	strength  [junqi.Colours]float64 // the material of a whole army
	flagValue [junqi.Colours]float64 // what a side loses with an army's flag
	worth     [junqi.Colours][junqi.Kinds][junqi.MaxSquares]float64
	lead      float64 // of the viewer's side, in material
	urgency   float64 // what the viewer would pay to keep the game from being drawn
}

// analyse weighs and values the pieces of a view, and returns the planner for its board.
func analyse(view *junqi.View, random *rand.Rand) (*analysis, planner) {
	if view.Rules.Board == junqi.Two {
		t := newTwoArmies(view, random)
		return &t.analysis, t
	}
	f := newFourArmies(view, random)
	return &f.analysis, f
}

func (a *analysis) init(view *junqi.View, random *rand.Rand, w weights) {
	a.weights, a.view, a.board, a.random, a.me = w, view, view.Rules.Board, random, view.Viewer
	for turn := range junqi.Colours {
		c := (a.me + turn) % junqi.Colours
		if view.Fates[c] == junqi.Playing {
			a.playing = append(a.playing, c)
		}
		for other := range junqi.Colours {
			a.friends[c][other] = view.Fates.Friends(c, other)
		}
	}
	for attacker := range junqi.Kinds {
		for defender := range junqi.Kinds {
			a.fights[attacker][defender] = view.Rules.Fight(attacker, defender)
		}
	}
	for piece, p := range view.Pieces {
		if p.FaceDown {
			a.faceDown[a.board.Square(p.At)] = true
		} else if p.Stands {
			a.faceUp.Put(a.board.Square(p.At), piece)
		}
	}
	if view.Rules.Mode == junqi.Flip {
		a.countFlipPieces()
	}
	a.believe()
	a.valuePieces()
}

func (a *analysis) countFlipPieces() {
	for _, c := range a.playing {
		for k := range junqi.Kinds {
			a.pool[c][k] = float64(k.Count())
		}
		a.shields[c] = int8(junqi.Mine.Count())
	}
	for _, p := range a.view.Pieces {
		kind, known := p.Kinds.Single()
		if known {
			a.pool[p.Colour][kind]--
		}
		if p.Fallen() && kind == junqi.Mine {
			a.shields[p.Colour]--
		}
	}
}

// kindOf returns the kind of a piece, if the viewer knows it.
func (a *analysis) kindOf(piece int) (junqi.Kind, bool) { return a.view.Pieces[piece].Kinds.Single() }

// ownKindOn returns the kind of one of the viewer's pieces.
func (a *analysis) ownKindOn(s junqi.Square) junqi.Kind {
	kind, _ := a.kindOf(a.faceUp.Piece(s))
	return kind
}

// ownerOn returns the army of the piece that stands face up on a square.
func (a *analysis) ownerOn(s junqi.Square) junqi.Colour {
	return a.view.Pieces[a.faceUp.Piece(s)].Colour
}

// oddsOn returns the odds of that piece.
func (a *analysis) oddsOn(s junqi.Square) *byKind { return &a.odds[a.faceUp.Piece(s)] }

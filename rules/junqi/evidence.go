package junqi

import (
	"slices"

	"sanqi/rules/diag"
)

// evidence is what every army has seen of each piece.
type evidence struct {
	// public holds the kinds that fit all but the clashes: a piece's first square, its moves, and how it fell.
	public    [MaxPieces]KindSet
	clashes   []Clash
	flagShown [Colours]bool
}

// knowsNoMoreThan is for two moments of one game, in which clashes are only ever added.
func (e *evidence) knowsNoMoreThan(earlier *evidence) bool {
	return e.public == earlier.public && len(e.clashes) == len(earlier.clashes)
}

// A Clash is a collision as every army saw it.
type Clash struct {
	Attacker, Defender           uint8 // their places in View.Pieces
	AttackerFalls, DefenderFalls bool
}

// Fits reports whether the pieces would have collided as they did if the ruling had been theirs.
func (c Clash) Fits(r Ruling) bool {
	return r.AttackerFalls == c.AttackerFalls && r.DefenderFalls == c.DefenderFalls
}

// noteStart records what the rules of set-up say of each piece, and refuses a start that breaks them.
func (s *State) noteStart() error {
	board, isOpening := s.rules.Board, s.isOpening()
	for piece, origin := range s.origins {
		switch place := board.Place(colourOf(piece), origin); {
		case s.fates[colourOf(piece)] == Absent:
			continue
		case origin == Off:
			s.public[piece] = AnyKind &^ Only(Flag)
		case isOpening:
			s.public[piece] = place.AllowedInLayout()
		default:
			s.public[piece] = place.allowed()
		}
		if !s.public[piece].Has(s.kindOf(piece)) {
			return diag.New("junqi.misplaced", board.Point(origin).String(), misplaced(s.kindOf(piece)))
		}
	}
	for piece, origin := range s.origins {
		if origin == Off && s.fates[colourOf(piece)] != Absent {
			s.noteFall(piece)
		}
	}
	return nil
}

// noteMove records that a piece has moved, and whether as only an engineer can.
func (s *State) noteMove(piece int) {
	s.public[piece] &^= immobileKinds
	if s.last.Turns {
		s.public[piece] = Only(Engineer)
	}
}

// noteCollision records the outcome, and whether a flag was taken.
func (s *State) noteCollision(attacker, defender int) {
	clash := Clash{uint8(attacker), uint8(defender), s.last.Falls[colourOf(attacker)], s.last.Falls[colourOf(defender)]}
	s.clashes = append(slices.Clip(s.clashes), clash)
	s.noteWhether(defender, Flag)
	if clash.AttackerFalls {
		s.noteFall(attacker)
	}
	if clash.DefenderFalls {
		s.noteFall(defender)
	}
}

// noteFall records whether a fallen piece was the marshal, for which its army shows the flag.
func (s *State) noteFall(piece int) {
	s.noteWhether(piece, Marshal)
	if s.kindOf(piece) == Marshal {
		c := colourOf(piece)
		s.flagShown[c] = true
		s.noteWhether(slices.Index(s.tokens[:], TokenOf(c, Flag)), Flag)
	}
}

// noteWhether records that everybody has learned whether a piece is of some kind.
func (s *State) noteWhether(piece int, kind Kind) {
	if s.kindOf(piece) == kind {
		s.public[piece] = Only(kind)
	} else {
		s.public[piece] &^= Only(kind)
	}
}

// noteSpent records that an army has no mobile piece: outside the headquarters it has only mines.
func (s *State) noteSpent(c Colour) {
	s.noteImmobile(c, func(square Square) bool { return !s.rules.Holds(square) })
}

// noteStuck records that an army has no move: each of its pieces that has room is a mine.
func (s *State) noteStuck(c Colour) {
	s.noteImmobile(c, func(square Square) bool { return s.hasRoom(c, square) })
}

func (s *State) noteImmobile(c Colour, couldMove func(Square) bool) {
	for square := range s.rules.Board.Squares() {
		if s.isOwn(c, square) && couldMove(square) {
			s.public[s.taken.Piece(square)] &= immobileKinds
		}
	}
}

package junqi

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/excerpt"
)

// A State is the whole truth about a game at one moment. It implements
// game.State. Whatever draws or plays for one army gets a View instead.
type State struct {
	field
	origins *[MaxPieces]Square
	squares [MaxPieces]Square // where each piece is, or was when its army went out; Off once it has fallen

	evidence
	proofs  *proofs // of this evidence
	conduct Conduct // nothing in flip play

	blueFirst bool // the first player has turned up a piece of Blue's, and so plays Blue
	turn      Colour
	quiet     int
	last      Event
	result    game.Result
}

// colourOf returns the army of one of a State's pieces, which are numbered army by army.
func colourOf(piece int) Colour { return Colour(piece / ArmySize) }

func (s *State) kindOf(piece int) Kind { return s.tokens[piece].Kind() }

// Rules returns the rules of the game.
func (s State) Rules() Rules { return s.rules }

// Fates says which armies are in the game.
func (s State) Fates() Fates { return s.fates }

// Seats returns the army of each seat. In flip play the first piece turned gives the first seat's.
func (s State) Seats() []Colour { return seats(s.fates, s.blueFirst) }

func seats(fates Fates, blueFirst bool) []Colour {
	if blueFirst {
		return []Colour{Blue, Red}
	}
	return fates.Seats()
}

// Side returns the side for which an army plays.
func (s State) Side(c Colour) game.Side {
	if s.blueFirst {
		return s.fates.Side(c).Other()
	}
	return s.fates.Side(c)
}

// ToMove returns the army whose turn it is.
func (s State) ToMove() Colour { return s.turn }

// Turn returns the side of that army.
func (s State) Turn() game.Side { return s.Side(s.turn) }

// CanMove reports whether an army would have a move if it were its turn.
func (s State) CanMove(c Colour) bool { return s.canMove(c) }

// Result says how the game stands.
func (s State) Result() game.Result {
	result := s.result
	result.Points = slices.Clone(result.Points)
	return result
}

// Last returns what led to s.
func (s State) Last() Event {
	last := s.last
	last.Points = slices.Clone(last.Points)
	return last
}

// At returns the piece on a point, even if it is hidden or face down, or the zero Token.
func (s State) At(p game.Point) Token {
	square := s.rules.Board.Square(p)
	if square == Off || s.taken[square] == 0 {
		return 0
	}
	return s.tokens[s.taken.Piece(square)]
}

// Position returns where every piece stands, hidden and face-down ones too.
func (s State) Position() Position {
	p := Position{Board: s.rules.Board, Turn: s.turn}
	for square := range p.Board.Squares() {
		if piece := s.taken.Piece(square); piece >= 0 {
			p.Tokens[square] = s.tokens[piece]
		}
	}
	return p
}

// String returns the text of the Position.
func (s State) String() string { return s.Position().String() }

// Moves returns every legal move and flip, and none once the game is over.
func (s State) Moves() (names []string) {
	if s.result.Over {
		return nil
	}
	for _, m := range s.moves(s.turn) {
		names = append(names, m.String())
	}
	return names
}

// Play returns the State after a move such as "a6-a7", a flip such as "a6", or an event such as Leave returns.
func (s State) Play(move string) (game.State, error) {
	if s.result.Over {
		return nil, diag.New("game.over")
	}
	next := s
	if m, isMove := ParseMove(move); isMove {
		if err := s.check(s.turn, m); err != nil {
			return nil, err
		}
		next.move(m)
	} else if !next.happen(move) {
		return nil, diag.New(s.rules.Board.messages.badMove, excerpt.Of(move, maxQuote))
	}
	if !next.knowsNoMoreThan(&s.evidence) {
		next.proofs = new(proofs)
	}
	return next, nil
}

func (s *State) move(m Move) {
	s.last = Event{Mover: s.turn, Defender: Nobody, Route: s.route(m)}
	from, to := s.rules.Board.Square(m.From), s.rules.Board.Square(m.To)
	if m.IsFlip() {
		s.flip(s.taken.Piece(from))
	} else {
		s.travel(from, to)
	}
	s.settle(s.turn.Next())
}

func (s *State) flip(piece int) {
	isFirst := !slices.Contains(s.faceDown[:s.rules.Board.pieces()], false)
	if isFirst {
		s.turn = colourOf(piece)
		s.blueFirst, s.last.Mover = s.turn == Blue, s.turn
	}
	s.faceDown[piece], s.quiet = false, 0
}

func (s *State) travel(from, to Square) {
	mover, target := s.taken.Piece(from), s.taken.Piece(to)
	s.noteMove(mover)
	if s.rules.Mode != Flip {
		s.conduct.NoteMove(s.rules.Board, &s.taken, s.fates, from, to)
	}
	s.taken[from], s.squares[mover] = 0, to
	s.quiet++
	if target >= 0 {
		s.collide(mover, target)
	}
	if s.squares[mover] != Off {
		s.taken.Put(to, mover)
	}
}

func (s *State) collide(mover, target int) {
	defender := colourOf(target)
	s.quiet, s.last.Defender = 0, defender
	s.last.Call = s.rules.call(Collision{s.turn, defender, s.kindOf(mover), s.kindOf(target)})
	s.noteCollision(mover, target)
	for _, piece := range [...]int{mover, target} {
		if !s.last.Falls[colourOf(piece)] && s.rules.Mode != Flip {
			s.conduct.NoteWin(piece)
		}
	}
	if s.last.Falls[s.turn] {
		s.squares[mover] = Off
	}
	if s.last.Falls[defender] {
		s.taken[s.squares[target]], s.squares[target] = 0, Off
		if s.kindOf(target) == Mine {
			s.minesLost[defender]++
		}
	}
}

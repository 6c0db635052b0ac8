package junqi

import (
	"math/rand/v2"

	"sanqi/rules/diag"
)

// Start begins a game. Its error is a *diag.Diagnostic.
//
// Flip play starts from what Deal returns, with every piece face down. The other modes
// start from what Board.SetUp returns, or from any later position in which each army has
// its flag. There, the pieces that are missing count as fallen.
func Start(rules Rules, start Position) (State, error) {
	s := State{origins: new([MaxPieces]Square), proofs: new(proofs), turn: start.Turn, last: noEvent}
	s.rules = rules
	for c := range Colours {
		if err := s.addArmy(&start, c); err != nil {
			return State{}, err
		}
	}
	*s.origins = s.squares
	if armies := len(s.fates.Playing()); armies != 2 && armies != int(Colours) {
		return State{}, diag.New("four.bad-start")
	}
	prepare := s.noteStart
	if rules.Mode == Flip {
		prepare = s.turnFaceDown
	}
	if err := prepare(); err != nil {
		return State{}, err
	}
	s.settle(start.Turn)
	return s, nil
}

// addArmy numbers an army's pieces: those on the board in the order of their squares, and then the missing ones.
func (s *State) addArmy(start *Position, c Colour) error {
	var kinds []Kind
	var squares []Square
	var counts [Kinds]int
	for square, token := range start.Tokens {
		if token != 0 && token.Colour() == c {
			kinds, squares = append(kinds, token.Kind()), append(squares, Square(square))
			counts[token.Kind()]++
		}
	}
	board := s.rules.Board
	if len(kinds) == 0 && (board.Teams || board.fates()[c] == Absent) {
		s.fates[c] = Absent
	}
	for kind, count := range counts {
		k := Kind(kind)
		switch {
		case count > k.Count():
			return diag.New("junqi.too-many", c.Term(), count, k.term(), k.Count())
		case count == 0 && k == Flag && s.fates[c] != Absent:
			return diag.New("junqi.no-flag", c.Term())
		}
		for range k.Count() - count {
			kinds, squares = append(kinds, k), append(squares, Off)
		}
	}
	for i, square := range squares {
		piece := int(c)*ArmySize + i
		s.tokens[piece], s.squares[piece] = TokenOf(c, kinds[i]), square
		if square != Off {
			s.taken.Put(square, piece)
		}
	}
	return nil
}

func (s *State) turnFaceDown() error {
	for square := range s.rules.Board.Squares() {
		isEmpty, isCamp := s.taken[square] == 0, s.rules.Board.Ground(square) == Camp
		if isEmpty != isCamp || s.turn != Red {
			return diag.New("junqi.bad-deal")
		}
		if !isEmpty {
			s.faceDown[s.taken.Piece(square)] = true
		}
	}
	return nil
}

// isOpening reports whether every army is whole, and in its home as a layout would be.
func (s *State) isOpening() bool {
	for piece, origin := range s.origins {
		c := colourOf(piece)
		ground := s.rules.Board.Place(c, origin).Ground()
		if s.fates[c] != Absent && (ground == NoPoint || ground == Camp) {
			return false
		}
	}
	return true
}

// ParseStart is Start for the texts that a board's Definition writes: the rules, and then for two
// armies a position, and for four their layouts.
func (b *Board) ParseStart(rules, position string) (State, error) {
	r, err := b.parseStoredRules(rules)
	if err != nil {
		return State{}, err
	}
	parse := ParsePosition
	if b != Two {
		parse = b.parseLayouts
	}
	p, err := parse(position)
	if err != nil {
		return State{}, err
	}
	return Start(r, p)
}

// formatStart returns the position of a start as ParseStart reads it.
func (s State) formatStart() string {
	if s.rules.Board != Two {
		return s.Position().formatLayouts()
	}
	return s.String()
}

// RandomStart begins a game from a Deal, or from a RandomLayout for each army.
func RandomStart(rules Rules, random *rand.Rand) State {
	return StartWith(rules, random, func(Colour) Layout { return RandomLayout(random) })
}

// StartWith is like RandomStart, but asks for each army's layout.
func StartWith(rules Rules, random *rand.Rand, layoutOf func(Colour) Layout) State {
	position := Deal(random)
	if rules.Mode != Flip {
		position = Position{Board: rules.Board}
		for _, c := range rules.Board.Colours {
			position.deploy(c, layoutOf(c))
		}
	}
	s, _ := Start(rules, position) // both are always legal
	return s
}

package junqi

import (
	"math/rand/v2"

	"sanqi/rules/diag"
	"sanqi/rules/junqi/internal/terrain"
)

// Start begins a game. Its error is a *diag.Diagnostic.
//
// Flip play starts from what Deal returns, with every piece face down. Hidden
// and open play start from what Setup returns, or from any later position in
// which both flags stand; there, the pieces that are missing count as fallen.
func Start(rules Rules, start Position) (State, error) {
	s := State{truth: View{Rules: rules, Turn: start.Turn}}
	pieces, err := start.pieces()
	if err != nil {
		return State{}, err
	}
	copy(s.truth.Pieces[:], pieces)
	f := s.truth.field()
	opening := f.empty() == terrain.Camps && f.army[Red]>>half == 0
	if rules.Mode == Flip {
		if f.empty() != terrain.Camps || start.Turn != Red {
			return State{}, diag.New("junqi.bad-deal")
		}
		for i := range s.truth.Pieces {
			s.truth.Pieces[i].FaceDown = true
		}
		return s, nil
	}
	for i, p := range pieces {
		s.evidence[i] = allowedAt(p.Colour, p.Square)
		if opening {
			s.evidence[i] = AllowedInLayout(p.Square.SeenBy(p.Colour))
		}
		if s.evidence[i]&p.Kinds == 0 {
			return State{}, diag.New("junqi.misplaced", p.Square.String(), misplaced(s.kind(i)))
		}
	}
	for i, p := range pieces {
		if p.Square == Off {
			s.noteFall(i)
		}
	}
	s.settle()
	return s, nil
}

// ParseStart is Start for the texts that Rules.String and Position.String write.
func ParseStart(rules, position string) (State, error) {
	r, err := ParseRules(rules)
	if err != nil {
		return State{}, err
	}
	p, err := ParsePosition(position)
	if err != nil {
		return State{}, err
	}
	return Start(r, p)
}

// RandomStart begins a game from a Deal, or from a RandomLayout for each side.
func RandomStart(rules Rules, random *rand.Rand) State {
	position := Deal(random)
	if rules.Mode != Flip {
		position = Setup(RandomLayout(random), RandomLayout(random))
	}
	s, _ := Start(rules, position) // both are always legal
	return s
}

// pieces returns both armies: the pieces on the board, then those that are not.
func (p Position) pieces() ([]Piece, error) {
	var pieces []Piece
	var counts [len(alphabet)]int
	for square, token := range p.Board {
		if token != 0 {
			pieces = append(pieces, token.piece(Square(square)))
			counts[token]++
		}
	}
	for token := Token(1); int(token) < len(alphabet); token++ {
		kind, side := token.Kind(), diag.Term("junqi.colour."+token.Colour().String())
		switch {
		case counts[token] > kind.Count():
			return nil, diag.New("junqi.too-many", side, counts[token], kind.term(), kind.Count())
		case counts[token] == 0 && kind == Flag:
			return nil, diag.New("junqi.no-flag", side)
		}
		for range kind.Count() - counts[token] {
			pieces = append(pieces, token.piece(Off))
		}
	}
	return pieces, nil
}

func (k Kind) term() diag.Term { return diag.Term("piece." + k.String()) }

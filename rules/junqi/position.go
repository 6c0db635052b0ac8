package junqi

import (
	"math/rand/v2"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/grid"
)

// alphabet holds the character of each Token of Red and Blue.
const alphabet = ".ABCDEFGHIMXZabcdefghimxz"

// A Token is what stands on a square. The zero Token is no piece.
type Token uint8

// TokenOf returns the token of a piece.
func TokenOf(c Colour, k Kind) Token { return 1 + Token(c)*Token(Kinds) + Token(k) }

// Colour returns the colour of a token that is a piece.
func (t Token) Colour() Colour { return Colour((t - 1) / Token(Kinds)) }

// Kind returns the kind of a token that is a piece.
func (t Token) Kind() Kind { return Kind((t - 1) % Token(Kinds)) }

// String returns the letter of a piece: A to I for the ranks, M for a mine, X for a bomb
// and Z for the flag. It is in lower case for Blue and Green.
func (t Token) String() string {
	i := TokenOf(t.Colour()%2, t.Kind())
	return alphabet[i : i+1]
}

// A Position is any arrangement of pieces on a board, with the army to move. Start
// checks whether a game can begin there.
type Position struct {
	Board  *Board
	Tokens [MaxSquares]Token
	Turn   Colour
}

// Put sets a piece on a point of the board.
func (p *Position) Put(at game.Point, c Colour, k Kind) { p.Tokens[p.Board.Square(at)] = TokenOf(c, k) }

// ParsePosition reads a position on the board for two: twelve rows of letters from the
// top, joined by "/", then a space and "red" or "blue".
func ParsePosition(text string) (Position, error) {
	rows, turn, _ := strings.Cut(text, " ")
	p := Position{Board: Two, Turn: parseColour(strings.ToLower(turn))}
	if err := parseRows(rows, alphabet, p.Tokens[:Two.Squares()]); err != nil {
		return Position{}, err
	}
	if p.Turn > Blue {
		return Position{}, diag.New("junqi.bad-turn").At(0, len(rows)+2)
	}
	return p, nil
}

// String returns a position for two as ParsePosition reads it. For four it lists each
// army's pieces and then the army to move: "red Zq8 Al9 green zh1 … red".
func (p Position) String() string {
	if p.Board == Two {
		return formatRows(p.Tokens[:Two.Squares()]) + " " + p.Turn.String()
	}
	var words []string
	for _, c := range p.Board.Colours {
		words = append(words, c.String())
		for square, token := range p.Tokens {
			if token != 0 && token.Colour() == c {
				words = append(words, token.String()+p.Board.Point(Square(square)).String())
			}
		}
	}
	return strings.Join(append(words, p.Turn.String()), " ")
}

// Moves returns the moves of the army to move, as in hidden and open play.
// It does not ask whether the game is over or the armies are complete.
func (p Position) Moves() []Move {
	f := field{rules: Rules{Board: p.Board}, fates: p.Board.fates()}
	for square, token := range p.Tokens {
		if token != 0 {
			piece := int(token) - 1 // pieces that are alike can share a number here
			f.tokens[piece] = token
			f.taken.Put(Square(square), piece)
		}
	}
	return f.moves(p.Turn)
}

// Deal returns a start for flip play: both armies, shuffled, outside the camps.
func Deal(random *rand.Rand) Position {
	var tokens []Token
	for k := range Kinds {
		for range k.Count() {
			tokens = append(tokens, TokenOf(Red, k), TokenOf(Blue, k))
		}
	}
	p := Position{Board: Two}
	order := random.Perm(len(tokens))
	for square := range Two.Squares() {
		if Two.Ground(square) != Camp {
			p.Tokens[square], order = tokens[order[0]], order[1:]
		}
	}
	return p
}

// parseRows fills some rows that are as wide as a home from their text.
func parseRows(text, alphabet string, tokens []Token) error {
	cells, err := grid.Parse(text, alphabet, HomeCols, len(tokens)/HomeCols)
	for i, cell := range cells {
		tokens[readingOrder(i, len(tokens))] = Token(cell)
	}
	return err
}

func formatRows(tokens []Token) string {
	cells := make([]Token, len(tokens))
	for i := range cells {
		cells[i] = tokens[readingOrder(i, len(tokens))]
	}
	return grid.Format(cells, alphabet, HomeCols)
}

// readingOrder returns which of so many cells comes i-th from the top left.
func readingOrder(i, cells int) int { return cells - HomeCols - i/HomeCols*HomeCols + i%HomeCols }

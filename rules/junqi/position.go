package junqi

import (
	"math/rand/v2"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/internal/grid"
)

// alphabet holds the character of each Token.
const alphabet = ".ABCDEFGHIMXZabcdefghimxz"

// A Token is what stands on a square. The zero Token is no piece.
type Token uint8

// TokenOf returns the token of a piece.
func TokenOf(c Colour, k Kind) Token { return 1 + Token(c)*Token(Kinds) + Token(k) }

// Colour returns the colour of a token that is a piece.
func (t Token) Colour() Colour { return Colour((t - 1) / Token(Kinds)) }

// Kind returns the kind of a token that is a piece.
func (t Token) Kind() Kind { return Kind((t - 1) % Token(Kinds)) }

// String returns the character of t in a position.
func (t Token) String() string { return alphabet[t : t+1] }

// A Position is any arrangement of pieces, with the colour to move. Start
// checks whether a game can begin there.
type Position struct {
	Board [Squares]Token
	Turn  Colour
}

// ParsePosition reads twelve rows from the top, joined by "/", then a space and
// "red" or "blue". Red's pieces are A to I for the ranks, M for a mine, X for a
// bomb and Z for the flag; Blue's are in lower case.
func ParsePosition(text string) (Position, error) {
	var p Position
	rows, turn, _ := strings.Cut(text, " ")
	if err := parseRows(rows, alphabet, p.Board[:]); err != nil {
		return Position{}, err
	}
	var ok bool
	p.Turn, ok = parseColour(strings.ToLower(turn))
	if !ok {
		return Position{}, diag.New("junqi.bad-turn").At(0, len(rows)+2)
	}
	return p, nil
}

// String returns p as ParsePosition reads it.
func (p Position) String() string { return formatRows(p.Board[:]) + " " + p.Turn.String() }

// Moves returns the moves of the colour to move, as in hidden and open play.
// It does not ask whether the game is over or the armies are complete.
func (p Position) Moves() []Move {
	var f field
	for square, token := range p.Board {
		if token != 0 {
			f.add(token.piece(Square(square)))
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
	var p Position
	order := random.Perm(len(tokens))
	for square := range Squares {
		if !square.IsCamp() {
			p.Board[square], order = tokens[order[0]], order[1:]
		}
	}
	return p
}

func (t Token) piece(at Square) Piece {
	return Piece{Colour: t.Colour(), Kinds: Only(t.Kind()), Origin: at, Square: at, Shown: true}
}

// parseRows fills the lowest rows of a board from their text.
func parseRows(text, alphabet string, board []Token) error {
	cells, err := grid.Parse(text, alphabet, Cols, len(board)/Cols)
	for i, cell := range cells {
		board[readingOrder(i, len(board))] = Token(cell)
	}
	return err
}

func formatRows(board []Token) string {
	cells := make([]Token, len(board))
	for i := range cells {
		cells[i] = board[readingOrder(i, len(board))]
	}
	return grid.Format(cells, alphabet, Cols)
}

// readingOrder returns the square that comes i-th, of so many, from the top left.
func readingOrder(i, squares int) int { return squares - Cols - i/Cols*Cols + i%Cols }

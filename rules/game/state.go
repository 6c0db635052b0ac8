// Package game holds what all games share: points, the State interface that each
// of them implements, their seats and Definition, and the tree of moves.
package game

// A Side is one of the two players.
type Side uint8

// First is X, Black or Red, who opens a game from its usual start. Second is
// O, White or Blue.
const (
	First Side = iota
	Second
)

// Other returns the opponent of s.
func (s Side) Other() Side { return 1 - s }

// A Result says whether and how a game has ended. The zero Result is a game
// that goes on.
type Result struct {
	Over   bool
	Drawn  bool
	Winner Side    // set when the game is over and not drawn
	Reason string  // the code of a message, such as "result.five"
	Points []Point // where the board shows it, such as the winning line
}

// A State is a legal position with its rules and the side to move. It never
// changes: Play returns a new one.
//
// A move is a short string of lower-case letters, digits and hyphens.
type State interface {
	// Turn returns the side to move.
	Turn() Side
	// Moves returns every legal move, and none once the game is over.
	Moves() []string
	// Play returns the state after the move, or a *diag.Diagnostic that says
	// why the move is illegal.
	Play(move string) (State, error)
	// Result says how the game stands.
	Result() Result
	// String returns the position as its game writes it.
	String() string
}

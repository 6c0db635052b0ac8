package game

// A declaration is a move that ends a game away from the board: a resignation, a
// loss on time or an agreed draw. A Tree understands these in every game, whoever
// is to move; a State never sees them.
const (
	firstResigns    = "resign-1"
	secondResigns   = "resign-2"
	firstOutOfTime  = "timeout-1"
	secondOutOfTime = "timeout-2"

	// AgreedDraw is the move by which the players agree to a draw, for Tree.Play.
	AgreedDraw = "draw-agreed"
)

// Resign returns the move by which s gives up, for Tree.Play.
func Resign(s Side) string {
	if s == First {
		return firstResigns
	}
	return secondResigns
}

// OutOfTime returns the move by which s loses on time, for Tree.Play.
func OutOfTime(s Side) string {
	if s == First {
		return firstOutOfTime
	}
	return secondOutOfTime
}

// IsDeclaration reports whether a move is a resignation, a loss on time or an agreed draw.
func IsDeclaration(move string) bool { return DeclaredResult(move).Over }

// DeclaredResult returns how a declaration ends the game, and the zero Result for any other move.
func DeclaredResult(move string) Result {
	switch move {
	case firstResigns:
		return Result{Over: true, Winner: Second, Reason: "result.resigned"}
	case secondResigns:
		return Result{Over: true, Winner: First, Reason: "result.resigned"}
	case firstOutOfTime:
		return Result{Over: true, Winner: Second, Reason: "result.time"}
	case secondOutOfTime:
		return Result{Over: true, Winner: First, Reason: "result.time"}
	case AgreedDraw:
		return Result{Over: true, Drawn: true, Reason: "result.agreed"}
	}
	return Result{}
}

// Declared reports whether the move is a resignation, a loss on time or an agreed draw.
func (n *Node) Declared() bool { return IsDeclaration(n.move) }

// Resigned reports whether the move is a resignation.
func (n *Node) Resigned() bool { return n.move == firstResigns || n.move == secondResigns }

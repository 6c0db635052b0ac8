package job

// The tasks that judge a move in a puzzle. About makes their requests, with that
// one move, and each answers with Findings that hold its value.
const (
	// Attack is Try for a move that is meant to win. If it does, the line is the
	// defence that holds out longest.
	Attack Task = "attack"
	// Refute finds the other side's win after a move that is known to lose.
	Refute Task = "refute"
)

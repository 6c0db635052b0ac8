package game

// A Lenient State plays some moves that nobody may make, because stored games and
// records hold them. Its Moves leave them out.
type Lenient interface {
	State
	// CheckNew says why a move that Play would take may not be made, or returns nil.
	CheckNew(move string) error
}

// CheckNew says why a player may not make a move in s, or returns nil.
func CheckNew(s State, move string) error {
	if _, err := s.Play(move); err != nil {
		return err
	}
	if lenient, ok := s.(Lenient); ok {
		return lenient.CheckNew(move)
	}
	return nil
}

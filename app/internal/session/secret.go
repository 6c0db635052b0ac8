package session

import "sanqi/rules/junqi"

// Secret reports whether the game holds something that a player must not see:
// it is hidden or flip Junqi, and the branch on the board has not ended. Such a
// game goes into no link.
func (s *Session) Secret() bool {
	state, ok := s.Tree.Root().State().(junqi.State)
	return ok && state.Rules().Mode != junqi.Open && !s.End().Result().Over
}

// Exposed reports whether a Secret game goes on after another of its branches
// has ended, which showed every piece.
func (s *Session) Exposed() bool {
	if !s.Secret() {
		return false
	}
	for n := range s.Tree.Root().All() {
		if len(n.Children()) == 0 && n.Result().Over {
			return true
		}
	}
	return false
}

package session

import "sanqi/rules/junqi"

// Secret reports whether the game holds something that a player must not see:
// it is hidden or flip Junqi, and the branch on the board has not ended. Such a
// game goes into no link.
func (s *Session) Secret() bool {
	state, ok := s.Tree.Root().State().(junqi.State)
	return ok && state.Rules().Mode != junqi.Open && !s.End().Result().Over
}

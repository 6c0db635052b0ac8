package match

import (
	"sanqi/app/internal/nav"
	"sanqi/app/internal/store"
)

// Route returns the address at which the screen at path shows this match: by
// its ID once it is stored, and until then as a link.
func (m *Match) Route(path string) nav.Route {
	if m.ID() == "" || store.SaveError() != nil {
		return m.Link(path)
	}
	return nav.To(path).With("id", m.ID())
}

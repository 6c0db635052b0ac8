package match

import (
	"sanqi/app/internal/nav"
	"sanqi/rules/game"
)

// Route returns the address at which the screen at path shows this match: by
// its ID once it is stored, and until then as a link. While storage refuses the
// game the address holds it too, so that a reload keeps it, unless it has secrets.
func (m *Match) Route(path string) nav.Route {
	if m.ID() == "" {
		return m.Link(path)
	}
	route := nav.To(path).With("id", m.ID())
	if !m.HasSecrets() {
		route = route.With("unsaved", documents.Unsaved(m.doc))
	}
	return route
}

// openRoute opens the stored game that a Route names.
func openRoute(rules game.Definition, route nav.Route) (*Match, error) {
	documents.Restore(route.Get("id"), route.Get("unsaved"))
	return Open(rules, route.Get("id"))
}

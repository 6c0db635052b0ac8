package screen

import (
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/remote"
)

// An OpenTable is a table between devices at which the user has a place, and whose game is not over.
type OpenTable struct {
	Game    *page.Game
	Route   nav.Route
	Updated time.Time

	from string // who invited the user, if that is known
}

// OpenTables returns those, newest first. It waits for storage.
func OpenTables(games []*page.Game, now time.Time) (tables []OpenTable) {
	for _, place := range remote.List(now) {
		switch g := page.Named(games, place.Game); {
		case g == nil:
		case place.Holds:
			tables = append(tables, OpenTable{g, g.HeldTable(place.ID), place.Updated, ""})
		default:
			tables = append(tables, OpenTable{g, place.Invitation.Route(g.Path(page.Table)), place.Updated, place.Invitation.From})
		}
	}
	return tables
}

// Title names the game, and with whom it is played.
func (t OpenTable) Title(l i18n.Lang) string {
	if t.from == "" {
		return l.T("friends.with-friends", t.Game.Title(l))
	}
	return l.T("friends.with", t.Game.Title(l), t.from)
}

package screen

import (
	"cmp"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/saved"
	"sanqi/rules/game"
)

// People names the players of a game in which people have all of so many seats.
func People(l i18n.Lang, seats int) string {
	if seats == 2 {
		return l.T("sheet.two-people")
	}
	return l.T("sheet.people", seats)
}

// Team joins those of the names, one for each seat, that belong to a side.
func Team(l i18n.Lang, at game.Position, names []string, side game.Side) (team string) {
	for seat, plays := range at.Seating().Sides {
		if plays == side && names[seat] != "" && team != "" {
			team = l.T("games.partners", team, names[seat])
		} else if plays == side {
			team += names[seat]
		}
	}
	return team
}

// Opponents is Versus for the players of a game, by the sides that they ended with. Partners stand together.
func Opponents(l i18n.Lang, g *saved.Game) string {
	if g.Players().HasComputer() { // any names are those of a record from which it was played on
		return ""
	}
	names := g.Players().Names()
	return Versus(l, []string{Team(l, g.End(), names, game.First), Team(l, g.End(), names, game.Second)})
}

// Versus lists the names of a game's players, or returns "" if none has one.
func Versus(l i18n.Lang, names []string) string {
	if strings.Join(names, "") == "" {
		return ""
	}
	list := cmp.Or(names[0], "?")
	for _, name := range names[1:] {
		list = l.T("games.versus", list, cmp.Or(name, "?"))
	}
	return list
}

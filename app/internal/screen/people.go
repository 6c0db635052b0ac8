package screen

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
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

// WhoPlayed names the players of a saved game, with the user's side first if they have one.
// It returns "" for a study that names nobody.
func WhoPlayed(l i18n.Lang, g *page.Game, of *saved.Game) string {
	end, players := of.End(), of.Players()
	own, hasSide := of.OwnSide()
	switch named := Opponents(l, of); {
	case hasSide:
		return l.T("games.versus", l.T("table.you"), opponent(l, g, of, own.Other()))
	case named != "" || of.IsStudy():
		return named
	case len(players.People()) == 0:
		return l.T("games.computer", g.LevelName(l, players.Level(end.Seating().Sides)))
	}
	return People(l, len(players.People()))
}

// opponent names the side that the user played against.
func opponent(l i18n.Lang, g *page.Game, of *saved.Game, side game.Side) string {
	end, players := of.End(), of.Players()
	sides := end.Seating().Sides
	if slices.ContainsFunc(players.People(), func(seat game.Seat) bool { return sides[seat] == side }) {
		return cmp.Or(Team(l, end, players.Names(), side), l.T("games.friend"))
	}
	return l.T("games.computer", g.LevelName(l, players.Level(sides)))
}

package play

import (
	"slices"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/rules/game"
)

// A Mood is what the end of a game means to the people at the device.
type Mood string

// The moods, as the result card's hook names them.
const (
	Won     Mood = "won"
	Lost    Mood = "lost"
	Drawn   Mood = "drawn"
	Decided Mood = "decided" // the winner and the loser are both at the device
)

// An Ending tells who won a game and why, from the user's side if they have one.
type Ending struct {
	Mood          Mood
	Title, Detail string
	Swatch        string // the winner's, where the Title names a side
}

// ownReasons holds, for each Reason that lies with the loser, what the user is told who lost by it.
var ownReasons = map[string]string{
	"result.resigned": "ending.you-resigned",
	"result.time":     "ending.your-time",
	"result.no-move":  "ending.your-no-move",
}

// EndingOf describes the position on a client's board, which must be over, to a user who played some seats.
func EndingOf(l i18n.Lang, g *page.Game, c *client.Client, own []game.Seat) Ending {
	now := c.Current()
	result := now.Result()
	side, hasSide := usersSide(c, own)
	if result.Drawn || !hasSide {
		return onlookersEnding(l, g, c)
	}
	e, withName := Ending{Mood: Won, Title: l.T("ending.won"), Detail: g.Why(l, now.View(), result)}, "ending.beat"
	if side != result.Winner {
		e.Mood, e.Title, withName = Lost, l.T("ending.lost"), "ending.winner"
		if key, ok := ownReasons[result.Reason]; ok {
			e.Detail = l.T(key)
		}
	}
	if name := opponent(l, g, c, side); name != "" {
		e.Detail = l.T(withName, name, e.Detail)
	}
	return e
}

// onlookersEnding describes it from no side.
func onlookersEnding(l i18n.Lang, g *page.Game, c *client.Client) Ending {
	now := c.Current()
	result, view := now.Result(), now.View()
	e := Ending{Mood: Drawn, Title: g.Outcome(l, view, result), Detail: g.Why(l, view, result)}
	if result.Drawn {
		return e
	}
	e.Mood, e.Swatch = Decided, g.Side(l, view, result.Winner).Swatch
	if name := screen.Team(l, now, g.Names(l, c.Players(), now), result.Winner); name != "" {
		e.Detail = l.T("ending.winner", name, e.Detail)
	}
	return e
}

// usersSide returns the side on which the people in some seats all played against computers, or against people elsewhere.
func usersSide(c *client.Client, here []game.Seat) (side game.Side, ok bool) {
	sides := c.Current().Seating().Sides
	if len(here) == 0 || len(here) == len(sides) {
		return 0, false
	}
	side = sides[here[0]]
	return side, !slices.ContainsFunc(here, func(seat game.Seat) bool { return sides[seat] != side })
}

// opponent names those who played against a side: by their level, if all are computers. It is "" for people without a name.
func opponent(l i18n.Lang, g *page.Game, c *client.Client, side game.Side) string {
	now, players := c.Current(), c.Players()
	opposes := func(seat game.Seat) bool { return now.Seating().Sides[seat] != side }
	if !slices.ContainsFunc(players.People(), opposes) {
		return g.LevelName(l, players.Level(now.Seating().Sides))
	}
	return screen.Team(l, now, players.Names(), side.Other())
}

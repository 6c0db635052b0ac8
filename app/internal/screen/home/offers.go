package home

import (
	"slices"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

// An offer is a way straight into something: a game to continue, or a puzzle.
type offer struct {
	game                *page.Game
	action, href        string
	title, detail, mark string
	picture             string
	icon                ui.Icon
}

// recentGames is among how many of the newest games one is looked for to continue.
const recentGames = 5

// continueOffer returns nil if there is no game to continue. It waits for storage.
func continueOffer(l i18n.Lang, games []*page.Game) *offer {
	last := saved.LastUnfinished(recentGames)
	if last == nil {
		return nil
	}
	g, players := page.Named(games, last.Rules().Name), last.Players()
	opponent := screen.Opponents(l, last)
	switch {
	case last.Name() != "":
		opponent = last.Name()
	case opponent != "":
	case players.HasComputer():
		opponent = g.LevelName(l, players.Level())
	default:
		opponent = screen.People(l, len(players))
	}
	picture, end := g.Art(), last.End()
	if g.Thumbnail != nil && end.Number() > 0 {
		picture = g.Thumbnail(end)
	}
	return &offer{
		game: g, action: "continue", href: last.Route(g.Path(page.Play)).String(), picture: picture, icon: ui.IconPlay,
		title: l.T("home.continue"), mark: l.T("home.move", end.Number()+1), detail: g.Title(l) + " · " + opponent,
	}
}

// dailyOffer returns the puzzle of the first game that has one, or nil.
func dailyOffer(l i18n.Lang, games []*page.Game, now time.Time) *offer {
	i := slices.IndexFunc(games, func(g *page.Game) bool { return g.Daily != nil })
	if i < 0 {
		return nil
	}
	daily := games[i].Daily(l, now)
	o := &offer{game: games[i], action: "daily", href: daily.Route.String(), picture: daily.Picture, icon: ui.IconRight, title: l.T("home.daily"), detail: daily.Task}
	if daily.Solved {
		o.icon, o.detail = ui.IconCheck, l.T("home.solved")
	}
	if daily.Run > 0 {
		o.mark = l.T("home.run", daily.Run)
	}
	return o
}

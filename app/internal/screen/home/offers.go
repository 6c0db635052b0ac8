package home

import (
	"cmp"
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

// continueOffer leads to the latest game that is not over, here or between devices. It returns nil
// if there is none, and waits for storage.
func continueOffer(l i18n.Lang, games []*page.Game, now time.Time) *offer {
	last, tables := saved.LastUnfinished(recentGames), screen.OpenTables(games, now)
	switch {
	case len(tables) > 0 && (last == nil || tables[0].Updated.After(last.Updated())):
		t := tables[0]
		return &offer{
			game: t.Game, action: "continue", href: t.Route.String(), picture: t.Game.Art(), icon: ui.IconPlay,
			title: l.T("home.continue"), detail: t.Title(l),
		}
	case last != nil:
		return gameOffer(l, games, last)
	}
	return nil
}

func gameOffer(l i18n.Lang, games []*page.Game, last *saved.Game) *offer {
	g, end := page.Named(games, last.Rules().Name), last.End()
	return &offer{
		game: g, action: "continue", href: last.Route(g.Path(page.Play)).String(), picture: screen.Thumbnail(g, end), icon: ui.IconPlay,
		title: l.T("home.continue"), mark: l.T("home.move", end.Number()+1),
		detail: g.Title(l) + " · " + cmp.Or(last.Name(), screen.WhoPlayed(l, g, last)),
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

// duePractice returns that of the first game in which some of the user's mistakes are due, if there is one.
func duePractice(games []*page.Game, now time.Time) page.Practice {
	for _, g := range games {
		if g.Practice == nil {
			continue
		}
		if practice := g.Practice(now); practice.Due > 0 {
			return practice
		}
	}
	return page.Practice{}
}

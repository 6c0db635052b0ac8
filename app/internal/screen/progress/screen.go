// Package progress is the screen of the user's ranks: at each game, and at puzzles.
package progress

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/rating"
)

// Screen shows the user's progress.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Games []*page.Game

	tally     *saved.Tally
	games     []saved.Counted
	counted   bool // a tally has been finished
	puzzles   []puzzles
	today     time.Time
	listeners platform.Listeners
}

// puzzles is how the user stands with those of a game.
type puzzles struct {
	game     *page.Game
	standing rating.Standing
	daily    page.Daily
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() {
	s.refresh()
}

// OnMount finishes the count, and keeps it in step with other tabs.
func (s *Screen) OnMount(ctx app.Context) {
	screen.FinishTally(ctx, s.tally, s.count)
	s.listeners.Keep(ui.WatchStore(ctx, func() {
		if s.tally.Unread() == 0 {
			s.refresh()
			screen.FinishTally(ctx, s.tally, s.count)
		}
	}))
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.listeners.Stop() }

func (s *Screen) refresh() {
	s.today, s.puzzles = time.Now(), nil
	for _, g := range s.Games {
		if g.Daily != nil && g.Practice != nil {
			s.puzzles = append(s.puzzles, puzzles{g, g.Practice(s.today).Rating(), g.Daily(s.L, s.today)})
		}
	}
	s.tally = saved.NewTally()
	s.count()
}

// count takes only a finished tally, since a part of the games would give a wrong rating.
func (s *Screen) count() {
	if s.tally.Unread() == 0 {
		s.games, s.counted = s.tally.Counted(), true
	}
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	var cards []app.UI
	for _, g := range s.Games {
		cards = append(cards, ui.When(s.counted, func() app.UI { return s.gameCard(g) }))
	}
	for _, p := range s.puzzles {
		cards = append(cards, s.puzzleCard(p))
	}
	unread := s.tally.Unread()
	return app.Div().Class("page progress stack").Aria("busy", unread > 0).Body(
		ui.When(unread > 0, func() app.UI { return app.P().Class("muted").Text(s.L.T("progress.counting", unread)) }),
		ui.When(unread == 0 && len(s.games) == 0, func() app.UI { return app.P().Class("muted").Text(s.L.T("progress.none")) }),
		app.Div().Class("progress-cards").Body(cards...),
		s.explanation(),
		ui.Row(ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), "games")),
	)
}

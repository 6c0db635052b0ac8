// Package progress is the screen of the user's results against each level of
// the computer, and of the run of daily puzzles.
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
)

// Screen shows the user's progress.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Games []*page.Game

	tally     *saved.Tally
	scores    []saved.Score
	dailies   []page.Daily
	today     time.Time
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() {
	s.refresh()
}

// OnMount finishes the count, and keeps it in step with other tabs.
func (s *Screen) OnMount(ctx app.Context) {
	s.finishCounting(ctx)
	s.listeners.Keep(ui.WatchStore(ctx, func() {
		if s.tally.Unread() == 0 {
			s.refresh()
			s.finishCounting(ctx)
		}
	}))
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.listeners.Stop() }

func (s *Screen) refresh() {
	s.today, s.dailies = time.Now(), nil
	for _, g := range s.Games {
		if g.Daily != nil {
			s.dailies = append(s.dailies, g.Daily(s.L, s.today))
		}
	}
	s.tally = saved.NewTally()
	s.step()
}

func (s *Screen) step() {
	s.tally.Step()
	s.scores = s.tally.Scores()
}

// finishCounting lets the page draw and take input between the steps.
func (s *Screen) finishCounting(ctx app.Context) {
	if s.tally.Unread() > 0 {
		ui.After(ctx, time.Millisecond, func(ctx app.Context) {
			s.step()
			s.finishCounting(ctx)
		})
	}
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	var runs, cards []app.UI
	for _, daily := range s.dailies {
		runs = append(runs, s.dailyRun(daily))
	}
	for _, g := range s.Games {
		cards = append(cards, s.card(g, resultsByLevel(g.Rules.Name, len(g.Computer.Levels), s.scores)))
	}
	unread := s.tally.Unread()
	return app.Div().Class("page progress stack").Aria("busy", unread > 0).Body(
		ui.Slot(runs...),
		ui.When(unread > 0, func() app.UI { return app.P().Class("muted").Text(s.L.T("progress.counting", unread)) }),
		app.Div().Class("ladders").Body(cards...),
		app.P().Class("muted").Text(s.L.T("progress.what-counts")),
		ui.Row(ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), "games")),
	)
}

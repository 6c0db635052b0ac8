package progress

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/ui"
	"sanqi/rules/rating"
)

// gameCard draws the user's rank at one game, and the results behind it.
func (s *Screen) gameCard(g *page.Game) app.UI {
	standing := g.Standing(s.games, s.today)
	play := ui.Link(newgame.Route(g, "").String(), "", s.L.T("tab.play"), "play-"+g.Rules.Name)
	play.Aria("label", g.Title(s.L)+" · "+s.L.T("tab.play"))
	return app.Section().Class("progress-card").DataSet("progress", g.Rules.Name).Body(
		s.head(screen.Art(g, g.Art()), g.Title(s.L), standing, play),
		ui.When(standing.Rated(), func() app.UI { return s.course(standing, rating.RankOf(slices.Max(g.Computer.Ratings))) }),
		s.table(g, resultsByLevel(g.Rules.Name, len(g.Computer.Levels), s.games)),
	)
}

// puzzleCard draws the user's rank at a game's puzzles, and the run of daily ones.
func (s *Screen) puzzleCard(p puzzles) app.UI {
	picture := app.Span().Class("puzzle-mark").Body(ui.IconHint.UI())
	return app.Section().Class("progress-card").DataSet("puzzle-progress", p.game.Rules.Name).Body(
		s.head(picture, s.L.T("progress.puzzles", p.game.Title(s.L)), p.standing, ui.Slot()),
		ui.When(p.standing.Rated(), func() app.UI { return s.course(p.standing, rating.TopRank) }),
		s.dailyRun(p.daily),
	)
}

func (s *Screen) head(picture app.UI, title string, standing rating.Standing, link app.UI) app.UI {
	return app.Div().Class("progress-head").Body(
		app.Div().Class("progress-art").Body(picture),
		app.Div().Body(app.H2().Text(title), screen.Rank(s.L, standing)),
		link,
	)
}

// course draws how a rating has gone, and what is left to reach.
func (s *Screen) course(standing rating.Standing, highest rating.Rank) app.UI {
	return app.Div().Class("rating-course").Body(app.Raw(graph(standing)), app.P().Class("muted").Text(goal(s.L, standing, highest)))
}

// goal says how far the next rank is, up to the highest that an opponent has. That differs from game to game.
func goal(l i18n.Lang, standing rating.Standing, highest rating.Rank) string {
	next := standing.Rank() + 1
	switch {
	case next > highest:
		return l.T("progress.at-the-top", screen.RankName(l, highest))
	case next == highest:
		return l.T("progress.last-rank", next.From()-standing.Points(), screen.RankName(l, next))
	}
	return l.T("progress.next-rank", next.From()-standing.Points(), screen.RankName(l, next))
}

// graph returns the markup of a line through the latest ratings.
func graph(standing rating.Standing) string {
	const longest, leastSpan = 30, 100
	steps := min(len(standing.History), longest)
	var points strings.Builder
	low, high := standing.Points(), standing.Points()
	for x := range steps + 1 {
		y := standing.Before(steps - x)
		low, high = min(low, y), max(high, y)
		fmt.Fprintf(&points, "%d,%d ", x, -y)
	}
	span := max(high-low, leastSpan)
	top := (low + high + span) / 2
	return fmt.Sprintf(`<svg viewBox="0 %d %d %d" preserveAspectRatio="none" aria-hidden="true"><polyline points="%s"/></svg>`, -top, steps, span, &points)
}

// explanation folds away what counts, and where the ranks begin.
func (s *Screen) explanation() app.UI {
	ranks := []app.UI{app.Li().Body(app.Strong().Text(screen.RankName(s.L, 0)))}
	for r := rating.Rank(1); r <= rating.TopRank; r++ {
		ranks = append(ranks, app.Li().Body(app.Strong().Text(screen.RankName(s.L, r)), app.Text(fmt.Sprint(" ", r.From(), "+"))))
	}
	return ui.Fold("ranks", s.L.T("progress.how"),
		app.Ol().Class("rank-list").Body(ranks...),
		app.P().Text(s.L.T("progress.method", rating.Start, rating.TrendLength)),
		app.P().Text(s.L.T("progress.what-counts")),
	)
}

package puzzles

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/rules/gomoku/puzzle"
)

// This file draws what is particular to the puzzles that come back.

// listed is the most rows that the list of them shows.
const listed = 30

// name returns a puzzle's number, or what was missed in the game that it is from.
func (s *Screen) name(p *puzzle.Puzzle) string {
	switch {
	case !isOwn(p.ID):
		return s.L.T("puzzle.number", slices.Index(puzzle.Collection(), p)+1)
	case p.Kind == puzzle.Defence:
		return s.L.T("puzzle.own-defence")
	}
	return s.L.T("puzzle.own-win")
}

// origin says which game a mistake is from.
func (s *Screen) origin(m mistake) string {
	words := s.L.T("puzzle.from", m.Number)
	switch opponent := m.Opponent; {
	case opponent.IsComputer():
		words = s.L.T("puzzle.from-computer", m.Number, opponent.Level, s.Game.LevelName(s.L, opponent.Level))
	case opponent.Name != "":
		words = s.L.T("puzzle.from-person", m.Number, opponent.Name)
	}
	if m.Date != "" {
		words = m.Date + " · " + words
	}
	return words
}

// when says when a puzzle that returns is due.
func (s *Screen) when(id string, now time.Time) string {
	switch left := s.progress[id].dueAt().Sub(now); {
	case s.progress.due(id, now):
		return s.L.T("puzzle.due-now")
	case left <= waits[0]:
		return s.L.T("puzzle.due-soon")
	case left < oneDay/2:
		return s.L.T("puzzle.due-hours", int(left/time.Hour)+1)
	default:
		return s.L.T("puzzle.due-days", int((left+oneDay/2)/oneDay))
	}
}

// missedCard says where the puzzle is from and when it comes back, and lets the user remove it.
func (s *Screen) missedCard(now time.Time) app.UI {
	id := s.puzzle.ID
	r, own := s.progress[id], isOwn(id)
	drop := &ui.Button{Label: s.L.T("puzzle.drop"), Icon: ui.IconTrash, Action: "drop", OnClick: func(app.Context) { s.progress = storeDropped(id, true) }}
	state := s.L.T("puzzle.learnt")
	switch {
	case r.returns():
		state = s.L.T("puzzle.owed", r.Owed, s.when(id, now))
	case r.Owed > 0:
		state = s.L.T("puzzle.dropped")
		drop = &ui.Button{Label: s.L.T("puzzle.put-back"), Icon: ui.IconUndo, Action: "put-back", OnClick: func(app.Context) { s.progress = storeDropped(id, false) }}
	}
	game := nav.To(s.Game.Path(page.Review)).With("id", r.Mistake.Game).With("ply", strconv.Itoa(r.Mistake.Number))
	return ui.When(own || r.Owed > 0 || s.wasOwed, func() app.UI {
		return app.Div().Class("missed-card").DataSet("owed", r.Owed).Body(
			ui.When(own, func() app.UI { return app.P().DataSet("origin", true).Text(s.origin(r.Mistake)) }),
			app.P().Class("muted").Role("status").Text(state),
			app.Div().Class("tools").Body(
				ui.When(s.hasGame, func() app.UI { return ui.Link(game.String(), ui.IconReview, s.L.T("puzzle.game"), "game") }),
				ui.When(r.Owed > 0, func() app.UI { return drop }),
			),
		)
	})
}

// missedList leads to the puzzles that come back, whether or not they are due.
func (s *Screen) missedList(now time.Time) app.UI {
	all := s.progress.returning(func(string) bool { return true })
	var rows []app.UI
	for _, p := range all[:min(len(all), listed)] {
		about := s.L.T("puzzle.difficulty-of", p.Difficulty, puzzle.Hardest)
		if isOwn(p.ID) {
			about = s.origin(s.progress[p.ID].Mistake)
		}
		rows = append(rows, app.Li().Body(app.A().Attr("href", routeOf(p.ID).String()).DataSet("missed", p.ID).Body(
			app.Span().Text(s.name(p)),
			app.Span().Text(s.when(p.ID, now)),
			app.Span().Class("muted").Text(about),
		)))
	}
	return ui.When(len(all) > 0, func() app.UI {
		return ui.Fold("missed", s.L.T("puzzle.returning", len(all)),
			app.Ul().Class("missed-list").Body(rows...),
			ui.When(len(all) > listed, func() app.UI { return app.P().Class("muted").Text(s.L.T("puzzle.more", len(all)-listed)) }),
		)
	})
}

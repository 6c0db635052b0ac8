package screen

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// MovesPlayed counts the moves up to a position, without a resignation or the like.
func MovesPlayed(at game.Position) int {
	if at.Declared() {
		at = at.Before()
	}
	return at.Number()
}

// RecordFacts holds the place of what a record says of its game: who played, where and when, and how it ended.
func RecordFacts(v page.Visit, g *saved.Game) app.UI {
	var rows []app.UI
	add := func(hook, name, fact string) {
		if fact != "" {
			rows = append(rows, app.Dt().Text(name), app.Dd().DataSet("fact", hook).Text(fact))
		}
	}
	end, names := g.End(), g.Players().Names()
	for _, side := range []game.Side{game.First, game.Second} {
		add("player", v.Game.Side(v.L, end.View(), side).Name, Team(v.L, end, names, side))
	}
	event, date := g.Occasion()
	add("event", v.L.T("record.event"), event)
	if !g.IsStudy() || rows == nil && !g.StatedResult().Over { // a date alone is that of any new game
		return ui.Slot()
	}
	add("date", v.L.T("record.date"), date)
	if result := g.Result(); result.Over && !g.HasBook() {
		add("result", v.L.T("record.result"), v.Game.Outcome(v.L, end.View(), result))
	}
	return ui.Slot(app.Dl().Class("facts").Body(rows...))
}

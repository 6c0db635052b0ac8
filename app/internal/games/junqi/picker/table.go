package picker

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// table shows the outcome of all 144 collisions, with the chosen one marked.
type table struct {
	app.Compo
	L      i18n.Lang
	Chosen pair
}

// outcomes gives each outcome a symbol that fits a phone's column, and words.
var outcomes = [...]struct{ symbol, class, key string }{
	junqi.CannotMove:   {"–", "cannot-move", "picker.cannot-move"},
	junqi.FlagTaken:    {"★", "flag-taken", "picker.flag-taken"},
	junqi.AttackerWins: {"1", "attacker-wins", "picker.attacker-wins"},
	junqi.DefenderWins: {"-1", "defender-wins", "picker.defender-wins"},
	junqi.BothFall:     {"0", "both-fall", "picker.both-fall"},
}

func (t *table) Render() app.UI {
	head := []app.UI{app.Td()}
	var rows []app.UI
	for kind := range junqi.Kinds {
		head = append(head, t.heading(kind, "col"))
		rows = append(rows, t.row(kind))
	}
	var legend []app.UI
	for outcome, o := range outcomes {
		answer := junqi.Outcome(outcome).String()
		legend = append(legend, app.Li().Body(
			app.Span().Class("outcome", o.class).Text(o.symbol),
			app.Span().Text(t.L.T(o.key)),
			ui.When(answer != o.symbol, func() app.UI { return app.Code().Text(answer) }),
		))
	}
	return app.Div().Class("outcomes stack").Body(
		app.Table().Body(
			app.Caption().Text(t.L.T("picker.caption")),
			app.THead().Body(app.Tr().Body(head...)),
			app.TBody().Body(rows...),
		),
		app.Ul().Class("legend").Body(legend...),
	)
}

func (t *table) row(attacker junqi.Kind) app.UI {
	cells := []app.UI{t.heading(attacker, "row")}
	for defender := range junqi.Kinds {
		outcome := junqi.Fight(attacker, defender).Outcome
		o := outcomes[outcome]
		cell := app.Td().Class("outcome", o.class).DataSet("pair", attacker.String()+defender.String()).
			DataSet("outcome", outcome.String()).Aria("label", t.L.T(o.key)).Text(o.symbol)
		if a, d := t.Chosen[0], t.Chosen[1]; a != nil && d != nil && *a == attacker && *d == defender {
			cell.Aria("current", true)
		}
		cells = append(cells, cell)
	}
	return app.Tr().Body(cells...)
}

func (t *table) heading(kind junqi.Kind, scope string) app.UI {
	return app.Th().Scope(scope).Attr("title", look.PieceName(t.L, kind)).Body(
		app.Span().Class("piece-name").Text(look.PieceName(t.L, kind)),
		app.B().Text(kind.String()),
	)
}

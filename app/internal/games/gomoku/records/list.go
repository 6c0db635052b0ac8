package records

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/ui"
)

// pageSize is how many of a file's games are listed at a time.
const pageSize = 30

// list offers each game of the file, as far as it is legal.
func (m *Import) list() app.UI {
	var items []app.UI
	for i, r := range m.c.games[:min(m.c.listed, len(m.c.games))] {
		end := r.Tree.MainEnd().LastChange()
		facts := []string{look.Variant(m.L, end.State()), m.L.T("games.moves", end.Number())}
		if r.Tree.Book() != nil {
			facts[1] = m.L.T("games.moves", r.Tree.Root().Size())
		} else if r.Result.Over {
			facts = append(facts, m.Game.Outcome(m.L, end.State(), r.Result))
		}
		var doubts []app.UI
		for _, doubt := range append([]error{r.Err}, r.Warnings...) {
			if doubt != nil {
				doubts = append(doubts, ui.Notice(ui.Warning, m.L.Explain(doubt)))
			}
		}
		label := m.L.T("games.open")
		if r.Err != nil {
			label = m.L.T("records.open-part")
		} else if r.Unreadable != nil {
			label = m.L.T("records.open-unreadable")
		}
		items = append(items, app.Li().Class("listed").Body(
			app.Div().Class("listed-text").Body(
				app.Strong().Text(describe(m.L, r, i+1)),
				app.P().Class("muted").Text(strings.Join(facts, " · ")),
			),
			&ui.Button{Label: label, Action: "open-record-" + strconv.Itoa(i+1), OnClick: func(app.Context) { m.c.open(r) }},
			ui.Slot(doubts...),
		))
	}
	return ui.Slot(
		app.Ul().Class("list").Body(items...),
		ui.When(m.c.listed < len(m.c.games), func() app.UI {
			return &ui.Button{Label: m.L.T("games.more", len(m.c.games)-m.c.listed), Action: "more-records", OnClick: func(app.Context) { m.c.listed += pageSize }}
		}),
	)
}

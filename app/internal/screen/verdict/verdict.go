// Package verdict explains a judge's answer: as a sentence, as marks on the
// board, and as the judge's exact string.
package verdict

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
)

// A Verdict is an answer put into the user's language.
type Verdict struct {
	Answer   string // the judge's exact string; empty while there is nothing to judge
	Sentence string
	Detail   string // why, or what else is worth knowing
	Warning  string // what is odd about the position
	Decisive bool   // somebody has won, or is about to

	View board.View // the marked board, for the games that have one
}

// Card shows and announces v. Its data-verdict is the exact answer.
func (v *Verdict) Card(l i18n.Lang) app.UI {
	card := app.Div().Class("verdict").Role("status").Aria("live", "polite").Aria("atomic", true)
	if v.Decisive {
		card.Class("decisive")
	}
	if v.Answer != "" {
		card.DataSet("verdict", v.Answer)
	}
	return card.Body(
		app.Div().Class("verdict-head").Body(
			app.P().Class("verdict-sentence").Text(v.Sentence),
			ui.When(v.Answer != "", func() app.UI {
				return app.Code().Attr("title", l.T("verdict.exact")).Attr("translate", "no").Lang("en").Text(v.Answer)
			}),
		),
		app.P().Class("verdict-detail").Text(v.Detail),
		ui.When(v.Warning != "", func() app.UI {
			return app.P().Class("verdict-warning").DataSet("warning", true).Body(ui.IconWarning.UI(), app.Span().Text(v.Warning))
		}),
	)
}

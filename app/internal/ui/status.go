package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Swatch returns the markup of a small piece off the board. A game's stylesheet
// draws it by its name, which for a plain piece is its character in a position.
func Swatch(name string) string {
	return `<i class="swatch" data-swatch="` + name + `" aria-hidden="true"></i>`
}

// StatusCard says and announces how things stand, beside a Swatch unless its
// name is "".
func StatusCard(swatch, sentence, detail string, more ...app.UI) app.HTMLDiv {
	return app.Div().Class("verdict status").Role("status").Aria("atomic", true).Body(
		When(swatch != "", func() app.UI { return app.Raw(Swatch(swatch)) }),
		app.Div().Body(app.P().Class("verdict-sentence").Text(sentence), app.P().Class("verdict-detail").Text(detail), Slot(more...)),
	)
}

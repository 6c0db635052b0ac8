package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Slot holds a place among its siblings for children that come and go. It has
// no box of its own. Nil children are dropped.
func Slot(children ...app.UI) app.UI { return app.Div().Class("slot").Body(children...) }

// When returns a Slot that holds what build returns if cond is true.
func When(cond bool, build func() app.UI) app.UI {
	if !cond {
		return Slot()
	}
	return Slot(build())
}

// ClassIf returns a class if cond is true, and otherwise "", which adds none.
func ClassIf(cond bool, class string) string {
	if cond {
		return class
	}
	return ""
}

// Row lays controls out side by side, wrapping where it must.
func Row(children ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(children...) }

// Group is a row of choices with a spoken name.
func Group(label string, choices ...app.UI) app.HTMLDiv {
	return app.Div().Class("group").Role("group").Aria("label", label).Body(choices...)
}

// Segments is a titled Group that looks like one control.
func Segments(title string, choices ...app.UI) app.UI {
	return app.Div().Class("field").Body(app.Span().Aria("hidden", true).Text(title), Group(title, choices...).Class("segments"))
}

// Fold hides its children until the user asks for them.
func Fold(name, summary string, children ...app.UI) app.UI {
	return app.Details().Class("fold").Body(
		app.Summary().DataSet("fold", name).DataSet(Repeats, name).Text(summary),
		app.Div().Class("stack").Body(children...),
	)
}

// Stage is the layout of a screen with a board: the board as large as fits,
// and a panel below it or beside it.
func Stage(board app.UI, panel ...app.UI) app.HTMLDiv {
	return app.Div().Class("stage").Body(
		app.Div().Class("stage-board").Body(board),
		app.Div().Class("stage-panel stack").Body(panel...),
	)
}

// A Tone says how serious a Notice is.
type Tone string

// The tones of a Notice. Each has its own icon as well as its own colour.
const (
	Info    Tone = "info"
	Warning Tone = "warning"
	Error   Tone = "error"
)

// Notice returns a message in a box, with any buttons that act on it.
func Notice(tone Tone, text string, actions ...app.UI) app.UI {
	icon, role := IconInfo, "note"
	switch tone {
	case Warning:
		icon = IconWarning
	case Error:
		icon, role = IconError, "alert"
	case Info:
	}
	return app.Div().Class("notice", string(tone)).Role(role).DataSet("notice", string(tone)).Body(
		icon.UI(),
		app.Div().Body(app.P().Text(text), Row(actions...)),
	)
}

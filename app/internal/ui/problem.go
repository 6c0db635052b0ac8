package ui

import (
	"reflect"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
)

// Problem holds the place of an error that may be nil. The error answers
// something that the user did, so each new one is scrolled into view.
func Problem(l i18n.Lang, err error) app.UI {
	return When(err != nil, func() app.UI { return Answer(err, Notice(Error, l.Explain(err))) })
}

// Answer scrolls a notice into view when it appears, and whenever it has
// another cause, even one that reads the same.
func Answer(cause any, notice app.UI) app.UI {
	return &answer{Content: func() (any, app.UI) { return cause, notice }}
}

type answer struct {
	app.Compo
	Content func() (cause any, notice app.UI) // a function, so that go-app never takes it for unchanged

	shown any
}

// Render implements app.Composer.
func (a *answer) Render() app.UI {
	cause, notice := a.Content()
	if !reflect.ValueOf(cause).Comparable() {
		cause = true
	}
	if cause != a.shown {
		a.shown = cause
		platform.NextFrame(func() {
			if a.Mounted() {
				a.JSValue().Call("scrollIntoView", map[string]any{"block": "nearest"})
			}
		})
	}
	return notice
}

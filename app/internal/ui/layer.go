package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
)

// A Layer shows nothing. For as long as it is rendered, the browser's Back calls OnBack and
// does not leave the screen. Every Dialog has one, and so should anything else that opens and closes.
type Layer struct {
	app.Compo
	OnBack func(app.Context) // should stop rendering it

	closed func() // nil once Back has been pressed
}

// OnInit comes in the same frame as the OnDismount of a layer whose place this one takes. OnMount does not.
func (l *Layer) OnInit() {
	if app.IsClient {
		l.open()
	}
}

// open has Back come as an event, after which go-app redraws every component around this one.
func (l *Layer) open() {
	l.closed = nav.OpenLayer(func() {
		l.closed = nil
		if l.Mounted() {
			l.JSValue().Call("dispatchEvent", app.Window().Get("Event").New("back"))
		}
	})
}

func (l *Layer) back(ctx app.Context, _ app.Event) {
	l.OnBack(ctx)
	ctx.Defer(func(app.Context) {
		if l.Mounted() && l.closed == nil { // it now stands for something else
			l.open()
		}
	})
}

// OnDismount implements app.Dismounter.
func (l *Layer) OnDismount() {
	if l.closed != nil {
		l.closed()
	}
}

// Render implements app.Composer.
func (l *Layer) Render() app.UI { return app.Span().Hidden(true).On("back", l.back) }

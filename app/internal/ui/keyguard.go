package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A keyGuard follows the page's presses of Enter and Space, as a guard follows its taps.
type keyGuard struct {
	ctx      app.Context
	target   func(element app.Value) target
	last     *keyPress // the last that was let through, or nil
	dropping bool      // the key that is down has not been let through
}

func activates(e app.Event) bool {
	key := e.Get("key").String()
	return (key == "Enter" || key == " ") && !e.Get("isComposing").Truthy()
}

func (g *keyGuard) keyDown(e app.Event) {
	if !activates(e) {
		g.forget(e)
		return
	}
	k := &keyPress{at: e.Get("timeStamp").Float(), held: e.Get("repeat").Truthy(), on: g.target(e.Get("target"))}
	echoes := g.last != nil && k.echoes(*g.last)
	if !k.held {
		g.dropping = echoes
	}
	if echoes {
		e.PreventDefault()
		e.StopImmediatePropagation()
		return
	}
	g.last = k
	g.timeFromRedraw(k)
}

// keyUp is when Space presses a button.
func (g *keyGuard) keyUp(e app.Event) {
	switch {
	case !activates(e):
	case g.dropping:
		e.PreventDefault()
	case g.last != nil:
		g.timeFromRedraw(g.last)
	}
}

// focusIn forgets the last press if it was not the page that moved the focus, but a screen reader or a script.
func (g *keyGuard) focusIn(e app.Event) {
	if !handingFocus {
		g.forget(e)
	}
}

// forget takes another key or a tap for a sign that the user has moved on.
func (g *keyGuard) forget(app.Event) { g.last, g.dropping = nil, false }

func (g *keyGuard) timeFromRedraw(k *keyPress) {
	k.at = math.Inf(1)
	afterRedraw(g.ctx, func() { k.at = app.Window().Get("performance").Call("now").Float() })
}

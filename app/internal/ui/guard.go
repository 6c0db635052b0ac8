package ui

import (
	"fmt"
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// Repeats is the name of the data attribute that lets an element, or those in
// it, be tapped again at once. Its value says what they stand for: once that
// changes, a second tap is dropped. It must not be empty.
const Repeats = "repeats"

// Arranged is the name of the data attribute of a group whose controls can move. Once
// its value changes, a second tap is dropped as if the group were another.
const Arranged = "arranged"

const (
	actsOnce = "button, a, label, summary" // unless it has Repeats
	controls = actsOnce + ", input, select, textarea, [tabindex], dialog, html"
	groups   = `[role="group"], [role="grid"]`
)

// GuardTaps drops, all over the page, the second tap of a double tap if it would
// land on what took the first one's place, and likewise a second Enter or Space.
// A script's click() is never dropped. Call it once, from the root component.
func GuardTaps(ctx app.Context) {
	g := &guard{ctx: ctx}
	listenFirst(map[string]func(app.Event){
		"pointerdown": g.pointerDown, "mousedown": g.mouseDown, "pointerup": g.pointerUp, "click": g.click,
		"pointercancel": g.forget, "keydown": g.forget,
	})
	k := &keyGuard{ctx: ctx, target: g.target}
	listenFirst(map[string]func(app.Event){"keydown": k.keyDown, "keyup": k.keyUp, "pointerdown": k.forget, "focusin": k.focusIn})
}

// listenFirst handles events ahead of every other listener, for as long as the page lasts.
func listenFirst(handlers map[string]func(app.Event)) {
	for event, handle := range handlers {
		app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
			handle(app.Event{Value: args[0]})
			return nil
		}), map[string]any{"capture": true})
	}
}

// A guard follows the page's taps, ahead of every other listener.
type guard struct {
	ctx      app.Context
	last     *tap // the last that was let through, or nil
	pressed  *tap // the one under way, unless it is being dropped
	dropping bool
	mouse    bool
	elements int // how many have been given an identity
	shield   *time.Timer
}

func (g *guard) pointerDown(e app.Event) {
	g.mouse = e.Get("pointerType").String() == "mouse"
	if g.mouse {
		return // only mousedown has the count of clicks
	}
	g.press(e, false)
	if g.dropping {
		e.StopImmediatePropagation()
	}
}

func (g *guard) mouseDown(e app.Event) {
	if g.mouse {
		g.press(e, e.Get("detail").Int() < 2)
	}
	if g.dropping {
		e.PreventDefault() // it would move the focus, select text or open a list
	}
}

func (g *guard) press(e app.Event, single bool) {
	t := tap{
		x: e.Get("clientX").Float(), y: e.Get("clientY").Float(), at: e.Get("timeStamp").Float(),
		mouse: g.mouse, single: single, scroll: app.Window().Get("scrollY").Float(), on: g.target(e.Get("target")),
		box: boxOf(e.Get("target")),
	}
	g.pressed, g.dropping = nil, g.last != nil && t.echoes(*g.last)
	if !g.dropping {
		g.pressed = &t
	}
}

func (g *guard) pointerUp(e app.Event) {
	if g.pressed != nil {
		g.last, g.pressed.at = g.pressed, e.Get("timeStamp").Float()
	}
}

func (g *guard) click(e app.Event) {
	if !e.Get("detail").Truthy() { // from a key or a script
		return
	}
	if g.dropping {
		e.PreventDefault()
		e.StopImmediatePropagation()
	} else if g.pressed != nil {
		g.timeFromRedraw(g.pressed)
	}
	g.pressed, g.dropping = nil, false
}

// forget takes a key or a scroll for a sign that the user has moved on.
func (g *guard) forget(app.Event) { g.last, g.pressed, g.dropping = nil, nil, false }

// timeFromRedraw counts a tap's time from when its effect can be seen. On a slow
// device, people tap again because nothing seems to have happened.
func (g *guard) timeFromRedraw(t *tap) {
	t.at, t.changed = math.Inf(1), true
	afterRedraw(g.ctx, func() {
		t.at = app.Window().Get("performance").Call("now").Float()
		if t.mouse || g.last != t || g.pressed != nil {
			return
		}
		now := g.target(platform.Document().Call("elementFromPoint", t.x, t.y))
		t.changed = !now.repeats(t.on) && !now.inGroupOf(t.on) || now.beside(t.on) && t.box.holds(*t)
		if t.changed {
			g.raiseShield(*t)
		}
	})
}

// raiseShield covers the spot on which a finger would be dropped, so that a
// script's driver, which waits for what is covered, loses no tap.
func (g *guard) raiseShield(t tap) {
	html := platform.Document().Get("documentElement")
	html.Get("style").Call("setProperty", "--tapped", fmt.Sprintf("%gpx %gpx", t.x, t.y))
	html.Get("classList").Call("add", "tapped")
	if g.shield != nil {
		g.shield.Stop()
	}
	g.shield = time.AfterFunc(doubleTapTime*time.Millisecond, func() { html.Get("classList").Call("remove", "tapped") })
}

func (g *guard) target(element app.Value) target {
	if !element.Truthy() || !element.Get("closest").Truthy() {
		return target{}
	}
	control := element.Call("closest", controls)
	group := element.Call("closest", groups)
	t := target{control: g.identity(control), group: g.identity(group)}
	if group.Truthy() {
		t.arranged = group.Get("dataset").Get(Arranged).String()
	}
	if marked := element.Call("closest", "[data-"+Repeats+"]"); marked.Truthy() {
		t.meaning = marked.Get("dataset").Get(Repeats).String()
	} else if !control.Truthy() || !control.Call("matches", actsOnce).Bool() {
		t.meaning = "text" // in which a double click selects
	}
	return t
}

// boxOf returns the box of the button that an element is in, or the zero box.
func boxOf(element app.Value) box {
	if !element.Get("closest").Truthy() || !element.Call("closest", "button").Truthy() {
		return box{}
	}
	r := element.Call("closest", "button").Call("getBoundingClientRect")
	return box{r.Get("left").Float(), r.Get("top").Float(), r.Get("right").Float(), r.Get("bottom").Float()}
}

// identity returns a number that no other element has, or 0 for null.
func (g *guard) identity(element app.Value) int {
	if !element.Truthy() {
		return 0
	}
	if element.Get("tapID").IsUndefined() {
		g.elements++
		element.Set("tapID", g.elements)
	}
	return element.Get("tapID").Int()
}

package ui

import (
	"html"
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/slow"
)

const (
	slowTurn  = 25 * time.Millisecond  // how long slow work keeps the browser waiting
	slowDelay = 200 * time.Millisecond // work that takes no longer needs no dialog
)

// pressedOn is the route at which the user last pressed something, unless they have left it since. Back only
// closes the dialog of work that a press has begun. It leaves a screen that is still opening.
var pressedOn nav.Route

// ShowSlowWork gives slow work a dialog, in the language that a function returns. Call it once.
func ShowSlowWork(lang func() i18n.Lang) {
	press := func(app.Event) { pressedOn = nav.Current() }
	listenFirst(map[string]func(app.Event){
		"click": press, "keydown": press, "drop": press, "hashchange": func(app.Event) { pressedOn = nav.Route{} },
	})
	slow.Use(func(title string, canStop bool) slow.Display { return openSlowDialog(lang(), title, canStop) }, slowTurn)
}

// A slowDialog is no component, since go-app's goroutine waits for the work and can draw nothing.
type slowDialog struct {
	element   app.Value
	showing   *time.Timer
	listeners platform.Listeners
	isStopped bool
	route     nav.Route // at which the work began
	shownAt   float64   // on the clock of events
}

// slowSince and slowUntil span the last run of work, in which each piece followed the one before at once.
var slowSince, slowUntil time.Time

func openSlowDialog(l i18n.Lang, title string, canStop bool) *slowDialog {
	d := &slowDialog{element: platform.Document().Call("createElement", "dialog"), route: nav.Current(), shownAt: math.Inf(1)}
	title = html.EscapeString(l.T(title))
	markup := `<p id="slow-title">` + title + `</p><progress max="100" aria-labelledby="slow-title"></progress>`
	if canStop {
		markup += `<button type="button" class="button" data-action="stop-work">` + html.EscapeString(l.T("slow.stop")) + `</button>`
	}
	d.element.Set("className", "dialog slow")
	d.element.Set("innerHTML", markup)
	d.element.Call("setAttribute", "aria-labelledby", "slow-title")
	platform.Document().Get("body").Call("append", d.element)
	d.listen(canStop)

	if time.Since(slowUntil) > slowDelay {
		slowSince = time.Now()
	}
	wait := slowDelay - time.Since(slowSince)
	d.showing = time.AfterFunc(wait, d.show)
	if wait <= 0 { // so that it takes the last one's place before the page is drawn
		d.show()
	}
	return d
}

func (d *slowDialog) listen(canStop bool) {
	stop := func(app.Event) { d.isStopped = true }
	if canStop {
		d.listenToStop(d.element.Get("lastChild"))
	}
	d.listeners.Add(d.element, "close", stop) // a browser does not always ask first
	d.listeners.Add(d.element, "cancel", func(e app.Event) {
		e.PreventDefault()
		stop(e)
	})
}

// listenToStop drops the presses that were made before the button could be seen, and have waited for the work.
func (d *slowDialog) listenToStop(button app.Value) {
	isEarly := func(e app.Event) bool { return e.Get("timeStamp").Float() < d.shownAt }
	for _, event := range []string{"keydown", "keypress"} {
		d.listeners.Add(button, event, func(e app.Event) {
			if activates(e) && isEarly(e) {
				e.PreventDefault()
			}
		})
	}
	d.listeners.Add(button, "click", func(e app.Event) { d.isStopped = d.isStopped || !isEarly(e) })
}

func (d *slowDialog) show() {
	if !d.element.Get("isConnected").Bool() || d.element.Get("open").Bool() {
		return
	}
	HandFocus(d.element, "showModal")
	noteRedraw()
	platform.NextFrame(func() { d.shownAt = app.Window().Get("performance").Call("now").Float() })
	if pressedOn == d.route {
		d.listeners.Keep(nav.OpenLayer(func() { d.isStopped = true }))
	}
}

func (d *slowDialog) Turn(percent int) (stop bool) {
	d.element.Call("querySelector", "progress").Set("value", percent)
	if d.element.Get("open").Bool() {
		noteRedraw()
	}
	platform.Yield()
	return d.isStopped || nav.Current() != d.route
}

func (d *slowDialog) Close() {
	d.showing.Stop()
	d.listeners.Stop()
	HandFocus(d.element, "close") // which gives the focus back
	d.element.Call("remove")
	slowUntil = time.Now()
}

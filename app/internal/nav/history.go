package nav

import (
	"net/url"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

var (
	current Route
	changed = func() {}
)

// Prepare reads the address. Call it before go-app starts, which would crash
// on a "%" that begins no escape.
func Prepare() {
	current = Parse(location().Get("hash").String())
	if _, err := url.PathUnescape(current.String()); err != nil {
		Replace(Parse(strings.ReplaceAll(current.String(), "%", "%25")))
	}
}

// Watch calls f after every change of route. It takes links and Back away from
// go-app, whose router knows only paths and loses track of history entries
// that it did not make.
func Watch(f func()) {
	changed = f
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	follow := func(app.Event) {
		current = Parse(location().Get("hash").String())
		changed()
	}
	platform.Listen(app.Window(), "hashchange", follow)
	if Parse(location().Get("hash").String()) != current {
		follow(app.Event{})
	}
}

// Current returns the route that is on screen.
func Current() Route { return current }

// Go moves to r, so that Back returns to the current route.
func Go(r Route) {
	if r != current {
		move("pushState", r)
	}
}

// Replace moves to r in place of the current route.
func Replace(r Route) { move("replaceState", r) }

// Link returns the whole address of r, for sharing.
func Link(r Route) string {
	return location().Get("origin").String() + location().Get("pathname").String() + r.String()
}

func move(method string, r Route) {
	current = r
	record(method, r)
	changed()
}

// record writes r into the address bar. Browsers drop or refuse such writes
// when they come very fast, so one that did not take is tried again.
func record(method string, r Route) {
	before := location().Get("hash").String()
	err := platform.Try(func() { app.Window().Get("history").Call(method, nil, "", r.String()) })
	if err == nil && (before == r.String() || location().Get("hash").String() != before) {
		return
	}
	time.AfterFunc(time.Second, func() {
		if current == r {
			record(method, r)
		}
	})
}

func location() app.Value { return app.Window().Get("location") }

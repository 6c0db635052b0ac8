package platform

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
)

// History is the browser's address bar. It implements nav.History.
type History struct {
	changes int // counts the changes of address, so that a late write can tell that it is too late
}

func location() app.Value { return app.Window().Get("location") }

func fragment() string { return location().Get("hash").String() }

// Page returns the address without its query and its fragment.
func (*History) Page() string {
	return location().Get("origin").String() + location().Get("pathname").String()
}

// Entry returns the current entry. Its state is its note, or for a layer the note and the depth.
func (*History) Entry() nav.Entry {
	e := nav.Entry{Fragment: fragment()}
	switch state := app.Window().Get("history").Get("state"); {
	case state.Type() == app.TypeString:
		e.Note = state.String()
	case state.Truthy() && state.Get("length").Truthy():
		e.Note, e.Depth = state.Index(0).String(), state.Index(1).Int()
	}
	return e
}

func stateOf(e nav.Entry) any {
	switch {
	case e.Depth > 0:
		return []any{e.Note, e.Depth}
	case e.Note != "":
		return e.Note
	}
	return nil
}

// Push adds an entry to the history.
func (h *History) Push(e nav.Entry) { h.write("pushState", e) }

// Replace changes the history's current entry.
func (h *History) Replace(e nav.Entry) { h.write("replaceState", e) }

// Travel goes so many entries forward or back.
func (*History) Travel(steps int) { app.Window().Get("history").Call("go", steps) }

// write tries again when a write did not take. Browsers drop or refuse those
// that come very fast.
func (h *History) write(method string, e nav.Entry) {
	h.changes++
	before, changes := fragment(), h.changes
	err := Try(func() { app.Window().Get("history").Call(method, stateOf(e), "", e.Fragment) })
	if err == nil && (before == e.Fragment || fragment() != before) {
		return
	}
	time.AfterFunc(time.Second, func() {
		if h.changes == changes {
			h.write(method, e)
		}
	})
}

// OnChange calls f when the user has gone to another entry. It takes links and
// Back away from go-app, whose router knows only paths and loses track of
// entries that it did not make.
func (h *History) OnChange(f func()) {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	for _, event := range []string{"popstate", "hashchange"} {
		Listen(app.Window(), event, func(app.Event) {
			h.changes++
			f()
		})
	}
}

// OnLink offers f each link to a fragment that the browser is about to follow in this tab.
func (*History) OnLink(f func(fragment string) (followed bool)) {
	Listen(app.Window(), "click", func(e app.Event) {
		if link := ClickedLink(e, `a[href^="#"]:not([target])`); link.Truthy() && f(link.Get("hash").String()) {
			e.PreventDefault()
		}
	})
}

// ClickedLink returns the link that a click is about to follow in this tab, if it matches a selector, or else null.
func ClickedLink(click app.Event, selector string) app.Value {
	elsewhere := []string{"altKey", "ctrlKey", "metaKey", "shiftKey", "defaultPrevented"}
	if slices.ContainsFunc(elsewhere, func(name string) bool { return click.Get(name).Truthy() }) {
		return app.Null()
	}
	return click.Get("target").Call("closest", selector)
}

// After calls f once a time has passed. For 0 that is before the browser's next event.
func (*History) After(d time.Duration, f func()) {
	if d > 0 {
		time.AfterFunc(d, f)
	} else {
		callOnce("queueMicrotask", f)
	}
}

package platform

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// History is the browser's address bar. It implements nav.History.
type History struct {
	changes int // counts the changes of address, so that a late write can tell that it is too late
}

func location() app.Value { return app.Window().Get("location") }

// Fragment returns the address from its "#" on.
func (*History) Fragment() string { return location().Get("hash").String() }

// Page returns the address without its query and its fragment.
func (*History) Page() string {
	return location().Get("origin").String() + location().Get("pathname").String()
}

// Note returns the text that was written with the current entry, or "".
func (*History) Note() string {
	if state := app.Window().Get("history").Get("state"); state.Type() == app.TypeString {
		return state.String()
	}
	return ""
}

// Push adds an entry to the history.
func (h *History) Push(fragment, note string) { h.write("pushState", fragment, note) }

// Replace changes the history's current entry.
func (h *History) Replace(fragment, note string) { h.write("replaceState", fragment, note) }

// Back goes to the entry before.
func (*History) Back() { app.Window().Get("history").Call("back") }

// write tries again when a write did not take. Browsers drop or refuse those
// that come very fast.
func (h *History) write(method, fragment, note string) {
	h.changes++
	before, changes := h.Fragment(), h.changes
	err := Try(func() { app.Window().Get("history").Call(method, note, "", fragment) })
	if err == nil && (before == fragment || h.Fragment() != before) {
		return
	}
	time.AfterFunc(time.Second, func() {
		if h.changes == changes {
			h.write(method, fragment, note)
		}
	})
}

// OnChange calls f when the user has changed the fragment. It takes links and
// Back away from go-app, whose router knows only paths and loses track of
// entries that it did not make.
func (h *History) OnChange(f func()) {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	Listen(app.Window(), "hashchange", func(app.Event) {
		h.changes++
		f()
	})
}

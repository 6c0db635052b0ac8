package cases

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen/encodings"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/judge"
)

// A document is a text that is edited in a textarea. The textarea holds
// text[from:to], which is all of the text unless that is large.
type document struct {
	text     string
	from, to int
	line     int // the number of the line at from

	kept     store.Draft // holds the text
	anyBytes bool        // it takes a file that is not text, as a faulty program may print
	replaced replaced
	file     encodings.File // the last that was opened, until another text replaces it
	warning  error          // about that file
	problem  error          // why the last text that was offered was refused
	// The last large text that was replaced from within the textarea, and what that held of it.
	lastWhole, lastExcerpt string
	changed                func() // called after any change, while a screen shows the document

	area    app.Value // nil while none is mounted
	inPlace bool      // the edit under way changes the excerpt, and not the whole text
	opened  int       // counts the files, so that a slow one cannot replace a later one
}

func (d *document) empty() bool   { return strings.TrimSpace(d.text) == "" }
func (d *document) partial() bool { return d.to-d.from < len(d.text) }

func (d *document) load(kept store.Draft) {
	d.kept, d.text = kept, kept.Get()
	d.showAt(0)
}

func (d *document) notify() {
	d.kept.Set(d.text)
	if d.changed != nil {
		d.changed()
	}
}

// attach puts the document into a textarea until detach is called.
func (d *document) attach(area app.Value) (detach func()) {
	d.area = area
	d.showAt(0)
	var listeners platform.Listeners
	listeners.Add(area, "paste", func(e app.Event) {
		d.intercept(e, e.Get("clipboardData").Call("getData", "text/plain").String())
	})
	listeners.Add(area, "beforeinput", func(e app.Event) {
		d.inPlace = !d.allSelected()
		if data := e.Get("data"); data.Truthy() {
			d.intercept(e, data.String())
		}
	})
	listeners.Add(area, "input", func(e app.Event) {
		if value := area.Get("value").String(); e.Get("inputType").String() == "historyUndo" && d.lastWhole != "" && value == d.lastExcerpt {
			d.replace(d.lastWhole) // the browser knows only of the excerpt
		} else {
			d.edit(value, false)
		}
	})
	listeners.Add(area, "copy", func(e app.Event) { d.copyWhole(e) })
	listeners.Add(area, "cut", func(e app.Event) {
		if d.copyWhole(e) {
			d.inPlace = false
			platform.Document().Call("execCommand", "delete")
		}
	})
	return func() {
		listeners.Stop()
		d.area = nil
	}
}

func (d *document) allSelected() bool {
	return d.area.Get("selectionStart").Int() == 0 && d.area.Get("selectionEnd").Equal(d.area.Get("textLength"))
}

// copyWhole gives the clipboard the whole text if all of an excerpt is selected,
// since that stands for the whole. It reports whether it did.
func (d *document) copyWhole(e app.Event) bool {
	if !d.partial() || !d.allSelected() {
		return false
	}
	e.PreventDefault()
	e.Get("clipboardData").Call("setData", "text/plain", d.text)
	return true
}

// intercept makes a large insertion itself, before the browser can try.
func (d *document) intercept(e app.Event, inserted string) {
	if fits(inserted) {
		return
	}
	e.PreventDefault()
	value := app.Window().Get("Object").New(d.area.Get("value"))
	before, after := value.Call("slice", 0, d.area.Get("selectionStart")), value.Call("slice", d.area.Get("selectionEnd"))
	d.inPlace = !d.allSelected()
	d.edit(before.String()+inserted+after.String(), true)
}

// edit takes the textarea's new value, which it may not be showing yet.
func (d *document) edit(value string, unshown bool) {
	from, to := d.from, d.to
	if !d.inPlace {
		from, to = 0, len(d.text)
	}
	d.problem = judge.CheckSize(len(d.text) - (to - from) + len(value))
	if d.problem == nil {
		if !d.inPlace && d.partial() {
			d.lastWhole, d.lastExcerpt = d.text, asInField(d.text[d.from:d.to])
		}
		if !d.inPlace || unshown {
			d.replaced.add(d.text)
			d.file, d.warning = encodings.File{}, nil
		}
		d.text, d.from, d.to = d.text[:from]+value+d.text[to:], from, from+len(value)
		d.line = 1 + countLines(d.text[:from])
	}
	d.inPlace = false
	if unshown || d.problem != nil || !fits(value) || value == "" {
		d.showAt(d.from)
	}
	d.notify()
}

// replace puts another text in place of the whole, in a way that undo reverses.
func (d *document) replace(text string) {
	if text != d.text {
		d.replaced.add(d.text)
	}
	d.set(text)
}

func (d *document) undo() { d.set(d.replaced.exchange(d.text)) }

func (d *document) set(text string) {
	d.text, d.problem, d.lastWhole = text, nil, ""
	d.file, d.warning = encodings.File{}, nil
	d.opened++
	d.showAt(0)
	d.notify()
}

// showAt fills the textarea with the text, or with the excerpt around an offset.
func (d *document) showAt(offset int) {
	d.from, d.to = excerpt(d.text, offset)
	d.line = 1 + countLines(d.text[:d.from])
	if d.area != nil {
		d.area.Set("value", d.text[d.from:d.to])
		d.area.Call("setSelectionRange", 0, 0)
		d.area.Call("scrollTo", 0, 0)
	}
}

// reveal selects the character at an offset, or the line if it ends there, and
// scrolls to it.
func (d *document) reveal(offset int) {
	offset = min(offset, len(d.text))
	if d.partial() && (offset < d.from || offset >= d.to) {
		d.showAt(offset)
	}
	before := d.text[d.from:offset]
	column := fieldLength(before[strings.LastIndexAny(before, "\r\n")+1:])
	start := fieldLength(before)
	end := start + 1
	if offset == len(d.text) || d.text[offset] == '\r' || d.text[offset] == '\n' {
		start, end = start-column, start
	}
	ui.HandFocus(d.area, "focus", map[string]any{"preventScroll": true})
	d.area.Call("setSelectionRange", start, end)
	const characterWidth = 0.6 // of a monospace font, in ems
	d.area.Call("scrollTo",
		float64(column)*characterWidth*pixels(d.area, "fontSize")-d.area.Get("clientWidth").Float()/2,
		float64(countLines(before))*pixels(d.area, "lineHeight")-d.area.Get("clientHeight").Float()/2)
	d.area.Call("scrollIntoView", map[string]any{"block": "nearest"})
}

// pixels returns a length from an element's computed style.
func pixels(element app.Value, property string) float64 {
	return app.Window().Call("parseFloat", app.Window().Call("getComputedStyle", element).Get(property)).Float()
}

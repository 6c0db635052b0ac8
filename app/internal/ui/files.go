package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// A FileButton lets the user choose a file.
type FileButton struct {
	app.Compo
	Name, Label string
	Accept      string // the media types to offer, or "" for all
	OnFile      func(app.Context, platform.File)
}

// Render implements app.Composer.
func (f *FileButton) Render() app.UI {
	return app.Label().Class("button").Body(
		IconOpen.UI(),
		app.Span().Text(f.Label),
		app.Input().Type("file").Class("spoken").Attr("name", f.Name).Attr("accept", f.Accept).OnChange(f.change),
	)
}

func (f *FileButton) change(ctx app.Context, _ app.Event) {
	if file, ok := platform.FirstFile(ctx.JSSrc()); ok {
		f.OnFile(ctx, file)
	}
	ctx.JSSrc().Set("value", "") // so that the same file can be chosen again
}

// AcceptFiles is the dragover handler of an element that takes dropped files.
func AcceptFiles(_ app.Context, e app.Event) {
	if e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
		e.PreventDefault()
	}
}

// DroppedFile returns the file of a drop event, and keeps the browser from
// leaving the page for it.
func DroppedFile(e app.Event) (platform.File, bool) {
	file, ok := platform.FirstFile(e.Get("dataTransfer"))
	if ok {
		e.PreventDefault()
	}
	return file, ok
}

// PastedText returns the text of a paste event. It is "" for a copied file, whose name may come as text.
// Text that is copied from an office program counts as text, although a picture of it comes too.
func PastedText(e app.Event) string {
	text := e.Get("clipboardData").Call("getData", "text").String()
	if file, ok := platform.FirstFile(e.Get("clipboardData")); ok && strings.HasSuffix(text, file.Name()) {
		return ""
	}
	return text
}

// handedOver is the file that waits for the next screen that takes files.
var handedOver *platform.File

const handOverEvent = "sanqi-file"

// HandOver gives a file to this screen or to the next, as if it had been dropped there.
func HandOver(file platform.File, toThisScreen bool) {
	handedOver = &file
	if toThisScreen {
		app.Window().Call("dispatchEvent", app.Window().Get("Event").New(handOverEvent))
	}
}

// TakeFiles calls take with each file that is dropped or pasted anywhere on the page, or handed over, until the listeners stop.
func TakeFiles(ctx app.Context, listeners *platform.Listeners, take func(app.Context, platform.File)) {
	collect := func(app.Event) {
		if file := handedOver; file != nil {
			handedOver = nil
			ctx.Dispatch(func(ctx app.Context) { take(ctx, *file) })
		}
	}
	listeners.Add(app.Window(), handOverEvent, collect)
	listeners.Add(app.Window(), "dragover", func(e app.Event) { AcceptFiles(ctx, e) })
	listeners.Add(app.Window(), "drop", func(e app.Event) {
		if file, ok := DroppedFile(e); ok {
			ctx.Dispatch(func(ctx app.Context) { take(ctx, file) })
		}
	})
	listeners.Add(app.Window(), "paste", func(e app.Event) {
		if file, ok := platform.FirstFile(e.Get("clipboardData")); ok && PastedText(e) == "" {
			ctx.Dispatch(func(ctx app.Context) { take(ctx, file) })
		}
	})
	collect(app.Event{})
}

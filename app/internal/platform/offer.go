package platform

import (
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// AnyType is the media type of a file to whose name no browser should add an ending.
const AnyType = "application/octet-stream"

// TextFile makes a file of some text.
func TextFile(name, mediaType, text string) File { return newFile(name, mediaType, text) }

// BinaryFile makes a file of some bytes.
func BinaryFile(name string, data []byte) File { return newFile(name, AnyType, arrayOf(data)) }

// PNGFile draws an SVG document at its own size. It blocks as Await does.
func PNGFile(name, svg string) (File, error) {
	image := app.Window().Get("Image").New()
	image.Set("src", TextFile("", "image/svg+xml", svg).url())
	if _, err := Await(image.Call("decode")); err != nil {
		return File{}, err
	}
	drawing := newCanvas(image.Get("width").Int(), image.Get("height").Int())
	drawing.Call("drawImage", image, 0, 0)
	canvas := drawing.Get("canvas")
	// A promise calls its first argument with the function that fulfils it.
	png, err := Await(app.Window().Get("Promise").New(canvas.Get("toBlob").Call("bind", canvas)))
	if err != nil {
		return File{}, err
	}
	return newFile(name, "image/png", png), nil
}

// TextWidth returns how many pixels wide a text is in a font, which is written as in CSS.
func TextWidth(text, font string) float64 {
	context := ruler()
	context.Set("font", font)
	return context.Call("measureText", text).Get("width").Float()
}

var ruler = sync.OnceValue(func() app.Value { return newCanvas(1, 1) })

func newFile(name, mediaType string, parts ...any) File {
	return File{app.Window().Get("File").New(app.Window().Get("Array").Call("of", parts...), name, map[string]any{"type": mediaType})}
}

// url gives f an address for long enough to be loaded or saved.
func (f File) url() string {
	url := app.Window().Get("URL").Call("createObjectURL", f.value).String()
	time.AfterFunc(time.Minute, func() { app.Window().Get("URL").Call("revokeObjectURL", url) })
	return url
}

// Download hands f to the user.
func (f File) Download() {
	link := Document().Call("createElement", "a")
	link.Set("href", f.url())
	link.Set("download", f.Name())
	link.Call("click")
}

// Content says what a file holds, which decides whether a browser will share it.
type Content int

// The kinds of Content.
const (
	Text Content = iota
	Picture
	Binary
)

// sharesFewTypes reports whether this is Chromium. It shares pictures and ".txt" files, and refuses
// every other file of ours, though its canShare says that it would take them.
func sharesFewTypes() bool { return app.Window().Get("navigator").Get("userAgentData").Truthy() }

// CanShare reports whether the system has a share sheet that takes such a file.
func CanShare(content Content) bool {
	return app.IsClient && app.Window().Get("navigator").Get("canShare").Truthy() && (content != Binary || !sharesFewTypes())
}

// Share shows the share sheet. It is no error if the user closes that, or if it is
// open already. It blocks as Await does.
func Share(content Content, files []File) error {
	data, list := app.Window().Get("Object").New(), app.Window().Get("Array").New()
	for _, f := range files {
		if content == Text && sharesFewTypes() {
			f = newFile(f.Name()+".txt", "text/plain", f.value)
		}
		list.Call("push", f.value)
	}
	data.Set("files", list)
	return share(data)
}

// CanShareLink reports whether the system has a share sheet.
func CanShareLink() bool { return app.IsClient && app.Window().Get("navigator").Get("share").Truthy() }

// ShareLink is as Share, for an address.
func ShareLink(address string) error { return share(map[string]any{"url": address}) }

func share(data any) error {
	_, err := Await(app.Window().Get("navigator").Call("share", data))
	if thrown, ok := errors.AsType[exception](err); ok && (strings.HasPrefix(string(thrown), "AbortError") || strings.HasPrefix(string(thrown), "InvalidStateError")) {
		return nil
	}
	return err
}

package platform

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Copy puts text on the clipboard and reports whether that worked. It blocks
// as Await does.
func Copy(text string) bool {
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		if _, err := Await(clipboard.Call("writeText", text)); err == nil {
			return true
		}
	}
	return copyByCommand(text)
}

// copyByCommand serves pages on plain http, which have no clipboard API.
func copyByCommand(text string) (copied bool) {
	defer Listen(Document(), "copy", func(e app.Event) {
		e.Get("clipboardData").Call("setData", "text/plain", text)
		e.PreventDefault()
		copied = true
	})()
	Document().Call("execCommand", "copy")
	return copied
}

// CopyPicture puts a PNG file on the clipboard and reports whether that worked. It blocks as Await does.
func CopyPicture(png File) (copied bool) {
	_ = Try(func() {
		kinds := app.Window().Get("Object").New()
		kinds.Set("image/png", png.value)
		items := app.Window().Get("Array").Call("of", app.Window().Get("ClipboardItem").New(kinds))
		_, err := Await(app.Window().Get("navigator").Get("clipboard").Call("write", items))
		copied = err == nil
	})
	return copied
}

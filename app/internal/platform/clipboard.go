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

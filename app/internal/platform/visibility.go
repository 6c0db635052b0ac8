package platform

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Hidden reports whether the page is out of sight.
func Hidden() bool { return Document().Get("hidden").Bool() }

// WatchHidden says when the page goes out of sight or is left, and when it comes
// back, until stop is called. It calls changed as Listen calls a handler.
func WatchHidden(changed func(hidden bool)) (stop func()) {
	var listeners Listeners
	tell := func(app.Event) { changed(Hidden()) }
	listeners.Add(Document(), "visibilitychange", tell)
	listeners.Add(app.Window(), "pageshow", tell)
	listeners.Add(app.Window(), "pagehide", func(app.Event) { changed(true) })
	return listeners.Stop
}

package platform

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// release is what web/boot.js knows about the running release.
func release() app.Value { return app.Window().Get("sanqi") }

// Version returns the name of the running release.
func Version() string { return release().Get("version").String() }

// FileURL returns the address of one of the running release's files.
func FileURL(name string) string { return release().Call("url", name).String() }

// Downloads returns the platforms for which the site has an archive of the command in downloads/.
func Downloads() []string { return strings.Fields(meta("downloads")) }

// SiteRelay returns the address of the relay that the site was built with, or "".
func SiteRelay() string { return meta("relay") }

// meta returns what the site's build has written into the page under a name, or "".
func meta(name string) string {
	element := Document().Call("querySelector", `meta[name="`+name+`"]`)
	if !element.Truthy() {
		return ""
	}
	return element.Get("content").String()
}

// OfflineEvent is the window's event for a change of Offline.
const OfflineEvent = "sanqi-offline"

// Offline says whether the running release is saved for offline use: "saved",
// "saving", "failed" or "unavailable", or "" until that is known.
func Offline() string { return release().Call("offline").String() }

// OnUpdate calls f when a new release is ready to take over.
func OnUpdate(f func()) {
	release().Call("onUpdate", app.FuncOf(func(app.Value, []app.Value) any {
		f()
		return nil
	}))
}

// ApplyUpdate switches to the new release and reloads the page.
func ApplyUpdate() { release().Call("applyUpdate") }

// OnInstallable calls f whenever the browser starts or stops offering to
// install the app.
func OnInstallable(f func(bool)) {
	release().Call("onInstallable", app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(args[0].Truthy())
		return nil
	}))
}

// Install shows the browser's offer to install the app.
func Install() { release().Call("install") }

// Package app is the page: a shell that routes the address's fragment to a screen.
package app

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type shell struct{ app.Compo }

func (*shell) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func (*shell) Render() app.UI { return app.Div().Text("Sanqi") }

// Run shows the page and never returns. Outside a browser it does nothing.
func Run() {
	app.RouteWithRegexp(".*", &shell{})
	app.RunWhenOnBrowser()
}

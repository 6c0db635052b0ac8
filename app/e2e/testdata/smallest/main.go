// Smallest is the smallest go-app page: the yardstick for the time to start.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type page struct{ app.Compo }

func (*page) Render() app.UI { return app.Div().Text("Hello") }

func (*page) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		app.Window().Get("document").Get("documentElement").Get("dataset").Set("ready", "")
	})
}

func main() {
	app.Route(app.Window().URL().Path, &page{})
	app.RunWhenOnBrowser()
}

// Package app is the page: a shell that shows the screen which the address's
// fragment names.
package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/settings"
	"sanqi/app/internal/store/browser"
	"sanqi/app/internal/ui"
)

// Run shows the page and never returns. Outside a browser it does nothing.
func Run() {
	if !app.IsClient {
		return
	}
	saved.Use(rulesOf)
	browser.Start()
	nav.Use(&platform.History{})
	ui.ShowSlowWork(func() i18n.Lang { return settings.Load().Lang })
	app.Route(app.Window().URL().Path, &shell{}) // the site may lie under any path
	app.RunWhenOnBrowser()
}

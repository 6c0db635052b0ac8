package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
)

// A Dialog is modal for as long as it is rendered.
type Dialog struct {
	app.Compo
	L       i18n.Lang
	Title   string
	Content func() []app.UI
	OnClose func(app.Context) // must stop rendering it

	opener app.Value
}

// OnMount implements app.Mounter.
func (d *Dialog) OnMount(app.Context) {
	d.opener = platform.Document().Get("activeElement")
	if fold := d.JSValue().Call("closest", "details"); fold.Truthy() {
		fold.Set("open", true) // a closed one would hide the dialog, yet leave the page inert
	}
	d.JSValue().Call("showModal")
}

// OnDismount gives the focus back, which a dialog does itself only if it is
// closed before it is removed.
func (d *Dialog) OnDismount() {
	if d.opener != nil && d.opener.Truthy() {
		d.opener.Call("focus", map[string]any{"preventScroll": true})
	}
}

// Render implements app.Composer.
func (d *Dialog) Render() app.UI {
	return app.Dialog().Class("dialog").Aria("label", d.Title).On("close", d.closed).Body(
		app.Div().Class("dialog-head").Body(
			app.H2().Text(d.Title),
			&Button{Label: d.L.T("ui.close"), Icon: IconClose, IconOnly: true, Action: "close", OnClick: d.OnClose},
		),
		app.Div().Class("stack").Body(d.Content()...),
	)
}

func (d *Dialog) closed(ctx app.Context, _ app.Event) { d.OnClose(ctx) }

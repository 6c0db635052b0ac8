package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
)

// A Dialog is modal for as long as it is rendered. Escape and the browser's Back close it.
type Dialog struct {
	app.Compo
	L       i18n.Lang
	Title   string
	Content func() []app.UI
	OnClose func(app.Context) // must stop rendering it
	// Sheet is for a menu. On a phone it rises from the foot of the window, and a tap beside it closes it.
	Sheet bool

	opener app.Value
}

// OnMount implements app.Mounter.
func (d *Dialog) OnMount(app.Context) {
	d.opener = platform.Document().Get("activeElement")
	if fold := d.JSValue().Call("closest", "details"); fold.Truthy() {
		fold.Set("open", true) // a closed one would hide the dialog, yet leave the page inert
	}
	HandFocus(d.JSValue(), "showModal")
}

// OnDismount gives the focus back, which a dialog does itself only if it is
// closed before it is removed.
func (d *Dialog) OnDismount() {
	if d.opener != nil && d.opener.Truthy() {
		HandFocus(d.opener, "focus", map[string]any{"preventScroll": true})
	}
}

// Render implements app.Composer.
func (d *Dialog) Render() app.UI {
	dialog := app.Dialog().Class("dialog").Aria("label", d.Title).On("close", d.closed)
	if d.Sheet {
		dialog.Class("sheet").OnClick(d.click)
	}
	return dialog.Body(
		app.Div().Class("dialog-head").Body(
			app.H2().Text(d.Title),
			&Button{Label: d.L.T("ui.close"), Icon: IconClose, IconOnly: true, Action: "close", OnClick: d.OnClose},
		),
		app.Div().Class("stack").Body(d.Content()...),
		&Layer{OnBack: d.OnClose},
	)
}

func (d *Dialog) closed(ctx app.Context, _ app.Event) { d.OnClose(ctx) }

// click closes the dialog for a click on its backdrop, of which the dialog itself is the target.
func (d *Dialog) click(ctx app.Context, e app.Event) {
	if !d.Mounted() || !e.Get("target").Equal(d.JSValue()) {
		return
	}
	box, x, y := d.JSValue().Call("getBoundingClientRect"), e.Get("clientX").Float(), e.Get("clientY").Float()
	if x < box.Get("left").Float() || x > box.Get("right").Float() || y < box.Get("top").Float() || y > box.Get("bottom").Float() {
		d.OnClose(ctx)
	}
}

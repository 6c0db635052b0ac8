package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
)

const (
	toastAction = "toast"
	toastTime   = 3 * time.Second
)

// Toast shows and announces a passing remark.
func Toast(ctx app.Context, text string) { ctx.NewActionWithValue(toastAction, text) }

// Copy puts text on the clipboard and says whether that worked.
func Copy(ctx app.Context, l i18n.Lang, text string) {
	go func() { SayCopied(ctx, l, platform.Copy(text)) }()
}

// SayCopied says whether something was put on the clipboard.
func SayCopied(ctx app.Context, l i18n.Lang, copied bool) {
	if copied {
		Toast(ctx, l.T("ui.copied"))
	} else {
		Toast(ctx, l.T("ui.copy-failed"))
	}
}

// A Toaster shows what Toast is given. The page has one.
type Toaster struct {
	app.Compo
	text  string
	shown int // counts the toasts, so that only the newest one's timer clears it
}

// OnMount implements app.Mounter.
func (t *Toaster) OnMount(ctx app.Context) {
	ctx.Handle(toastAction, func(ctx app.Context, a app.Action) {
		t.text, _ = a.Value.(string)
		t.shown++
		mine := t.shown
		ctx.Defer(func(app.Context) { t.raise() })
		After(ctx, toastTime, func(app.Context) {
			if t.shown == mine {
				t.text = ""
			}
		})
	})
}

// raise puts the toaster above any dialog, where the browser has popovers.
func (t *Toaster) raise() {
	if element := t.JSValue(); element.Get("togglePopover").Truthy() {
		element.Set("popover", "manual")
		element.Call("togglePopover", false)
		element.Call("togglePopover", true)
	}
}

// Render implements app.Composer.
func (t *Toaster) Render() app.UI {
	return app.Div().Class("toaster").Role("status").Body(
		When(t.text != "", func() app.UI { return app.P().Class("toast").Text(t.text) }),
	)
}

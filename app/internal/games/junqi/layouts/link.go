package layouts

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/junqi"
)

// linkParameter holds a layout in the editor's address.
const linkParameter = "layout"

func (e *Editor) copyLink(ctx app.Context) {
	ui.Copy(ctx, e.L, nav.Link(nav.To(e.path).With(linkParameter, e.layout().String())))
}

// followLink opens any layout in the address, as a step that can be undone. It takes the layout
// out of the address, so that a reload does not undo what is then changed.
func (e *Editor) followLink() {
	route := nav.Current()
	text := route.Get(linkParameter)
	if text == "" || route.Path != e.path {
		return
	}
	nav.Replace(nav.To(route.Path))
	if layout, err := junqi.ParseLayout(text); err != nil {
		e.refuse(diag.New("saved.broken-link", err))
	} else {
		e.show(layout, "", diag.New("layouts.linked"))
	}
}

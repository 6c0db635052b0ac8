package layouts

import (
	"strings"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/nav"
	"sanqi/rules/diag"
	"sanqi/rules/junqi"
)

// linkParameter holds a layout in the editor's address.
const linkParameter = "layout"

// linkTo returns a link that opens a layout in the editor of the game whose screen is shown.
func linkTo(layout junqi.Layout) string {
	gameName, _, _ := strings.Cut(strings.TrimPrefix(nav.Current().Path, "/"), "/")
	return nav.Link(nav.To(page.Path(gameName, screenName)).With(linkParameter, layout.String()))
}

// followLink opens any layout in the address, as a step that can be undone. It takes the layout
// out of the address, so that a reload does not undo what is then changed.
func (e *Editor) followLink() {
	route := nav.Current()
	text := route.Get(linkParameter)
	if text == "" {
		return
	}
	nav.Replace(nav.To(route.Path))
	if layout, err := junqi.ParseLayout(text); err != nil {
		e.problem = diag.New("match.broken-link", err)
	} else {
		e.set(layout, diag.New("layouts.linked"))
	}
}

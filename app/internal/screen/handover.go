package screen

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
)

// HandOver asks for the device to be passed to a player, who then lifts the cover. Their name may be "".
func HandOver(l i18n.Lang, to page.Figure, name string, lift func()) app.UI {
	name = cmp.Or(name, to.Name)
	return app.Div().Class("hand-over").DataSet("cover", to.Swatch).Attr("tabindex", "-1").Body(
		app.P().Text(l.T("cover.pass", name)),
		&ui.Button{Label: l.T("cover.lift", name), Primary: true, Action: "uncover", OnClick: func(app.Context) { lift() }},
	)
}

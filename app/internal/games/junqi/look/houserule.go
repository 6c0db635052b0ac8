package look

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui"
)

// HouseRule is the switch, on a sheet or before a refereed game, for the rule by which mines fall.
func HouseRule(l i18n.Lang, on bool, set func(on bool)) app.UI {
	return &ui.Switch{Name: "mines-fall", Label: l.T("mode.mines-fall"), On: on, OnChange: func(_ app.Context, on bool) { set(on) }}
}

// Package screen holds the parts that many screens share and that know of more
// than the controls do. The screens that serve every game are in its folders.
package screen

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// StorageWarning holds the place of the warning that something is not saved,
// with any buttons that act on it.
func StorageWarning(l i18n.Lang, actions ...app.UI) app.UI {
	err := store.SaveError()
	return ui.When(err != nil, func() app.UI { return ui.Notice(ui.Warning, l.Explain(err), actions...) })
}

// SettingSwitch shows a remembered switch.
func SettingSwitch(setting store.Setting, label string) app.UI {
	return &ui.Switch{Name: string(setting), Label: label, On: setting.On(), OnChange: func(_ app.Context, on bool) { setting.SetOn(on) }}
}

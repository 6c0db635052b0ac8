// Package screen holds the parts that many screens share and that know of more
// than the controls do. The screens that serve every game are in its folders.
package screen

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// SettingSwitch shows a remembered switch.
func SettingSwitch(setting store.Setting, label string) app.UI {
	return &ui.Switch{Name: string(setting), Label: label, On: setting.On(), OnChange: func(_ app.Context, on bool) { setting.SetOn(on) }}
}

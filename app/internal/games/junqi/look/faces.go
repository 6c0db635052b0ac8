package look

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// Faces says what the pieces bear.
type Faces string

// The faces, as the setting names them.
const (
	Insignia   Faces = "insignia" // a picture, and for a rank its number
	Characters Faces = "chinese"  // the Chinese name, as on a real set
)

const facesSetting store.Setting = "show.faces"

// FacesFor returns the faces that the user has chosen, or else those that suit a language.
func FacesFor(l i18n.Lang) Faces {
	if chosen := Faces(facesSetting.Get()); chosen == Insignia || chosen == Characters {
		return chosen
	}
	if IsChinese(l) {
		return Characters
	}
	return Insignia
}

// FacesField chooses the faces, and shows some pieces that bear them.
func FacesField(l i18n.Lang) app.UI {
	var samples strings.Builder
	for _, kind := range []junqi.Kind{junqi.Marshal, junqi.Colonel, junqi.Lieutenant, junqi.Bomb, junqi.Flag} {
		samples.WriteString(Tile(l, kind, junqi.Red))
	}
	return app.Div().Class("stack").Body(
		&ui.Select{
			Name: string(facesSetting), Label: l.T("faces.title"), Value: facesSetting.Get(),
			Options: []ui.Option{
				{Label: l.T("faces.by-language")},
				{Value: string(Insignia), Label: l.T("faces.insignia")},
				{Value: string(Characters), Label: l.T("faces.chinese")},
			},
			OnChange: func(_ app.Context, value string) { facesSetting.Set(value) },
		},
		app.Raw(`<div class="face-samples">`+samples.String()+`</div>`),
	)
}

func insigniaClass(k junqi.Kind) string { return "insignia kind-" + k.String() }

// rankNumber returns "1" for the marshal to "9" for the engineer, and "" for what has no rank.
func rankNumber(k junqi.Kind) string {
	if k > junqi.Engineer {
		return ""
	}
	return k.String()
}

// IsChinese reports whether the readers of a language can read the pieces of a real set.
func IsChinese(l i18n.Lang) bool { return strings.HasPrefix(string(l), "zh") }

// chinese returns the kind of Chinese in which the pieces are named for the readers of a language.
func chinese(l i18n.Lang) i18n.Lang {
	if IsChinese(l) {
		return l
	}
	return i18n.Chinese
}

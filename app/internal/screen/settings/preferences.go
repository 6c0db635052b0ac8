package settings

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/store"
)

// web/boot.js reads these too, for the loading screen.
const (
	langSetting  store.Setting = "lang"
	themeSetting store.Setting = "theme"
)

// otherLangSetting holds the last language other than English that was chosen.
const otherLangSetting store.Setting = "lang.other"

// A Theme is light or dark, or leaves that to the system.
type Theme string

// The themes.
const (
	System Theme = "system"
	Light  Theme = "light"
	Dark   Theme = "dark"
)

// DarkQuery is the media query that holds while the system's theme is dark.
const DarkQuery = "(prefers-color-scheme: dark)"

// Preferences are the language and the theme. Each follows the browser until the
// user chooses one.
type Preferences struct {
	Lang  i18n.Lang
	Theme Theme
	Dark  bool // by that theme, or else the system's
}

// Load returns the stored preferences, and gives them to the document.
func Load() Preferences {
	p := Preferences{Lang: i18n.Match(append([]string{langSetting.Get()}, platform.Languages()...)...), Theme: chosenTheme()}
	p.Dark = p.Theme == Dark || p.Theme == System && platform.Matches(DarkQuery)
	html := platform.Document().Get("documentElement")
	html.Set("lang", string(p.Lang))
	if p.Theme == System {
		html.Call("removeAttribute", "data-theme")
	} else {
		html.Call("setAttribute", "data-theme", string(p.Theme))
	}
	return p
}

// OtherLang returns the language to which the header switches: English, or from there
// the last other one that was chosen, or else the browser's best.
func OtherLang(current i18n.Lang) i18n.Lang {
	if current != i18n.English {
		return i18n.English
	}
	for _, tag := range append([]string{otherLangSetting.Get()}, platform.Languages()...) {
		if lang := i18n.Match(tag); lang != i18n.English {
			return lang
		}
	}
	return i18n.Chinese
}

// Changed names the action that tells the shell to Load the preferences again.
const Changed = "preferences-changed"

// SetLang stores the language, and has the page follow.
func SetLang(ctx app.Context, lang i18n.Lang) {
	langSetting.Set(string(lang))
	if lang != i18n.English {
		otherLangSetting.Set(string(lang))
	}
	ctx.NewAction(Changed)
}

// SetTheme stores the theme, and has the page follow.
func SetTheme(ctx app.Context, theme Theme) {
	themeSetting.Set(string(theme))
	ctx.NewAction(Changed)
}

// chosenTheme returns the stored theme.
func chosenTheme() Theme {
	if theme := Theme(themeSetting.Get()); theme == Light || theme == Dark {
		return theme
	}
	return System
}

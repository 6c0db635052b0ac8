package app

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/store"
)

// web/boot.js reads these too, for the loading screen.
const (
	langSetting  store.Setting = "lang"
	themeSetting store.Setting = "theme"
)

// preferences are the language and the theme. Each follows the browser until
// the user switches it.
type preferences struct {
	lang  i18n.Lang
	theme string // "light", "dark", or "" for the system's
}

func loadPreferences() preferences {
	p := preferences{lang: i18n.Match(append([]string{langSetting.Get()}, platform.Languages()...)...)}
	if theme := themeSetting.Get(); theme == "light" || theme == "dark" {
		p.theme = theme
	}
	p.apply()
	return p
}

func (p *preferences) otherLang() i18n.Lang {
	if p.lang == i18n.English {
		return i18n.Chinese
	}
	return i18n.English
}

func (p *preferences) switchLang() {
	p.lang = p.otherLang()
	langSetting.Set(string(p.lang))
	p.apply()
}

func (p *preferences) dark() bool {
	return p.theme == "dark" || p.theme == "" && platform.Matches("(prefers-color-scheme: dark)")
}

func (p *preferences) switchTheme() {
	if p.dark() {
		p.theme = "light"
	} else {
		p.theme = "dark"
	}
	themeSetting.Set(p.theme)
	p.apply()
}

func (p *preferences) apply() {
	html := platform.Document().Get("documentElement")
	html.Set("lang", string(p.lang))
	if p.theme != "" {
		html.Get("dataset").Set("theme", p.theme)
	}
}

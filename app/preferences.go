package app

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
)

// The keys of the preferences. web/boot.js reads them too, for the loading screen.
const (
	langKey  = "sanqi.lang"
	themeKey = "sanqi.theme"
)

// preferences are the language and the theme. Each follows the browser until
// the user switches it. Where storage fails, a switch lasts for the visit.
type preferences struct {
	lang  i18n.Lang
	theme string // "light", "dark", or "" for the system's
}

func loadPreferences() preferences {
	lang, _ := platform.Storage{}.Get(langKey)
	p := preferences{lang: i18n.Match(append([]string{lang}, platform.Languages()...)...)}
	if theme, _ := (platform.Storage{}).Get(themeKey); theme == "light" || theme == "dark" {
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
	_ = platform.Storage{}.Set(langKey, string(p.lang))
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
	_ = platform.Storage{}.Set(themeKey, p.theme)
	p.apply()
}

func (p *preferences) apply() {
	html := platform.Document().Get("documentElement")
	html.Set("lang", string(p.lang))
	if p.theme != "" {
		html.Get("dataset").Set("theme", p.theme)
	}
}

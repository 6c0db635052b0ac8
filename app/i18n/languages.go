package i18n

import (
	"slices"
	"strings"
)

// A Lang is a language, by its BCP 47 tag.
type Lang string

// Some of the languages that have messages. Languages lists them all.
const (
	English            Lang = "en"
	Chinese            Lang = "zh-Hans"
	TraditionalChinese Lang = "zh-Hant"
)

// languages has a line for each language: its tag, what it calls itself, its folder in messages/,
// and the beginnings of the tags by which a user asks for it.
var languages = []*language{
	newLanguage(English, "English", "en", "en"),
	newLanguage(Chinese, "简体中文", "zh", "zh"),
	newLanguage(TraditionalChinese, "繁體中文", "zh-Hant", "zh-hant", "zh-tw", "zh-hk", "zh-mo", "yue"),
}

type language struct {
	name string
	tags []string
	*catalogue
}

func newLanguage(lang Lang, name, folder string, tags ...string) *language {
	return &language{name, tags, newCatalogue(lang, "messages/"+folder, ownMessages)}
}

// language returns the line of l, or that of English if l has none.
func (l Lang) language() *language {
	return languages[max(0, slices.IndexFunc(languages, func(line *language) bool { return line.lang == l }))]
}

// Languages returns those that have messages, English first.
func Languages() (all []Lang) {
	for _, line := range languages {
		all = append(all, line.lang)
	}
	return all
}

// Name returns what a language calls itself, without loading its messages.
func (l Lang) Name() string { return l.language().name }

// Tags returns the beginnings of the tags that Match gives to a language, in small letters.
func (l Lang) Tags() []string { return slices.Clone(l.language().tags) }

// Match returns the language of the first tag that has one, or English. It
// understands a browser's "zh-TW" and a shell's "zh_CN.UTF-8".
func Match(tags ...string) Lang {
	for _, tag := range tags {
		parts := strings.FieldsFunc(strings.ToLower(tag), func(r rune) bool { return strings.ContainsRune("-_.@", r) })
		for n := len(parts); n > 0; n-- {
			for _, line := range languages {
				if slices.Contains(line.tags, strings.Join(parts[:n], "-")) {
					return line.lang
				}
			}
		}
	}
	return English
}

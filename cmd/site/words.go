package main

import (
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"strings"

	"sanqi/app"
	"sanqi/app/i18n"
)

// messagesScript holds every message of the page, so that a language adds nothing to the program.
const messagesScript = "messages.js"

// addGamesMessages makes known the messages in each game's folder.
func addGamesMessages(games fs.FS) error {
	folders, err := fs.ReadDir(games, ".")
	for _, folder := range folders {
		if own, err := fs.Sub(games, folder.Name()); err == nil && folder.IsDir() {
			i18n.AddMessages(own)
		}
	}
	return err
}

// writeMessages returns the script from which package i18n reads in the browser.
func writeMessages() ([]byte, error) {
	byKey := map[string]map[i18n.Lang]string{}
	for _, lang := range i18n.Languages() {
		for key, message := range lang.Messages() {
			if byKey[key] == nil {
				byKey[key] = map[i18n.Lang]string{}
			}
			byKey[key][lang] = message
		}
	}
	object, err := json.Marshal(byKey)
	return fmt.Appendf(nil, "window.sanqiMessages = %s;\n", object), err
}

// messageMark is how the loading screen names a message.
var messageMark = regexp.MustCompile(`\{\{[\w.-]+}}`)

// translate puts each message of the loading screen into every language. boot.js removes all but the user's.
func translate(page []byte) []byte {
	return messageMark.ReplaceAllFunc(page, func(mark []byte) (spans []byte) {
		for _, lang := range i18n.Languages() {
			spans = fmt.Appendf(spans, `<span lang="%s">%s</span>`, lang, html.EscapeString(lang.T(strings.Trim(string(mark), "{}"))))
		}
		return spans
	})
}

// languageTemplates returns what boot.js needs of each language: the tags that ask for it, and its home screen.
func languageTemplates() (templates []byte) {
	for _, lang := range i18n.Languages() {
		templates = fmt.Appendf(templates, "<template lang=%q data-tags=%q>%s</template>\n", lang, strings.Join(lang.Tags(), " "), app.Preview(lang))
	}
	return templates
}

//go:build notables

package platform

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/rules/charset"
)

// The site is built with this tag, so that the page reads text with the browser's own tables.
func init() { charset.UseTables(decode) }

func decode(data []byte, encoding string) (text string, isValid, isKnown bool) {
	array := arrayOf(data)
	read := func(fatal bool) error {
		return Try(func() {
			decoder := app.Window().Get("TextDecoder").New(encoding, map[string]any{"fatal": fatal})
			text = decoder.Call("decode", array).String()
		})
	}
	if read(true) == nil {
		return text, true, true
	}
	isKnown = read(false) == nil
	return text, false, isKnown
}

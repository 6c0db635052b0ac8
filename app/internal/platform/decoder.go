package platform

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// TextDecoder reads any encoding that the browser knows, so that the page need
// carry no tables for it.
type TextDecoder struct{}

// Decode returns data as UTF-8, or false if the browser knows no such encoding.
func (TextDecoder) Decode(data []byte, encoding string) (text string, ok bool) {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	err := Try(func() { text = app.Window().Get("TextDecoder").New(encoding).Call("decode", array).String() })
	return text, err == nil
}

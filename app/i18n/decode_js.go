package i18n

import (
	"strings"
	"syscall/js"
)

// decode adds the messages of a JSON file to a map. It uses the browser's own
// parser, because compiling package json would add a tenth to a cold start.
func decode(file []byte, messages map[string]string) error {
	object := js.Global().Get("JSON").Call("parse", string(file))
	// One string crosses into Go far faster than a hundred do.
	texts := strings.Split(js.Global().Get("Object").Call("entries", object).Call("flat").Call("join", "\x00").String(), "\x00")
	for i := 1; i < len(texts); i += 2 {
		messages[texts[i-1]] = texts[i]
	}
	return nil
}

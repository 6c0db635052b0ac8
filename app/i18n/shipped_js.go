package i18n

import (
	"sync"
	"syscall/js"
)

var script = sync.OnceValue(func() js.Value { return js.Global().Get("sanqiMessages") })

// shipped returns a message from the site's messages.js, which holds them by key and then by language.
func shipped(lang Lang, key string) (message string, ok bool) {
	found := script()
	for _, name := range [...]string{key, string(lang)} {
		if found.IsUndefined() {
			return "", false
		}
		found = found.Get(name)
	}
	return found.String(), !found.IsUndefined()
}

package platform

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Storage is the browser's localStorage. Every method fails when the browser
// blocks it, and Set also when it is full.
type Storage struct{}

// OpenStorage returns the storage. Call it before go-app starts: go-app sweeps
// localStorage at its start and every minute, and dies if the browser blocks
// that. So blocked storage is replaced by an empty object, on which the sweep
// finds nothing and every method of Storage still fails.
func OpenStorage() Storage {
	var s Storage
	if _, err := s.Get("sanqi"); err != nil {
		app.Window().Get("Reflect").Call("defineProperty", app.Window(), "localStorage", map[string]any{"value": map[string]any{}})
	}
	return s
}

// use reaches localStorage through a call, because only a call's exception can
// be recovered; that of a plain property read ends the program.
func (Storage) use(f func(storage app.Value)) error {
	return Try(func() { f(app.Window().Get("Reflect").Call("get", app.Window(), "localStorage")) })
}

// Get returns the value under key, or "" if there is none.
func (s Storage) Get(key string) (value string, err error) {
	err = s.use(func(storage app.Value) {
		if item := storage.Call("getItem", key); !item.IsNull() {
			value = item.String()
		}
	})
	return value, err
}

// Set stores value under key.
func (s Storage) Set(key, value string) error {
	return s.use(func(storage app.Value) { storage.Call("setItem", key, value) })
}

// Delete removes key.
func (s Storage) Delete(key string) error {
	return s.use(func(storage app.Value) { storage.Call("removeItem", key) })
}

// Keys returns the keys that start with prefix.
func (s Storage) Keys(prefix string) (keys []string, err error) {
	err = s.use(func(storage app.Value) {
		all := app.Window().Get("Object").Call("keys", storage)
		for i := range all.Length() {
			if key := all.Index(i).String(); strings.HasPrefix(key, prefix) {
				keys = append(keys, key)
			}
		}
	})
	return keys, err
}

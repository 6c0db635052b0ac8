// Package store keeps the user's documents: games, layouts and progress. It
// never overwrites what it cannot read or did not load, and it keeps in memory
// what the browser refuses to store. docs/saving.md specifies the stored form.
package store

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
)

// A Backend is a table of strings, such as the browser's localStorage.
type Backend interface {
	Get(key string) (string, error) // "" if there is none
	Set(key, value string) error
	Delete(key string) error
	Keys(prefix string) ([]string, error)
}

// shelf is the backend, overlaid with the values that it has refused.
var shelf struct {
	backend Backend
	unsaved map[string]pending
}

// A pending value waits for room in the backend.
type pending struct {
	value    string
	replaces string // what the backend held when it was set
}

// Use sets where everything is stored. Call it before anything else.
func Use(b Backend) { shelf.backend, shelf.unsaved = b, map[string]pending{} }

// Trouble returns an error while some document is only in memory, because
// storage is full or blocked.
func Trouble() error {
	for key := range shelf.unsaved {
		if strings.HasPrefix(key, docPrefix) {
			return diag.New("store.cannot-save")
		}
	}
	return nil
}

func get(key string) string {
	if p, ok := shelf.unsaved[key]; ok {
		return p.value
	}
	return stored(key)
}

func stored(key string) string {
	value, _ := shelf.backend.Get(key) // blocked storage holds nothing
	return value
}

func set(key, value string) {
	delete(shelf.unsaved, key)
	if shelf.backend.Set(key, value) != nil {
		shelf.unsaved[key] = pending{value, stored(key)}
	}
	flush()
}

func remove(key string) {
	delete(shelf.unsaved, key)
	_ = shelf.backend.Delete(key) // blocked storage holds nothing
	flush()
}

// flush writes whatever now fits.
func flush() {
	makeWay()
	for key, p := range shelf.unsaved {
		if shelf.backend.Set(key, p.value) == nil {
			delete(shelf.unsaved, key)
		}
	}
}

// makeWay turns an unsaved document into a copy if another tab has meanwhile
// written where it was to go.
func makeWay() {
	for key, p := range shelf.unsaved {
		if now := stored(key); strings.HasPrefix(key, docPrefix) && now != p.replaces && now != "" {
			delete(shelf.unsaved, key)
			shelf.unsaved[kindPrefix(key)+newID()] = pending{value: p.value}
		}
	}
}

func keys(prefix string) []string {
	all, _ := shelf.backend.Keys(prefix)
	for key := range shelf.unsaved {
		if strings.HasPrefix(key, prefix) {
			all = append(all, key)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// A Setting is a small preference of this device. It is not in the backup.
type Setting string

// Get returns the setting, or "" if it was never set.
func (s Setting) Get() string { return get("sanqi." + string(s)) }

// Set changes the setting, if only for this visit.
func (s Setting) Set(value string) { set("sanqi."+string(s), value) }

// On reports whether a setting that is a switch is on.
func (s Setting) On() bool { return s.Get() == "on" }

// Turn switches a setting on or off.
func (s Setting) Turn(on bool) {
	if on {
		s.Set("on")
	} else {
		s.Set("off")
	}
}

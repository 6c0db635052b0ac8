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

var (
	backend Backend
	unsaved map[string]pending // the values that the backend has refused, by key
)

// A pending value waits for room in the backend.
type pending struct {
	value    string
	replaces string // what the backend held when it was set
}

// Use sets where everything is stored. Call it before anything else.
func Use(b Backend) { backend, unsaved = b, map[string]pending{} }

// SaveError returns an error while some document is only in memory, because
// storage is full or blocked.
func SaveError() error {
	for key := range unsaved {
		if strings.HasPrefix(key, docPrefix) {
			return diag.New("store.cannot-save")
		}
	}
	return nil
}

func get(key string) string {
	if p, ok := unsaved[key]; ok {
		return p.value
	}
	return stored(key)
}

func stored(key string) string {
	value, _ := backend.Get(key) // blocked storage holds nothing
	return value
}

func set(key, value string) {
	delete(unsaved, key)
	if backend.Set(key, value) != nil {
		unsaved[key] = pending{value, stored(key)}
	}
	flush()
	if len(unsaved) > 0 {
		Notify()
	}
}

func remove(key string) {
	delete(unsaved, key)
	_ = backend.Delete(key) // blocked storage holds nothing
	flush()
}

// flush writes whatever now fits.
func flush() {
	resolveConflicts()
	for key, p := range unsaved {
		if backend.Set(key, p.value) == nil {
			delete(unsaved, key)
		}
	}
}

// resolveConflicts turns an unsaved document into a copy if another tab has meanwhile
// written where it was to go.
func resolveConflicts() {
	for key, p := range unsaved {
		if now := stored(key); strings.HasPrefix(key, docPrefix) && now != p.replaces && now != "" {
			delete(unsaved, key)
			unsaved[kindPrefix(key)+newID()] = pending{value: p.value}
		}
	}
}

func keys(prefix string) []string {
	all, _ := backend.Keys(prefix)
	for key := range unsaved {
		if strings.HasPrefix(key, prefix) {
			all = append(all, key)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

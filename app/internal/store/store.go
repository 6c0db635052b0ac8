// Package store keeps the user's documents: games, layouts and progress. It
// never overwrites what it cannot read or did not load, and it keeps in memory
// what the browser refuses to store. docs/maintaining/storage.md specifies the stored form.
//
// Writing never waits: a change joins a queue, and is read from there until it
// is stored. Reading waits for the Backend, so it belongs in a component's
// handlers, and not in Render or in a JavaScript callback.
package store

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"sync"
)

// A Backend is a table of texts that every tab shares, such as IndexedDB.
type Backend interface {
	// Read returns the text under each key, or "" where there is none.
	Read(keys []string) ([]string, error)
	// List returns the keys of the rows whose Order starts with prefix, sorted by that.
	List(prefix string) ([]string, error)
	// Change reads keys and writes the rows that decide returns, all or none, so
	// that no other tab writes in between. The function must not wait, and may be
	// called again if a transaction fails.
	Change(keys []string, decide func(texts []string) []Row) error
}

// A Row is what a Backend holds under a key. Writing an empty Text deletes it.
type Row struct {
	Key, Text, Order string
	MayBeLong        bool // texts under this key can be too long to write or read in one go
}

// A Storage is a small table that answers at once, such as localStorage.
type Storage interface {
	Get(key string) (string, error) // "" if there is none
	Set(key, value string) error
	Delete(key string) error
	Keys(prefix string) ([]string, error)
}

// A Host is all that the store needs from a browser.
type Host struct {
	Backend Backend
	Local   Storage // shared by the tabs
	Session Storage // this tab's own

	// Queued is told that a change waits, and sees to it that Flush is called.
	Queued func()
	// Kept is told that a document has been written.
	Kept func()
}

var (
	host Host

	mu       sync.Mutex // guards what follows, and is never held while waiting
	queue    map[string]*change
	touched  map[string]bool      // the keys that have been in the queue
	listed   map[string]Memory    // the documents of each group that List has read, for when storage stops answering
	ownRuns  map[string]int       // how many saves each run of this visit has
	failing  bool                 // the Backend has refused, and has not worked since
	notified bool                 // Notify has been called
	settings map[Setting]string   // those that Local has refused
	drafts   map[Draft]knownDraft // those that this page has read or set
	tab      string               // names this tab's drafts
)

// Start sets where everything is stored. Call it before anything else.
func Start(h Host) {
	host, failing, notified, tab = h, false, false, ""
	queue, touched, listed, settings = map[string]*change{}, map[string]bool{}, map[string]Memory{}, map[Setting]string{}
	ownRuns, leftovers = map[string]int{}, nil
	drafts = map[Draft]knownDraft{}
}

// Use is Start for a test. Each change is written before the call that made it returns.
func Use(b Backend) {
	Start(Host{Backend: b, Local: Memory{}, Session: Memory{}, Queued: Flush, Kept: func() {}})
}

// read returns the text under each key, as this tab has left it. With an error
// it still returns those that are in the queue or were last listed.
func read(keys ...string) (texts []string, err error) {
	texts = make([]string, len(keys))
	var missing []string
	var places []int
	mu.Lock()
	for i, key := range keys {
		if c := queue[key]; c != nil {
			texts[i] = c.Text
		} else {
			missing, places = append(missing, key), append(places, i)
		}
	}
	mu.Unlock()
	if len(missing) == 0 {
		return texts, nil
	}
	stored, err := host.Backend.Read(missing)
	if err != nil {
		stored, _ = lastListed().Read(missing)
		err = readFailed()
	}
	for i, text := range stored {
		texts[places[i]] = text
	}
	return texts, err
}

// get is read for one key. What cannot be read counts as absent, and SaveError tells the user.
func get(key string) string {
	texts, _ := read(key)
	return texts[0]
}

// keysNewestFirst returns the keys of a group, newest first. Those in the queue come
// before all others, and are returned even with an error.
func keysNewestFirst(prefix string) (keys []string, err error) {
	var queued []Row
	isQueued := map[string]bool{}
	mu.Lock()
	for key, c := range queue {
		isQueued[key] = true
		if strings.HasPrefix(key, prefix) && c.Text != "" {
			queued = append(queued, row(key, c.Text))
		}
	}
	mu.Unlock()
	stored, err := host.Backend.List(prefix)
	if err != nil {
		stored, _ = lastListed().List(prefix)
		err = readFailed()
	}
	return append(keysInOrder(queued), slices.DeleteFunc(stored, func(key string) bool { return isQueued[key] })...), err
}

func keysInOrder(rows []Row) (keys []string) {
	sort.SliceStable(rows, func(i, j int) bool {
		return cmp.Or(cmp.Compare(rows[i].Order, rows[j].Order), cmp.Compare(rows[i].Key, rows[j].Key)) < 0
	})
	for _, r := range rows {
		keys = append(keys, r.Key)
	}
	return keys
}

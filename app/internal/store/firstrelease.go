package store

import (
	"maps"
	"slices"
	"strings"
)

// movedPrefix, and then a key of Local, is where an earlier release has noted the
// digest of a text that it moved to the Backend, perhaps without removing it.
const movedPrefix = "sanqi.moved."

// leftovers is what MoveIn has queued and dropMoved has not checked yet. It is guarded by flushing.
var leftovers Memory

// MoveIn queues the documents and bookmarks that the first release kept under
// some of the keys of Local, and removes each from there once it is stored. Only
// if there are any does it wait.
func MoveIn(keys []string) {
	found := Memory{}
	for _, key := range keys {
		if !isDoc(key) && !strings.HasPrefix(key, "sanqi.current.") {
			continue
		}
		if text, _ := host.Local.Get(key); text != "" {
			found[key] = text
			enqueue(&change{Key: key, Text: text, stored: []func(){func() { removeLocal(key, text) }}})
		}
	}
	if len(found) == 0 {
		return
	}
	flushing.Lock()
	leftovers = found
	_ = dropMoved() // Flush tries again
	flushing.Unlock()
	findConflicts()
	host.Queued()
}

// dropMoved takes the leftovers that have been moved before out of the queue,
// since the user may have continued or deleted them. The caller holds flushing.
func dropMoved() error {
	if len(leftovers) == 0 {
		return nil
	}
	keys := slices.Collect(maps.Keys(leftovers))
	noteKeys := make([]string, len(keys))
	for i, key := range keys {
		noteKeys[i] = movedPrefix + key
	}
	notes, err := host.Backend.Read(noteKeys)
	if err != nil {
		return err
	}
	var done []func()
	mu.Lock()
	for i, key := range keys {
		moved, _, _ := strings.Cut(notes[i], " ")
		if c := queue[key]; c != nil && c.Text == leftovers[key] && moved == digest(c.Text) {
			done = append(done, c.end()...)
		}
	}
	mu.Unlock()
	leftovers = nil
	callEach(done)
	return nil
}

// isLeftover reports whether Local still has a text that MoveIn found there.
func isLeftover(key, text string) bool {
	left, _ := host.Local.Get(key)
	return left != "" && left == text
}

package store

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
)

var watchers []*func()

// Watch calls f, until stop, when another tab has written, a save has met
// another version, or SaveError has changed. If any of that has happened before, it may have
// been since the caller last read, so f is also called at once. It is called from
// any goroutine, so it only dispatches.
func Watch(f func()) (stop func()) {
	mu.Lock()
	watchers = append(watchers, &f)
	missed := notified
	mu.Unlock()
	if missed {
		f()
	}
	return func() {
		mu.Lock()
		defer mu.Unlock()
		watchers = slices.DeleteFunc(watchers, func(w *func()) bool { return w == &f })
	}
}

// Notify calls the watchers.
func Notify() {
	mu.Lock()
	all := slices.Clone(watchers)
	notified = true
	mu.Unlock()
	for _, f := range all {
		(*f)()
	}
}

// SaveError returns an error while storage is full or blocked.
func SaveError() error {
	mu.Lock()
	defer mu.Unlock()
	if failing {
		return diag.New("store.cannot-save")
	}
	return nil
}

// surelyFits is how many bytes of the queue SetAside can be trusted with.
const surelyFits = 1 << 20

// AtRisk reports whether closing the tab now could lose a document or a draft.
func AtRisk() bool {
	mu.Lock()
	defer mu.Unlock()
	size := 0
	for key, c := range queue {
		if isDoc(key) || strings.HasPrefix(key, draftPrefix) {
			size += len(c.Text)
		}
	}
	return size > surelyFits || size > 0 && failing
}

func setFailing(now bool) (changed bool) {
	mu.Lock()
	defer mu.Unlock()
	changed, failing = failing != now, now
	return changed
}

// readFailed notes that the Backend could not be read, and returns the error for that.
func readFailed() error {
	if setFailing(true) {
		Notify()
	}
	return diag.New("store.cannot-read")
}

package store

import "slices"

var watchers []*func()

// Watch calls f, until stop, when another tab has written, a document has become
// a copy, or SaveError has changed. It calls from any goroutine, so f only dispatches.
func Watch(f func()) (stop func()) {
	watchers = append(watchers, &f)
	return func() { watchers = slices.DeleteFunc(watchers, func(w *func()) bool { return w == &f }) }
}

// Notify calls the watchers.
func Notify() {
	for _, f := range slices.Clone(watchers) {
		(*f)()
	}
}

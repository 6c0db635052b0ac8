package store

// A Draft is a piece of work in progress, of any size. It outlasts a reload, an
// update and the browser, and is not in the backup. Each tab has its own, and a
// tab that has none takes the newest.
type Draft string

// Get returns the draft, or "" if there is none. It may wait for storage.
func (d Draft) Get() string { return Setting(d).Get() }

// Set changes the draft, or for "" ends it. It does not wait.
func (d Draft) Set(text string) { Setting(d).Set(text) }

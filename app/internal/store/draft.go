package store

import (
	"fmt"
	"strings"
	"time"
)

// A Draft is a piece of work in progress, of any size. It outlasts a reload, an
// update and the browser, and is not in the backup. Each tab has its own, and a
// tab that has none takes the newest.
type Draft string

// tabsKept is for how many tabs a draft is kept. Nothing says when a tab has
// closed for good, so the oldest give way.
const tabsKept = 8

func (d Draft) prefix() string { return draftPrefix + string(d) + "/" }

// Get returns the draft, or "" if there is none. It may wait for storage.
func (d Draft) Get() string {
	stored := get(d.prefix() + thisTab())
	if stored == "" {
		if text, _ := host.Session.Get("sanqi." + string(d)); text != "" { // where earlier releases kept a tab's own
			return text
		}
		keys, _ := newest(d.prefix()) // SaveError tells the user
		if len(keys) == 0 {
			return Bookmark(d).Get() // and the one that all tabs shared
		}
		stored = get(keys[0])
		for _, old := range keys[min(len(keys), tabsKept-1):] {
			write(&change{Key: old})
		}
	}
	_, text, _ := strings.Cut(stored, "\n")
	return text
}

// Set changes the draft, or for "" ends it. It does not wait.
func (d Draft) Set(text string) {
	write(&change{Key: d.prefix() + thisTab(), Text: fmt.Sprintf(`{"updated":%d}`, time.Now().UnixMilli()) + "\n" + text})
}

// thisTab returns a name that a reload keeps, unless storage is blocked.
func thisTab() string {
	const key = "sanqi.tab"
	if tab == "" {
		if tab, _ = host.Session.Get(key); tab == "" {
			tab = NewID()
			_ = host.Session.Set(key, tab)
		}
	}
	return tab
}

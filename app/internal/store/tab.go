package store

import (
	"cmp"
	"strings"
	"time"
)

// A tab's name is in its Session, which a reload keeps. A duplicate gets a copy of that while
// the name is in use, and so knows that it needs another. So does a tab that was killed.
const (
	nameKey    = "sanqi.tab"
	inUseKey   = "sanqi.tab.in-use"
	formerKey  = "sanqi.tab.former" // the names that it has had to give up, the latest first
	mostFormer = 20
)

// openPrefix, and then a tab's name, is a row that says when an open tab was last shown or hidden.
const openPrefix = "sanqi.open/"

// leftPrefix, and then a tab's name, is a row that says when its page went. A page cannot
// tell whether its tab is closing or only going elsewhere, so the tab counts as open for awayFor.
const leftPrefix = "sanqi.left/"

const awayFor = 7 * 24 * time.Hour

// mostOpen is how many rows of each prefix count. A tab that is killed leaves its row behind.
const mostOpen = 100

// OpenTab says that the page has started, or has been shown or hidden, and so still needs its drafts.
func OpenTab() {
	if name, _ := host.Session.Get(nameKey); tab == "" && name != "" {
		takeName()
	}
	if tab != "" {
		markOpen()
	}
}

// CloseTab says that the page is going, perhaps to be loaded again. It sets the queue aside.
func CloseTab() {
	if tab != "" {
		_ = host.Session.Delete(inUseKey) // if it stays, the next page takes another name
		enqueue(&change{Key: openPrefix + tab})
		enqueue(&change{Key: leftPrefix + tab, Text: dateLine(time.Now().UnixMilli())})
	}
	SetAside()
}

// thisTab returns the name under which this tab's drafts are stored.
func thisTab() string {
	if tab == "" {
		takeName()
		markOpen()
	}
	return tab
}

// takeName goes on without a Session that is blocked. The name then lasts until a reload.
func takeName() {
	tab, _ = host.Session.Get(nameKey)
	inUse, _ := host.Session.Get(inUseKey)
	if tab != "" && inUse != "" {
		former := append([]string{tab}, formerNames()...)
		_ = host.Session.Set(formerKey, strings.Join(former[:min(len(former), mostFormer)], " "))
		tab = ""
	}
	if tab == "" {
		tab = NewID()
		_ = host.Session.Set(nameKey, tab)
	}
}

func formerNames() []string {
	names, _ := host.Session.Get(formerKey)
	return strings.Fields(names)
}

func markOpen() {
	_ = host.Session.Set(inUseKey, "yes")
	write(&change{Key: openPrefix + tab, Text: dateLine(time.Now().UnixMilli())})
}

// openTabs returns the names of the tabs that count as open, and forgets any others.
func openTabs() (map[string]bool, error) {
	open := map[string]bool{}
	for _, prefix := range []string{openPrefix, leftPrefix} {
		keys, listErr := keysNewestFirst(prefix)
		rows, readErr := read(keys...)
		if err := cmp.Or(listErr, readErr); err != nil {
			return nil, err
		}
		for i, key := range keys {
			expired := prefix == leftPrefix && ageOf(rows[i]) > awayFor
			if i < mostOpen && !expired {
				open[strings.TrimPrefix(key, prefix)] = true
			} else {
				write(&change{Key: key})
			}
		}
	}
	return open, nil
}

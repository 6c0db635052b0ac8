package store

import (
	"fmt"
	"strings"
	"time"
)

// A Draft is a piece of work in progress, of any size. It outlasts a reload, an
// update and the browser, and is not in the backup. Each tab has its own. A tab that
// has none takes a copy: of the tab that it duplicates, or else of the newest.
type Draft string

// closedTabsKept is for how many closed tabs a draft is kept, since a browser can open them again.
const closedTabsKept = 8

// dateLine is the first line of a stored draft. The rest is its text.
func dateLine(milliseconds int64) string { return fmt.Sprintf(`{"updated":%d}`+"\n", milliseconds) }

// noDraft is stored for a tab that found no draft to copy, so that it does not take one later.
var noDraft = dateLine(0)

func draftText(stored string) string {
	_, text, _ := strings.Cut(stored, "\n")
	return text
}

func (d Draft) prefix() string { return draftPrefix + string(d) + "/" }

// A knownDraft is what this page last read or set, for when storage does not answer.
type knownDraft struct {
	text   string
	unread bool // storage has never given the draft, and text only stands in for it
}

// Get returns the draft, or "" if there is none. It may wait for storage.
func (d Draft) Get() string {
	text, sure := d.load()
	last, known := drafts[d]
	if !sure && known {
		return last.text
	}
	drafts[d] = knownDraft{text: text, unread: !sure}
	if last.unread && last.text != "" && text == "" { // there is nothing that it could replace
		d.Set(last.text)
	}
	return drafts[d].text
}

// StandIn names the text with which a screen begins, before the user has done anything.
// If Get could not read the draft, then setting that text or "" leaves the stored draft alone.
func (d Draft) StandIn(text string) {
	if drafts[d].unread {
		drafts[d] = knownDraft{text: text, unread: true}
	}
}

// load returns the stored draft, and whether storage has answered.
func (d Draft) load() (text string, sure bool) {
	key := d.prefix() + thisTab()
	own, err := read(key)
	stored := own[0]
	sure = err == nil
	if stored == "" {
		if text, _ := host.Session.Get("sanqi." + string(d)); text != "" { // where earlier releases kept a tab's own
			return text, sure
		}
		stored, sure = d.inherited()
		sure = sure && err == nil
		if sure {
			write(&change{Key: key, Text: stored}) // with its date, since it is no newer work
		}
	}
	if stored == noDraft {
		return Bookmark(d).Get(), sure // the one that all tabs shared in earlier releases
	}
	return draftText(stored), sure
}

// inherited returns the stored draft with which this tab begins, and whether storage has answered.
func (d Draft) inherited() (stored string, sure bool) {
	var keys []string
	for _, name := range formerNames() {
		keys = append(keys, d.prefix()+name)
	}
	all, err := keysNewestFirst(d.prefix())
	sure = err == nil
	for _, key := range append(keys, all...) {
		texts, err := read(key)
		sure = sure && err == nil
		if texts[0] != "" {
			return texts[0], sure
		}
	}
	return noDraft, sure
}

// Set changes the draft, or for "" ends it. It does not wait.
func (d Draft) Set(text string) {
	if last := drafts[d]; last.unread && (text == last.text || text == "") {
		d.StandIn(text)
		return
	}
	drafts[d] = knownDraft{text: text}
	write(&change{Key: d.prefix() + thisTab(), Text: dateLine(time.Now().UnixMilli()) + text})
}

// Erase ends the draft in this tab, and in every other in which its text matches. It waits for storage.
func (d Draft) Erase(matches func(text string) bool) {
	keys, _ := keysNewestFirst(d.prefix()) // SaveError tells the user
	texts, _ := read(keys...)
	for i, stored := range texts {
		if matches(draftText(stored)) {
			write(&change{Key: keys[i], Text: dateLine(dateOf(stored))})
		}
	}
	if matches(Bookmark(d).Get()) {
		Bookmark(d).Set("")
	}
	d.Set("")
	Flush()
}

// RemoveOldDrafts deletes the drafts of closed tabs, but for the newest. It waits for storage.
func RemoveOldDrafts() {
	keys, _ := keysNewestFirst(draftPrefix) // before the tabs, so that one which opens meanwhile is not missed
	open, err := openTabs()
	if err != nil {
		return
	}
	for _, name := range formerNames() {
		open[name] = true
	}
	closed := map[string]int{}
	for _, key := range keys {
		if open[strings.TrimPrefix(key, group(key))] {
			continue
		}
		closed[group(key)]++
		if closed[group(key)] > closedTabsKept {
			write(&change{Key: key})
		}
	}
}

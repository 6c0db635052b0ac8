package store

import (
	"slices"
	"strings"
	"time"
)

// needsKey holds a word that changes whenever a document is stored that needs a text which
// it did not need before. While the word stays the same, an orphan stays an orphan.
const needsKey = "sanqi.needs"

// sparedFor is how long a text is kept for a document that may yet come.
const sparedFor = 7 * 24 * time.Hour

// sparedKey returns the key of the row that says when a text was spared.
func sparedKey(key string) string { return "sanqi.spared." + strings.TrimPrefix(key, docPrefix) }

// spare keeps a text for a while, even if no document needs it. It only queues that.
func spare(key string) {
	enqueue(&change{Key: sparedKey(key), Text: dateLine(time.Now().UnixMilli())})
}

// isSpared is also true if storage does not answer.
func isSpared(key string) bool {
	rows, err := read(sparedKey(key))
	return err != nil || rows[0] != "" && ageOf(rows[0]) < sparedFor
}

// RemoveOrphans deletes the texts that no document needs, and waits for that. What it
// cannot be sure of, it leaves for another time.
func RemoveOrphans() {
	Flush()
	flushing.Lock()
	removed := removeOrphans()
	flushing.Unlock()
	if removed {
		Retry() // there may be room now
	}
}

// removeOrphans is for a caller that holds flushing.
func removeOrphans() (removed bool) {
	before, err := host.Backend.Read([]string{needsKey})
	if err != nil {
		return false
	}
	var rows []Row
	for _, key := range orphans() {
		if !isSpared(key) && dropUnlessNeeded(key) {
			rows = append(rows, row(key, ""), Row{Key: sparedKey(key)})
		}
	}
	return len(rows) > 0 && host.Backend.Change([]string{needsKey}, func(now []string) []Row {
		if now[0] != before[0] { // another tab's new document may need one of them
			return nil
		}
		return rows
	}) == nil
}

// dropUnlessNeeded takes a text out of the queue, and reports whether it may leave the Backend too.
// It may not if a queued document needs it, or a deletion waits: the Backend still has that document.
func dropUnlessNeeded(key string) bool {
	mu.Lock()
	needed, deleting := false, false
	for _, c := range queue {
		_, usesTexts := textUsers[group(c.Key)]
		needed = needed || c.neededKey() == key
		deleting = deleting || usesTexts && c.Text == ""
	}
	var done []func()
	if c := queue[key]; c != nil && !needed && !deleting {
		done = c.end()
	}
	mu.Unlock()
	callEach(done)
	return !needed && !deleting
}

// orphans returns the keys of the texts that no document needs, as this tab has left them.
// A document that cannot be read may need any.
func orphans() (keys []string) {
	for prefix, user := range textUsers {
		left, _ := keysNewestFirst(user.texts.key("")) // what cannot be listed stays
		namesTheRest := func(document string) bool {
			left = slices.DeleteFunc(left, func(key string) bool {
				return strings.Contains(document, strings.TrimPrefix(originalKey(key), group(key)))
			})
			return len(left) == 0
		}
		isUnreadable := func(document string) bool { return !user.reads(document) }
		if len(left) > 0 && noDocument(prefix, namesTheRest) && noDocument(prefix, isUnreadable) {
			keys = append(keys, left...)
		}
	}
	return keys
}

// searchBatch is how many documents noDocument reads at a time.
const searchBatch = 64

// noDocument reports whether every document of a group could be fetched, and f was false for each.
func noDocument(prefix string, f func(document string) bool) bool {
	all, err := keysNewestFirst(prefix)
	if err != nil {
		return false
	}
	for keys := range slices.Chunk(all, searchBatch) {
		texts, err := read(keys...)
		if err != nil || slices.ContainsFunc(texts, f) {
			return false
		}
	}
	return true
}

package store

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sort"
	"sync"
)

// A change is a text on its way to the Backend. Later changes of the same key
// are folded into it, so a Doc that points to it learns where it ends up.
type change struct {
	Key  string `json:"key"`
	Text string `json:"text"` // "" deletes
	// Replaces holds the digests of the versions that a document's Text was made
	// from. If any other is stored, that one stays and this becomes a copy.
	Replaces []string `json:"replaces,omitempty"`

	moved  *moved   // set if it comes from an earlier release
	aside  bool     // it is as another tab set it aside
	stored []func() // called once it is written
}

// mayReplace reports whether writing c over a text would lose nothing.
func (c *change) mayReplace(text string) bool {
	if text == "" || !isDoc(c.Key) {
		return true
	}
	version := digest(text)
	return slices.Contains(c.Replaces, version) || version == digest(c.Text)
}

func (c *change) becomeCopy() { c.Key, c.Replaces, c.aside = copyKey(c.Key, c.Text), nil, false }

// copyKey returns the key of a text that cannot have its own. It depends on
// nothing else, so that the same conflict never makes two copies.
func copyKey(key, text string) string { return group(key) + digest(digest(text)+key) }

// write queues a change, and returns the one that now holds it.
func write(c *change) *change {
	c = enqueue(c)
	host.Queued()
	return c
}

func enqueue(c *change) *change {
	mu.Lock()
	defer mu.Unlock()
	for queue[c.Key] != nil && c.Text != "" && !c.mayReplace(queue[c.Key].Text) {
		c.becomeCopy()
	}
	touched[c.Key] = true
	earlier := queue[c.Key]
	if earlier == nil {
		queue[c.Key] = c
		return c
	}
	if isDoc(c.Key) { // the earlier text may be being written just now
		earlier.Replaces = append(earlier.Replaces, digest(earlier.Text))
	}
	earlier.Text, earlier.aside = c.Text, c.aside
	earlier.moved, earlier.stored = cmp.Or(c.moved, earlier.moved), append(earlier.stored, c.stored...)
	return earlier
}

// queued returns the change that waits under a key, or nil.
func queued(key string) *change {
	mu.Lock()
	defer mu.Unlock()
	return queue[key]
}

// How many changes go into one transaction: at first, and at most.
const firstBatch, largestBatch = 16, 1024

var flushing sync.Mutex

// Flush writes the queue, or as much of it as fits, and waits for that. The
// smallest changes go first and a refused batch is cut down, so full storage is
// found out in a few small steps, and a deletion always gets through.
func Flush() {
	flushing.Lock()
	defer flushing.Unlock()
	var wrote, copied, refused bool
	for size := firstBatch; !refused; {
		batch := smallest(size)
		if len(batch) == 0 {
			break
		}
		if conflict, err := commit(batch); err == nil {
			size, wrote, copied = min(4*size, largestBatch), true, copied || conflict
		} else {
			size, refused = max(len(batch)/4, 1), len(batch) == 1
		}
	}
	if (wrote || refused) && (setFailing(refused) || copied || wrote && refused) {
		Notify()
	}
}

// Retry tries storage again if it has failed, and waits for that.
func Retry() {
	if SaveError() == nil {
		return
	}
	if len(smallest(1)) > 0 {
		Flush()
	} else if _, err := host.Backend.Read(nil); err == nil && setFailing(false) {
		Notify()
	}
}

// smallest returns copies of the n smallest changes, which may be changed
// further while they are written.
func smallest(n int) (batch []change) {
	mu.Lock()
	defer mu.Unlock()
	all := slices.Collect(maps.Values(queue))
	sort.SliceStable(all, func(i, j int) bool { return len(all[i].Text) < len(all[j].Text) })
	for _, c := range all[:min(n, len(all))] {
		batch = append(batch, *c)
	}
	return batch
}

// commit writes a batch in one transaction, and reports whether another tab was
// first with any of it.
func commit(batch []change) (copied bool, err error) {
	var keys []string
	rows := make([][]Row, len(batch))
	for i, c := range batch {
		rows[i] = c.rows()
		if isDoc(c.Key) {
			keys = append(keys, c.Key)
		}
	}
	conflicts := map[string]bool{}
	err = host.Backend.Change(keys, func(texts []string) (accepted []Row) {
		for i, c := range batch {
			if isDoc(c.Key) {
				conflicts[c.Key], texts = !c.mayReplace(texts[0]), texts[1:]
			}
			if !conflicts[c.Key] {
				accepted = append(accepted, rows[i]...)
			}
		}
		return accepted
	})
	if err != nil {
		return false, err
	}
	for _, c := range batch {
		if copied = copied || conflicts[c.Key]; !conflicts[c.Key] {
			noteStored(c.Key, c.Text)
		}
		for _, f := range dequeue(c, conflicts[c.Key]) {
			f()
		}
	}
	if len(keys) > 0 {
		host.Kept()
	}
	return copied, nil
}

// findConflicts makes the copies that the queue will need, although storage
// refuses it. Until then a queued document hides what another tab has stored.
func findConflicts() {
	flushing.Lock()
	defer flushing.Unlock()
	waiting := smallest(math.MaxInt)
	var keys []string
	for _, c := range waiting {
		keys = append(keys, c.Key)
	}
	texts, _ := host.Backend.Read(keys) // what cannot be read cannot be hidden
	for i, text := range texts {
		if !waiting[i].mayReplace(text) {
			dequeue(waiting[i], true)
			Notify()
		}
	}
}

// rows returns the row of c, and those that must be written together with it.
func (c *change) rows() []Row {
	rows := rowsOf(c.Key, c.Text)
	if c.moved != nil {
		rows = append(rows, c.moved.row(c.Key))
	}
	return rows
}

// dequeue settles a change that was sent, and returns what waited for it to be stored.
func dequeue(sent change, conflict bool) (stored []func()) {
	mu.Lock()
	defer mu.Unlock()
	c := queue[sent.Key]
	switch {
	case conflict && c.Text != "" && !c.storedByAnother():
		delete(queue, c.Key)
		c.becomeCopy()
		queue[c.Key], touched[c.Key] = c, true
	case conflict, c.Text == sent.Text && c.moved == sent.moved: // a deletion gives way to another tab's change
		delete(queue, c.Key)
		stored, c.stored, c.Text = c.stored, nil, ""
	}
	return stored
}

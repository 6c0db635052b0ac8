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
	// from. If any other is stored, the two must be settled.
	Replaces []string `json:"replaces,omitempty"`

	stored []func() // called once it is written, or is found not to be needed
	// neededText returns the stored form of the text that the document needs, in case storage
	// turns out to lack it. It may be nil.
	neededText func() string
}

// over returns the text that c writes in place of another, unless that could lose something.
func (c *change) over(old string) (text string, ok bool) {
	if old == "" || !isDoc(c.Key) || c.isSameText(old) {
		return c.Text, true
	}
	if c.Text == "" {
		return "", slices.Contains(c.Replaces, digest(old))
	}
	mine, theirs := versionOf(c.Text), versionOf(old)
	madeFrom := mine.content == theirs.content || slices.Contains(c.Replaces, theirs.content)
	if !madeFrom || theirs.lineage.exceeds(mine.lineage) {
		return "", false
	}
	return mine.succeeding(theirs).text, true
}

// write queues a change, and asks for it to be written.
func write(c *change) {
	enqueue(c)
	host.Queued()
}

func enqueue(c *change) {
	mu.Lock()
	defer mu.Unlock()
	put(c)
}

// put is enqueue for a caller that holds mu. It returns the change that now holds c.
func put(c *change) *change {
	touched[c.Key] = true
	earlier := queue[c.Key]
	if earlier == nil {
		queue[c.Key] = c
		return c
	}
	text, ok := c.over(earlier.Text)
	switch {
	case ok && c.Text == "" && isDoc(c.Key): // the earlier text may be being written just now
		earlier.Text, earlier.Replaces = "", append(earlier.Replaces, c.Replaces...)
	case ok:
		earlier.Text = text
	case c.Text != "": // a deletion gives way
		return settle(c, queuedFamily(c.Key))
	}
	earlier.stored = append(earlier.stored, c.stored...)
	if c.neededText != nil {
		earlier.neededText = c.neededText
	}
	return earlier
}

// settle queues a version that is not in the queue at its place in its family,
// and returns the change that holds it. The members that it makes needless are
// deleted once it is stored. The caller holds mu.
func settle(c *change, members family) *change {
	key, text, needless := members.place(c.Key, c.Text)
	for _, other := range needless {
		deletion := &change{Key: other, Replaces: []string{digest(members[other])}}
		c.stored = append(c.stored, func() { enqueue(deletion) })
		delete(members, other)
	}
	old := members[key]
	c.Key, c.Text, c.Replaces, members[key] = key, text, []string{digest(old)}, text
	if text == old && len(c.stored) == 0 {
		return cmp.Or(queue[key], c)
	}
	return put(c)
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
	var wrote, conflicted bool
	refused := dropMoved() != nil
	for size := firstBatch; !refused; {
		batch, taken := smallestChanges(size)
		if taken == 0 {
			break
		}
		if conflict, err := commitUnlessRefused(batch); err == nil {
			size, wrote, conflicted = min(4*size, largestBatch), true, conflicted || conflict
		} else {
			size, refused = max(taken/4, 1), taken == 1
		}
	}
	if (wrote || refused) && (setFailing(refused) || conflicted || wrote && refused) {
		Notify()
	}
}

// Retry tries storage again if it has failed, and waits for that.
func Retry() {
	if SaveError() == nil {
		return
	}
	if _, taken := smallestChanges(1); taken > 0 {
		Flush()
	} else if _, err := host.Backend.Read([]string{""}); err == nil && setFailing(false) {
		Notify()
	}
}

// smallestChanges returns copies of the changes in the n smallest bundles, since they may be
// changed further while they are written. It also says how many bundles it has taken.
func smallestChanges(n int) (batch []change, taken int) {
	mu.Lock()
	defer mu.Unlock()
	all := bundles()
	sort.SliceStable(all, func(i, j int) bool { return all[i].size() < all[j].size() })
	taken = min(n, len(all))
	carried := map[*change]bool{}
	for _, p := range all[:taken] {
		batch = append(batch, *p.change)
		if p.With != nil && !carried[p.With] {
			batch, carried[p.With] = append(batch, *p.With), true
		}
	}
	return batch, taken
}

// commit writes a batch in one transaction, and reports whether another tab was
// first with any of it. A document whose text may be gone stays in the queue, and that text joins it.
func commit(batch []change) (conflicted bool, err error) {
	var keys []string
	rows := make([][]Row, len(batch))
	for i, c := range batch {
		rows[i] = rowsOf(c.Key, c.Text)
		if isDoc(c.Key) {
			keys = append(keys, c.Key)
		}
	}
	var conflicts Memory
	var lacksText map[string]bool
	err = host.Backend.Change(keys, func(texts []string) (accepted []Row) {
		conflicts, lacksText = Memory{}, map[string]bool{}
		for i, c := range batch {
			var old string
			if isDoc(c.Key) {
				old, texts = texts[0], texts[1:]
			}
			text, ok := c.over(old)
			switch {
			case !ok:
				conflicts[c.Key] = old
				continue
			case !c.newlyNeeds(old):
			case c.neededText != nil && !slices.Contains(keys, c.neededKey()):
				lacksText[c.Key] = true
				continue
			default:
				accepted = append(accepted, Row{Key: needsKey, Text: NewID()})
			}
			rows[i][0].Text = text
			accepted = append(accepted, rows[i]...)
		}
		return accepted
	})
	if err != nil {
		return false, err
	}
	for i, c := range batch {
		if lacksText[c.Key] {
			mu.Lock()
			queue[c.Key].queueNeededText()
			mu.Unlock()
		} else if conflicts[c.Key] == "" {
			noteStored(c.Key, rows[i][0].Text)
			callEach(dequeue(c))
		}
	}
	settleConflicts(conflicts)
	if len(keys) > 0 {
		host.Kept()
	}
	return len(conflicts) > 0, nil
}

// dequeue ends a change that was written, unless it has changed since, and returns what waited for it.
func dequeue(sent change) (stored []func()) {
	mu.Lock()
	defer mu.Unlock()
	c := queue[sent.Key]
	if c.Text != sent.Text {
		c.Replaces = []string{digest(sent.Text)}
		return nil
	}
	return c.end()
}

// end takes c out of the queue, and returns what waited for it. The caller holds mu.
func (c *change) end() (stored []func()) {
	delete(queue, c.Key)
	stored, c.stored, c.Text, c.neededText = c.stored, nil, "", nil
	return stored
}

func callEach(functions []func()) {
	for _, f := range functions {
		f()
	}
}

// findConflicts settles those that the queue will meet, although storage refuses
// it. Until then a queued document hides what another tab has stored.
func findConflicts() {
	flushing.Lock()
	defer flushing.Unlock()
	waiting, _ := smallestChanges(math.MaxInt)
	var keys []string
	for _, c := range waiting {
		keys = append(keys, c.Key)
	}
	texts, _ := host.Backend.Read(keys) // what cannot be read cannot be hidden
	conflicts := Memory{}
	for i, text := range texts {
		if _, ok := waiting[i].over(text); !ok {
			conflicts[keys[i]] = text
		}
	}
	if len(conflicts) > 0 {
		settleConflicts(conflicts)
		Notify()
	}
}

// settleConflicts settles queued changes with the texts that another tab has stored under their keys.
func settleConflicts(stored Memory) {
	keys := slices.Sorted(maps.Keys(stored))
	families := readFamilies(keys)
	var changes []*change
	var done []func()
	mu.Lock()
	for _, key := range keys {
		families[originalKey(key)][key] = stored[key]
		if c := queue[key]; c.Text == "" { // a deletion gives way
			done = append(done, c.end()...)
		} else {
			changes = append(changes, c)
			delete(queue, key)
		}
	}
	for _, c := range changes {
		settle(c, families[originalKey(c.Key)])
	}
	mu.Unlock()
	callEach(done)
}

package store

import (
	"math/rand/v2"
	"strings"
	"time"

	"sanqi/rules/diag"
)

// A Doc is one document. It remembers the text that it was loaded from, so
// that Save can tell when another tab has written since.
type Doc[T any] struct {
	ID      string // empty until the first Save
	CopyOf  string // the ID of the document with which this one was in conflict, or ""
	Updated time.Time
	Data    T

	stored  string
	unknown *unknownFields // those of stored; nil until they are needed
	change  *change        // that which last took it to the Backend, or nil
}

func (k Kind[T]) key(id string) string { return docPrefix + k.Name + "." + id }

func (k Kind[T]) id(key string) string { return strings.TrimPrefix(key, k.key("")) }

// NewID returns ten random letters and digits. Package crypto/rand would add 50 KB to the page.
func NewID() string {
	const alphabet = "abcdefghijklmnopqrstuvwxyz234567"
	id := make([]byte, 10)
	for i := range id {
		id[i] = alphabet[rand.IntN(len(alphabet))]
	}
	return string(id)
}

// Load returns a document, or says that it is missing, damaged, from a newer
// version or out of reach.
func (k Kind[T]) Load(id string) (*Doc[T], error) {
	texts, err := read(k.key(id))
	if err != nil {
		return nil, err
	}
	return k.decode(id, texts[0])
}

// Stale reports whether doc has been changed or deleted since it was loaded or
// saved, as it also has if its last save was merged or superseded.
func (k Kind[T]) Stale(doc *Doc[T]) bool {
	if doc.ID == "" {
		return false
	}
	texts, err := read(k.currentKey(doc))
	return err == nil && texts[0] != doc.stored
}

// Save dates doc and queues it to be written. If another tab has changed it
// meanwhile, the two are merged, or else that version stays and doc becomes a
// copy with a new ID. Save reports a copy that is known by now; Follow reports
// one that is found out later.
func (k Kind[T]) Save(doc *Doc[T]) (copied bool) {
	doc.Updated = time.Now()
	return k.Amend(doc)
}

// Amend is Save, except that a stored document keeps its date and its place in the list.
func (k Kind[T]) Amend(doc *Doc[T]) (copied bool) {
	copied = k.Follow(doc)
	if doc.ID == "" {
		doc.ID = NewID()
	}
	if doc.Updated.IsZero() {
		doc.Updated = time.Now()
	}
	before := doc.stored
	k.stamp(doc)
	c := k.changeOf(doc)
	c.Replaces = []string{digest(before)}
	mu.Lock()
	if c.newlyNeeds(before) {
		c.queueNeededText()
	}
	doc.change = put(c)
	mu.Unlock()
	host.Queued()
	return k.Follow(doc) || copied
}

// stamp gives doc the text that is to be stored, which descends from the last.
func (k Kind[T]) stamp(doc *Doc[T]) {
	doc.stored = withLineage(k.encode(doc), nextLineage(doc.stored))
}

// Follow gives doc its new ID if its last Save has made a copy, and reports that.
func (k Kind[T]) Follow(doc *Doc[T]) (copied bool) {
	id := k.id(k.currentKey(doc))
	copied, doc.ID, doc.CopyOf = id != doc.ID, id, copyOf(id)
	return copied
}

// Receive takes in a document from outside as Import does, waits for storage, and
// returns the document that now holds it: one that was there, perhaps merged
// with it, or a new one.
func (k Kind[T]) Receive(id string, data T, updated time.Time) *Doc[T] {
	doc := &Doc[T]{ID: id, Updated: updated, Data: data}
	doc.stored = k.encode(doc)
	arriving := k.changeOf(doc)
	members := readFamilies([]string{arriving.Key})[originalKey(arriving.Key)]
	mu.Lock()
	arriving.queueNeededText() // a document that is here already may lack it
	doc.change = settle(arriving, members)
	mu.Unlock()
	Flush()
	k.Follow(doc)
	if held, err := k.decode(doc.ID, get(k.key(doc.ID))); err == nil {
		return held
	}
	return doc // storage has stopped answering just now
}

func (k Kind[T]) currentKey(doc *Doc[T]) string {
	mu.Lock()
	defer mu.Unlock()
	if doc.change != nil {
		return doc.change.Key
	}
	return k.key(doc.ID)
}

// Update changes the stored document with an ID, or an empty one if there is
// none, so that no other tab can write in between. It waits for storage, and if
// that refuses, calls change again and saves as Save does. If the document
// cannot be read or change fails, nothing is written.
func (k Kind[T]) Update(id string, change func(data *T) error) (doc *Doc[T], err error) {
	apply := func(text string) {
		doc, err = (&Doc[T]{ID: id, CopyOf: copyOf(id)}), nil
		if text != "" {
			doc, err = k.decode(id, text)
		}
		if err == nil {
			err = change(&doc.Data)
		}
	}
	Flush()
	written := queued(k.key(id)) == nil && host.Backend.Change([]string{k.key(id)}, func(texts []string) []Row {
		apply(texts[0])
		if err != nil {
			return nil
		}
		doc.Updated = time.Now()
		k.stamp(doc)
		return rowsOf(k.key(id), doc.stored)
	}) == nil
	if !written {
		apply(get(k.key(id)))
	}
	switch {
	case err != nil:
		return nil, err
	case written:
		noteStored(k.key(id), doc.stored)
		host.Kept()
	default:
		k.Save(doc)
	}
	return doc, nil
}

// Replace lets a document that is not stored yet take the place of old at its
// first Save, unless old holds more than its Data: fields that this release does
// not know, or another tab's changes.
func (k Kind[T]) Replace(old, doc *Doc[T]) {
	if doc.ID == "" && !k.Stale(old) && k.unknown(old).none() {
		doc.ID, doc.stored, doc.unknown, doc.change = old.ID, old.stored, old.unknown, old.change
	}
}

// Delete removes a document, readable or not, and returns the way to bring it back.
// A text that only it needed goes and comes back with it.
func (k Kind[T]) Delete(id string) (undo func()) {
	text := get(k.key(id))
	if text == "" {
		return func() {}
	}
	needed, neededText := neededKey(k.key(id), text), ""
	if needed != "" {
		neededText = holdForUndo(needed)
	}
	write(&change{Key: k.key(id), Replaces: []string{digest(text)}})
	if needed != "" {
		RemoveOrphans()
	}
	return func() {
		p := bundle{change: &change{Key: k.key(id), Text: text}}
		if neededText != "" {
			p.With = &change{Key: needed, Text: neededText}
		}
		p.enqueue()
		host.Queued()
	}
}

// holdForUndo returns a text that is about to lose its document, and lets it be removed.
// If it cannot be read, it is spared instead.
func holdForUndo(key string) string {
	texts, err := read(key)
	if err != nil {
		spare(key)
	} else {
		enqueue(&change{Key: sparedKey(key)})
	}
	return texts[0]
}

// decode reads a stored text.
func (k Kind[T]) decode(id, text string) (*Doc[T], error) {
	if text == "" {
		return nil, diag.New("store.missing")
	}
	updated, data, err := k.parse(text)
	if err != nil {
		return nil, err
	}
	return &Doc[T]{ID: id, CopyOf: copyOf(id), Updated: updated, Data: data, stored: text, change: queued(k.key(id))}, nil
}

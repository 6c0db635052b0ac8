package store

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"sanqi/rules/diag"
)

const docPrefix = "sanqi.doc."

// A Doc is one document. It remembers the text that it was loaded from, so
// that Save can tell when another tab has written since.
type Doc[T any] struct {
	ID      string // empty until the first Save
	Updated time.Time
	Data    T

	stored  string
	unknown *unknownFields // those of stored; nil until they are needed
}

func (k Kind[T]) key(id string) string { return docPrefix + k.Name + "." + id }

// kindPrefix returns a key without its ID.
func kindPrefix(key string) string { return key[:strings.LastIndexByte(key, '.')+1] }

func newID() string { return strings.ToLower(rand.Text()[:10]) }

// Load returns a document, or says that it is missing, damaged or from a newer
// version.
func (k Kind[T]) Load(id string) (*Doc[T], error) {
	text := get(k.key(id))
	if text == "" {
		return nil, diag.New("store.missing")
	}
	return k.decode(id, text)
}

// Stale reports whether doc has been changed or deleted since it was loaded
// or saved.
func (k Kind[T]) Stale(doc *Doc[T]) bool {
	resolveConflicts()
	return doc.ID != "" && get(k.key(doc.ID)) != doc.stored
}

// conflicts reports whether saving doc would destroy what another tab wrote.
func (k Kind[T]) conflicts(doc *Doc[T]) bool {
	if !k.Stale(doc) || get(k.key(doc.ID)) == "" {
		return false
	}
	theirs, err := k.Load(doc.ID)
	if err != nil {
		return true
	}
	theirs.Updated = doc.Updated
	return k.encode(theirs) != k.encode(doc)
}

// Save writes doc. If another tab has changed it meanwhile, that version stays
// and doc becomes a copy with a new ID, which Save reports. If storage refuses,
// doc lasts for this visit and SaveError says so.
func (k Kind[T]) Save(doc *Doc[T]) (copied bool) {
	copied = k.conflicts(doc)
	if doc.ID == "" || copied {
		doc.ID = newID()
	}
	doc.Updated = time.Now()
	doc.stored = k.encode(doc)
	set(k.key(doc.ID), doc.stored)
	return copied
}

// Update changes the stored document with an ID, or an empty one if there is
// none, so that no other tab can write in between. It waits for storage. If the
// document cannot be read or change fails, nothing is written.
func (k Kind[T]) Update(id string, change func(data *T) error) (*Doc[T], error) {
	doc, err := &Doc[T]{ID: id}, error(nil)
	if text := get(k.key(id)); text != "" {
		doc, err = k.decode(id, text)
	}
	if err == nil {
		err = change(&doc.Data)
	}
	if err != nil {
		return nil, err
	}
	k.Save(doc)
	return doc, nil
}

// Replace lets a document that is not stored yet take the place of old at its
// first Save, unless old holds more than its Data: fields that this release does
// not know, or another tab's changes.
func (k Kind[T]) Replace(old, doc *Doc[T]) {
	if doc.ID == "" && !k.Stale(old) && k.unknown(old).none() {
		doc.ID, doc.stored, doc.unknown = old.ID, old.stored, old.unknown
	}
}

// Delete removes a document, readable or not, and returns the way to bring it back.
func (k Kind[T]) Delete(id string) (undo func()) {
	text := get(k.key(id))
	remove(k.key(id))
	return func() { add(k.key(id), text) }
}

// add stores text under key, or under a new ID if key holds something else. It
// reports false if the text is there already.
func add(key, text string) bool {
	switch get(key) {
	case text:
		return false
	case "":
	default:
		kind := kindPrefix(key)
		if slices.ContainsFunc(keys(kind), func(other string) bool { return get(other) == text }) {
			return false
		}
		key = kind + newID()
	}
	set(key, text)
	return true
}

// An Unreadable is a document that is kept although it cannot be opened.
type Unreadable struct {
	ID  string
	Err error
}

// List returns the documents of the kind, newest first, and those that it
// cannot read.
func (k Kind[T]) List() (docs []*Doc[T], unreadable []Unreadable) {
	for _, key := range keys(k.key("")) {
		id := strings.TrimPrefix(key, k.key(""))
		if doc, err := k.Load(id); err != nil {
			unreadable = append(unreadable, Unreadable{id, err})
		} else {
			docs = append(docs, doc)
		}
	}
	slices.SortFunc(docs, func(a, b *Doc[T]) int { return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.ID, b.ID)) })
	return docs, unreadable
}

package store

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"sanqi/rules/diag"
)

const docPrefix = "sanqi.doc."

// A Kind is one sort of document, whose data is a T in JSON. Changing the
// meaning of T takes a new Version, and Load must go on reading the old ones.
type Kind[T any] struct {
	Name    string // lower-case letters
	Version int
}

// A Doc is one document. It remembers the text that it was loaded from, so
// that Save can tell when another tab has written since.
type Doc[T any] struct {
	ID      string // empty until the first Save
	Updated time.Time
	Data    T

	stored string
}

// envelope is the stored form of every document.
type envelope struct {
	Version int             `json:"version"`
	Updated int64           `json:"updated"` // Unix milliseconds
	Data    json.RawMessage `json:"data"`
}

func (k Kind[T]) key(id string) string { return docPrefix + k.Name + "." + id }

// kindPrefix returns a key without its ID.
func kindPrefix(key string) string { return key[:strings.LastIndexByte(key, '.')+1] }

func newID() string { return strings.ToLower(rand.Text()[:10]) }

// Load returns a document, or says that it is missing, damaged or from a newer
// version.
func (k Kind[T]) Load(id string) (*Doc[T], error) {
	doc := &Doc[T]{ID: id, stored: get(k.key(id))}
	if doc.stored == "" {
		return nil, diag.New("store.missing")
	}
	var e envelope
	err := json.Unmarshal([]byte(doc.stored), &e)
	if e.Version > k.Version {
		return nil, diag.New("store.newer", e.Version)
	}
	if err != nil || e.Version < 1 || json.Unmarshal(e.Data, &doc.Data) != nil {
		return nil, diag.New("store.damaged")
	}
	doc.Updated = time.UnixMilli(e.Updated)
	return doc, nil
}

// Stale reports whether doc has been changed or deleted since it was loaded
// or saved.
func (k Kind[T]) Stale(doc *Doc[T]) bool {
	makeWay()
	return doc.ID != "" && get(k.key(doc.ID)) != doc.stored
}

// conflicts reports whether saving doc would destroy what another tab wrote.
func (k Kind[T]) conflicts(doc *Doc[T]) bool {
	if !k.Stale(doc) || get(k.key(doc.ID)) == "" {
		return false
	}
	theirs, err := k.Load(doc.ID)
	return err != nil || marshal(theirs.Data) != marshal(doc.Data)
}

// Save writes doc. If another tab has changed it meanwhile, that version stays
// and doc becomes a copy with a new ID, which Save reports. If storage refuses,
// doc lasts for this visit and Trouble says so.
func (k Kind[T]) Save(doc *Doc[T]) (copied bool) {
	copied = k.conflicts(doc)
	if doc.ID == "" || copied {
		doc.ID = newID()
	}
	doc.Updated = time.Now()
	doc.stored = marshal(envelope{k.Version, doc.Updated.UnixMilli(), json.RawMessage(marshal(doc.Data))})
	set(k.key(doc.ID), doc.stored)
	return copied
}

// marshal panics on a type that JSON cannot hold, which is a fault in the program.
func marshal(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(text)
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

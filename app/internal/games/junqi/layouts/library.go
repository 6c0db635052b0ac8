package layouts

import (
	"cmp"
	"hash/fnv"
	"slices"
	"sort"
	"strconv"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

// saved is the stored form of a named layout; docs/maintaining/storage.md#junqi specifies it.
type saved struct {
	Name   string `json:"name"`
	Layout string `json:"layout"`          // as junqi.Layout writes it
	Owner  string `json:"owner,omitempty"` // the colour behind whose cover it was saved
}

var documents = store.Kind[saved]{Name: "layout"}

// idOf returns the ID under which a name is first saved, which is the same on every device.
func idOf(owner, name string) string {
	hash := fnv.New64a()
	hash.Write([]byte(owner + " " + name))
	return strconv.FormatUint(hash.Sum64(), 36)
}

// An entry is a saved layout, or the reason why it cannot be used.
type entry struct {
	id, name string
	layout   junqi.Layout
	err      error
	updated  time.Time
	ids      []string // of every document that holds it, since those that are alike are listed once
	conflict bool     // it is a copy, and another layout has its name
	removal  *removal // nil unless it has been removed
}

// A removal is the deletion of a layout, or its replacement by another of its name.
type removal struct {
	replaced bool
	undo     func()
}

// A library is the saved layouts as one person sees them. It changes only those
// of its owner, so nothing that is done behind a cover shows anywhere else.
type library struct {
	owner   string  // a colour, or "" for anybody
	own     []entry // newest first
	shared  []entry // behind a cover, those that anybody may open
	removed []entry // those that can be brought back
}

func openLibrary(owner string) *library {
	b := &library{owner: owner}
	b.refresh()
	return b
}

func (b *library) refresh() {
	docs, unreadable := documents.List()
	b.own, b.shared = nil, nil
	for _, doc := range docs {
		layout, err := junqi.ParseLayout(doc.Data.Layout)
		e := entry{id: doc.ID, name: doc.Data.Name, layout: layout, err: err, updated: doc.Updated, ids: []string{doc.ID}}
		e.conflict = doc.CopyOf != "" && slices.ContainsFunc(docs, func(other *store.Doc[saved]) bool {
			return other.Data.Name == e.name && other.Data.Owner == doc.Data.Owner && other.Data.Layout != doc.Data.Layout
		})
		switch {
		case doc.Data.Owner == b.owner:
			b.own = addOnce(b.own, e)
		case doc.Data.Owner == "" && err == nil:
			b.shared = addOnce(b.shared, e)
		}
	}
	if b.owner == "" {
		for _, u := range unreadable {
			b.own = append(b.own, entry{id: u.ID, err: u.Err, ids: []string{u.ID}})
		}
	}
}

// addOnce adds an entry, or its ID to one that is alike.
func addOnce(entries []entry, e entry) []entry {
	i := slices.IndexFunc(entries, func(other entry) bool { return other.err == nil && other.name == e.name && other.layout == e.layout })
	if i < 0 || e.err != nil {
		return append(entries, e)
	}
	entries[i].ids = append(entries[i].ids, e.id)
	return entries
}

// holds reports whether a layout is saved under a name, and whether the name is taken at all.
func (b *library) holds(name string, layout junqi.Layout) (held, taken bool) {
	held = slices.ContainsFunc(b.own, func(e entry) bool { return e.name == name && e.layout == layout })
	return held, slices.ContainsFunc(b.own, func(e entry) bool { return e.name == name })
}

// saveAs saves a layout under a name, in place of another that has it.
func (b *library) saveAs(name string, layout junqi.Layout) {
	b.refresh()
	if held, _ := b.holds(name, layout); held {
		return
	}
	if i := slices.IndexFunc(b.own, func(e entry) bool { return e.name == name && e.err == nil }); i >= 0 {
		b.replace(b.own[i], layout)
	} else {
		documents.Save(&store.Doc[saved]{ID: b.freeID(name), Data: saved{name, layout.String(), b.owner}})
	}
	b.refresh()
}

// replace continues the documents of an entry, so that a backup replaces them elsewhere too.
func (b *library) replace(old entry, layout junqi.Layout) {
	earlier := &store.Doc[saved]{Updated: old.updated, Data: saved{old.name, old.layout.String(), b.owner}}
	old.updated = time.Now().Add(-time.Millisecond) // just below the new one
	old.removal = &removal{true, func() { documents.Amend(earlier) }}
	b.removed = append(b.removed, old)
	for _, id := range old.ids {
		_, _ = documents.Update(id, func(data *saved) error { // it has just been read
			*data = saved{old.name, layout.String(), b.owner}
			return nil
		})
	}
}

// freeID returns the ID for a new name. A layout that was taken over still has the ID of its old one.
func (b *library) freeID(name string) string {
	for id := idOf(b.owner, name); ; id = idOf(b.owner, id) {
		doc, err := documents.Load(id)
		if err != nil || doc.Data.Owner == b.owner && doc.Data.Name == name {
			return id
		}
	}
}

// saveNear saves a layout that the user has not named, and replaces none. It returns the name.
func (b *library) saveNear(name string, layout junqi.Layout) string {
	b.refresh()
	name = b.nameNear(name, layout)
	b.saveAs(name, layout)
	return name
}

// nameNear returns a name, with a number if another layout has it.
func (b *library) nameNear(name string, layout junqi.Layout) string {
	for free, n := name, 2; ; free, n = name+" "+strconv.Itoa(n), n+1 {
		if held, taken := b.holds(free, layout); held || !taken {
			return free
		}
	}
}

// takeOver makes every shared layout that resembles one the owner's. It continues their
// documents, so that an older backup does not share them again.
func (b *library) takeOver(layout junqi.Layout) {
	for _, e := range slices.Clone(b.shared) {
		if !resembles(e.layout, layout) {
			continue
		}
		name := b.nameNear(e.name, e.layout)
		for _, id := range e.ids {
			_, _ = documents.Update(id, func(data *saved) error { // it has just been read
				*data = saved{name, e.layout.String(), b.owner}
				return nil
			})
		}
		b.refresh()
	}
}

// rows returns the owner's layouts, with each that was removed still in its place.
func (b *library) rows() []entry {
	rows := slices.Concat(b.own, b.removed)
	sort.SliceStable(rows, func(i, j int) bool {
		return cmp.Or(rows[j].updated.Compare(rows[i].updated), cmp.Compare(rows[i].id, rows[j].id)) < 0
	})
	return rows
}

func (b *library) delete(e entry) {
	if !slices.ContainsFunc(b.own, func(own entry) bool { return own.id == e.id }) {
		return
	}
	var undos []func()
	for _, id := range e.ids {
		undos = append(undos, documents.Delete(id))
	}
	e.removal = &removal{undo: func() {
		for _, undo := range undos {
			undo()
		}
	}}
	b.removed = append(b.removed, e)
	b.refresh()
}

// bringBack undoes a removal. A layout that was replaced comes back beside the
// one that replaced it.
func (b *library) bringBack(r *removal) {
	if i := slices.IndexFunc(b.removed, func(e entry) bool { return e.removal == r }); i >= 0 {
		r.undo()
		b.removed = slices.Delete(b.removed, i, i+1)
		b.refresh()
	}
}

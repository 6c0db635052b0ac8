package layouts

import (
	"math/rand/v2"

	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

// saved is the stored form of a named layout; docs/junqi.md specifies it.
type saved struct {
	Name   string `json:"name"`
	Layout string `json:"layout"` // as junqi.Layout writes it
}

var documents = store.Kind[saved]{Name: "layout"}

const latest store.Draft = "current.layout"

// Random returns a good layout that nobody has seen.
func Random() junqi.Layout {
	return junqi.RandomLayout(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}

// Latest returns the layout that was last given to Remember, or a random one.
func Latest() junqi.Layout {
	if layout, err := junqi.ParseLayout(latest.Get()); err == nil {
		return layout
	}
	return Random()
}

// Remember keeps the layout that the user is working on.
func Remember(layout junqi.Layout) { latest.Set(layout.String()) }

// An entry is a saved layout, or the reason why it cannot be used.
type entry struct {
	id, name string
	layout   junqi.Layout
	err      error
}

// entries returns the saved layouts, newest first.
func entries() []entry {
	docs, unreadable := documents.List()
	var all []entry
	for _, doc := range docs {
		layout, err := junqi.ParseLayout(doc.Data.Layout)
		all = append(all, entry{doc.ID, doc.Data.Name, layout, err})
	}
	for _, u := range unreadable {
		all = append(all, entry{id: u.ID, err: u.Err})
	}
	return all
}

// saveAs saves a layout under a name. If that replaces another, it returns the
// way to bring the other back.
func saveAs(name string, layout junqi.Layout) (restore func()) {
	for _, e := range entries() {
		switch {
		case e.name != name:
		case e.layout == layout:
			return nil
		default:
			restore = documents.Delete(e.id)
		}
		if restore != nil {
			break
		}
	}
	documents.Save(&store.Doc[saved]{Data: saved{name, layout.String()}})
	return restore
}

package store

import (
	"encoding/json"
	"slices"
)

// A bundle is a change together with the text that it needs, if that is in the queue too.
type bundle struct {
	*change
	With *change `json:"with,omitempty"`
}

func (p bundle) size() int {
	if p.With == nil {
		return len(p.Text)
	}
	return len(p.Text) + len(p.With.Text)
}

// bundleOf is for a caller that holds mu.
func bundleOf(c *change) bundle { return bundle{c, queue[c.neededKey()]} }

// bundles returns the whole queue. Only a text that nothing in it needs is a bundle
// of its own. The caller holds mu.
func bundles() (all []bundle) {
	carried := map[*change]bool{}
	for _, c := range queue {
		p := bundleOf(c)
		all, carried[p.With] = append(all, p), true
	}
	return slices.DeleteFunc(all, func(p bundle) bool { return carried[p.change] })
}

// enqueue queues the whole bundle at once.
func (p bundle) enqueue() {
	mu.Lock()
	defer mu.Unlock()
	if p.With != nil && p.With.Key == p.neededKey() {
		put(p.With)
	}
	put(p.change)
}

// parseBundle reads the JSON of a bundle, and reports whether it could.
func parseBundle(text []byte) (bundle, bool) {
	p := bundle{change: new(change)}
	err := json.Unmarshal(text, &p)
	return p, err == nil
}

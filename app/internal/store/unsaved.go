package store

import (
	"encoding/base64"
	"slices"
	"strings"
)

// A closing tab cannot wait for the Backend. So its queue outlives it in Local,
// and a document that storage has refused also in the address. Either way the
// change goes through the queue again, where it can replace only what it
// descends from.

const asidePrefix = "sanqi.aside." // then the change's key

// localRoom is about how many bytes browsers let Local hold.
const localRoom = 5 << 20

// SetAside copies the queue to Local, as far as it fits.
func SetAside() {
	mu.Lock()
	defer mu.Unlock()
	for _, p := range bundles() {
		if p.size() > localRoom || isLeftover(p.Key, p.Text) {
			continue // it cannot fit, or is there already
		}
		if key, text := asidePrefix+p.Key, string(marshal(p)); host.Local.Set(key, text) == nil {
			p.stored = append(p.stored, func() { removeLocal(key, text) }) // the tab may come back
		}
	}
}

// QueueSetAside queues what closed tabs have set aside under some of the keys of Local.
func QueueSetAside(keys []string) {
	keys = slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !strings.HasPrefix(key, asidePrefix) })
	for _, key := range keys {
		text, _ := host.Local.Get(key)
		if p, ok := parseBundle([]byte(text)); ok && asidePrefix+p.Key == key {
			p.stored = []func(){func() { removeLocal(key, text) }}
			p.enqueue()
		}
	}
	if len(keys) > 0 {
		host.Queued()
	}
}

// removeLocal removes a text from Local, unless another tab has changed it.
func removeLocal(key, text string) {
	if now, _ := host.Local.Get(key); now == text {
		_ = host.Local.Delete(key) // if it stays, it is found to be stored already
	}
}

// largestUnsaved is the size in bytes of the largest document that an address holds.
const largestUnsaved = 100 << 10

// Unsaved returns a text for the address if storage has refused doc, and otherwise "".
func (k Kind[T]) Unsaved(doc *Doc[T]) string {
	mu.Lock()
	defer mu.Unlock()
	c := queue[k.key(doc.ID)]
	if !failing || c == nil || bundleOf(c).size() > largestUnsaved {
		return ""
	}
	return base64.RawURLEncoding.EncodeToString(marshal(bundleOf(c)))
}

// Restore queues again the document whose Unsaved text an address holds, unless
// that is damaged. An address that this visit wrote, or has outdated, restores nothing.
func (k Kind[T]) Restore(id, unsaved string) {
	text, err := base64.RawURLEncoding.DecodeString(unsaved)
	p, ok := parseBundle(text)
	if err != nil || !ok || p.Key != k.key(id) || wasTouched(p.Key) {
		return
	}
	if _, _, err := k.parse(p.Text); err == nil {
		p.enqueue()
		host.Queued()
	}
}

func wasTouched(key string) bool {
	mu.Lock()
	defer mu.Unlock()
	return touched[key]
}

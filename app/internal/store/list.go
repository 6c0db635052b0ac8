package store

import (
	"cmp"
	"maps"
	"strings"
)

// An Unreadable is a document that is kept although it cannot be opened.
type Unreadable struct {
	ID  string
	Err error
}

// List returns the documents of the kind, newest first, and those that it cannot
// read. If storage stops answering, it and Update go on from those last seen.
// For a kind that may have thousands there is Briefs.
func (k Kind[T]) List() (docs []*Doc[T], unreadable []Unreadable) {
	keys := k.keys()
	texts, _ := read(keys...) // SaveError tells the user
	seen := Memory{}
	for i, key := range keys {
		seen[key] = texts[i]
	}
	mu.Lock()
	listed[k.key("")] = seen
	mu.Unlock()
	for i, text := range texts {
		if doc, err := k.decode(k.id(keys[i]), text); err == nil {
			docs = append(docs, doc)
		} else if text != "" {
			unreadable = append(unreadable, Unreadable{k.id(keys[i]), err})
		}
	}
	return docs, unreadable
}

// lastListed returns the documents that List has read, as this tab has left them.
func lastListed() Memory {
	mu.Lock()
	defer mu.Unlock()
	all := Memory{}
	for _, kind := range listed {
		maps.Copy(all, kind)
	}
	return all
}

// noteStored keeps lastListed in step with this tab's writes.
func noteStored(key, text string) {
	mu.Lock()
	defer mu.Unlock()
	if kind := listed[group(key)]; kind != nil {
		kind[key] = text
	}
}

func (k Kind[T]) keys() []string {
	Flush()                               // only the Backend sorts by date
	keys, _ := keysNewestFirst(k.key("")) // SaveError tells the user
	return keys
}

// A Brief is as much of a document as a list needs, or the reason why it cannot
// be read. Its Doc must not be saved.
type Brief[T any] struct {
	ID  string
	Doc *Doc[T]
	Err error
}

// Briefs returns the newest documents of the kind, and counts the rest, which it does not read.
func (k Kind[T]) Briefs(most int) (briefs []Brief[T], rest int) {
	all := k.IDs()
	briefs = k.BriefsOf(all[:min(most, len(all))])
	return briefs, len(all) - len(briefs)
}

// IDs returns those of every document of the kind, newest first, without reading any.
func (k Kind[T]) IDs() []string {
	ids := k.keys()
	for i, key := range ids {
		ids[i] = k.id(key)
	}
	return ids
}

// BriefsOf returns a Brief for each of some IDs.
func (k Kind[T]) BriefsOf(ids []string) (briefs []Brief[T]) {
	var keys, briefKeys []string
	for _, id := range ids {
		keys, briefKeys = append(keys, k.key(id)), append(briefKeys, briefKey(k.key(id)))
	}
	shortened, _ := read(briefKeys...) // SaveError tells the user
	sources := make([]string, len(keys))
	for i, key := range keys {
		sources[i] = key
		if shortened[i] != "" && queued(key) == nil {
			sources[i] = briefKeys[i]
		}
	}
	texts, err := read(sources...)
	for i, text := range texts {
		doc, unreadable := k.decode(k.id(keys[i]), text)
		if text == "" {
			unreadable = cmp.Or(err, unreadable)
		}
		briefs = append(briefs, Brief[T]{k.id(keys[i]), doc, unreadable})
	}
	return briefs
}

// largeDoc is the size in bytes above which a document has a brief stored beside it.
const largeDoc = 8 << 10

// shorteners make the text of a brief from that of a document, by the group of its kind.
var shorteners = map[string]func(text string) string{}

// WithBriefs returns the kind, and has its large documents shortened for Briefs
// whenever they are written, by whatever way they come.
func (k Kind[T]) WithBriefs(shorten func(data *T)) Kind[T] {
	shorteners[k.key("")] = func(text string) string {
		updated, data, err := k.parse(text)
		if err != nil {
			return ""
		}
		shorten(&data)
		return k.encode(&Doc[T]{Updated: updated, Data: data})
	}
	return k
}

func briefKey(key string) string { return briefPrefix + strings.TrimPrefix(key, docPrefix) }

// rowsOf returns the row of a text, and that of its brief if its kind has them.
func rowsOf(key, text string) []Row {
	shorten := shorteners[group(key)]
	if shorten == nil {
		return []Row{row(key, text)}
	}
	brief := Row{Key: briefKey(key)}
	if len(text) > largeDoc {
		brief.Text = shorten(text)
	}
	return []Row{row(key, text), brief}
}

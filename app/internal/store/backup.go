package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// MaxBackup is the size in bytes of the largest file that Import reads. It
// has room for the largest game.
const MaxBackup = 64 << 20

const (
	backupFormat  = "sanqi-backup"
	backupVersion = 1
	backupHead    = 100 // more bytes than a file has beside its documents
)

// backup is the file that holds every document. Each is a string, exactly as
// stored, so that those this release cannot read are carried along whole.
type backup struct {
	Format    string            `json:"format"`
	Version   int               `json:"version"`
	Documents map[string]string `json:"documents"` // by "kind.id"
}

// withoutBackup holds how the keys begin of the kinds that are WithoutBackup.
var withoutBackup []string

// WithoutBackup returns the kind, whose documents then never leave this device, nor come from another.
func (k Kind[T]) WithoutBackup() Kind[T] {
	withoutBackup = append(withoutBackup, k.key(""))
	return k
}

func staysHere(key string) bool {
	return slices.ContainsFunc(withoutBackup, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

// Export returns every other document of every kind as a file, or as several where
// one would be larger than Import reads. With an error, the files hold only
// what is in the queue or could be read. A text goes into the file of each
// document that needs it, and an orphan into none.
func Export() (files []string, err error) {
	endRuns()
	w := backupWriter{documents: map[string]string{}}
	texts, carried := Memory{}, map[string]bool{}
	var textErr error
	err = eachDocument(func(key, text string) {
		if staysHere(key) {
			return
		}
		if isText(key) {
			texts[key] = text
			return
		}
		together := Memory{key: text}
		if needed := neededKey(key, text); needed != "" {
			stored, err := read(needed)
			textErr = cmp.Or(textErr, err)
			if stored[0] != "" {
				together[needed] = stored[0]
				carried[needed] = true
			}
		}
		w.add(together)
	})
	orphaned := orphans()
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if !carried[key] && !slices.Contains(orphaned, key) {
			w.add(Memory{key: texts[key]})
		}
	}
	w.finishFile()
	if err != nil || textErr != nil {
		err = diag.New("store.backup-incomplete")
	}
	return w.files, err
}

// eachDocument calls f with the key and the text of each, reading a batch at a time.
func eachDocument(f func(key, text string)) error {
	findConflicts()
	all, failure := keysNewestFirst(docPrefix)
	for keys := range slices.Chunk(all, largestBatch) {
		texts, err := read(keys...)
		failure = cmp.Or(failure, err)
		for i, text := range texts {
			if text != "" {
				f(keys[i], text)
			}
		}
	}
	return failure
}

// Import takes in the documents of a file that Export wrote, waits until they are
// stored, and counts those that it added or changed. On an error it takes none.
func Import(file []byte) (changed int, err error) {
	b, err := readBackup(file)
	if err != nil {
		return 0, err
	}
	families, copies := map[string]family{}, unmarkedCopies{map[string]bool{}, map[string]string{}}
	for name := range b.Documents {
		families[originalKey(docPrefix+name)] = family{}
	}
	_ = eachDocument(func(key, text string) { // what cannot be read is still not replaced
		copies.note(key, text)
		if members := families[originalKey(key)]; members != nil {
			members[key] = text
		}
	})
	changedKeys := map[string]bool{}
	flushing.Lock()                                              // no text is written before the documents that need it are in the queue
	for _, name := range slices.Sorted(maps.Keys(b.Documents)) { // an original before its copies
		c := &change{Key: docPrefix + name, Text: b.Documents[name]}
		if c.Text == "" || staysHere(c.Key) || copies.hold(c.Key, c.Text) {
			continue
		}
		if isText(c.Key) {
			spare(c.Key) // earlier releases could put its documents into another file
		}
		if needed := b.Documents[strings.TrimPrefix(c.neededKey(), docPrefix)]; needed != "" {
			c.neededText = func() string { return needed }
		}
		members := families[originalKey(c.Key)]
		before := maps.Clone(members)
		mu.Lock()
		key := settle(c, members).Key
		mu.Unlock()
		if was := before[key]; was == "" || was != members[key] && digest(was) != digest(members[key]) {
			changedKeys[key] = true
		}
	}
	flushing.Unlock()
	Flush()
	return len(changedKeys), nil
}

// unmarkedCopies finds the copies that earlier releases made, whose IDs are
// checksums and do not name their originals.
type unmarkedCopies struct {
	taken   map[string]bool   // by key
	holders map[string]string // by group and digest, the key of a document that has or has had that content
}

func (u unmarkedCopies) note(key, text string) {
	v := versionOf(text)
	u.taken[key] = true
	for _, r := range append(v.lineage, run{name: v.content}) {
		u.holders[group(key)+r.name] = key
		u.taken[group(key)+digest(r.name+key)] = true // as it comes back from a device where it became a copy
	}
}

// hold reports whether a text that an earlier release wrote is here already under another key.
func (u unmarkedCopies) hold(key, text string) bool {
	if _, _, hasLineage := cutLineage(text); hasLineage || !u.taken[key] {
		return false
	}
	holder := u.holders[group(key)+digest(text)]
	return holder != "" && holder != key
}

func readBackup(file []byte) (backup, error) {
	if len(file) > MaxBackup {
		return backup{}, diag.New("store.backup-large", MaxBackup>>20)
	}
	text, err := charset.Decode(file, "") // an editor may have saved it anew
	if err != nil && strings.Contains(text, backupFormat) {
		return backup{}, err
	}
	file = bytes.TrimRight([]byte(text), "\x1a")
	var b backup
	err = json.Unmarshal(file, &b)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && bytes.Contains(file, []byte(backupFormat)) {
		before := file[:syntax.Offset]
		line := before[bytes.LastIndexByte(before, '\n')+1:]
		return backup{}, diag.New("store.backup-damaged").At(1+bytes.Count(before, []byte("\n")), max(1, utf8.RuneCount(line)))
	}
	switch {
	case b.Format != backupFormat:
		return backup{}, diag.New("store.not-a-backup")
	case b.Version > backupVersion:
		return backup{}, diag.New("store.backup-newer", b.Version)
	case err != nil:
		return backup{}, diag.New("store.backup-damaged")
	}
	for name := range b.Documents {
		if kind, id, _ := strings.Cut(name, "."); kind == "" || id == "" {
			return backup{}, diag.New("store.backup-name", name)
		}
	}
	return b, nil
}

package store

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// FullBackup is the size in bytes from which a backup goes on in another file.
const FullBackup = 64 << 20

// MaxBackup is the size of the largest file that Import reads. Beside a FullBackup, it
// has room for the largest game with the largest book.
const MaxBackup = 384 << 20

const (
	backupFormat  = "sanqi-backup"
	backupVersion = 1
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

// Export writes every other document of every kind to a file, or to several if they are
// large. It asks begin for each. With an error, the files hold only what is in the queue or
// could be read. A text goes into the file of each document that needs it, and an orphan into none.
func Export(begin func() io.Writer, report progress.Func) error {
	w := backupWriter{begin: begin, full: FullBackup}
	return w.addAll(report)
}

func (w *backupWriter) addAll(report progress.Func) error {
	endRuns()
	w.makeRoom()
	needers := map[string]Memory{} // the documents that need each text
	textKeys, failure := eachDocument(report.Part(0, 10), func(key, text string) {
		switch needed := neededKey(key, text); {
		case staysHere(key):
		case needed == "":
			w.makeRoom()
			w.add(key, text, nil)
		case needers[needed] == nil:
			needers[needed] = Memory{key: text}
		default:
			needers[needed][key] = text
		}
	})
	orphaned := orphans()
	for _, key := range textKeys {
		if needers[key] == nil && !slices.Contains(orphaned, key) {
			needers[key] = Memory{}
		}
	}
	for i, key := range slices.Sorted(maps.Keys(needers)) { // one at a time, since each may fill much of the memory
		part := report.Part(10+90*i/len(needers), 10+90*(i+1)/len(needers))
		failure = cmp.Or(w.addText(key, needers[key], part), failure)
	}
	w.endFile()
	if failure != nil {
		return diag.New("store.backup-incomplete")
	}
	return w.err
}

// addText puts a text into the file of each document that needs it. If it cannot be read, they go without it.
func (w *backupWriter) addText(key string, needers Memory, report progress.Func) error {
	stored, err := read(key)
	addToFile := func() {
		if stored[0] != "" {
			w.add(key, stored[0], report)
		}
	}
	w.makeRoom()
	for _, needer := range slices.Sorted(maps.Keys(needers)) {
		if w.size >= w.full {
			addToFile()
			w.makeRoom()
		}
		w.add(needer, needers[needer], nil)
	}
	addToFile()
	return err
}

// eachDocument calls f with the key and the text of each, reading a batch at a time. Of Texts it only returns the keys.
func eachDocument(report progress.Func, f func(key, text string)) (textKeys []string, failure error) {
	findConflicts()
	all, failure := keysNewestFirst(docPrefix)
	textKeys = slices.DeleteFunc(slices.Clone(all), func(key string) bool { return !isText(key) })
	all, done := slices.DeleteFunc(all, isText), 0
	for keys := range slices.Chunk(all, largestBatch) {
		texts, err := read(keys...)
		failure = cmp.Or(failure, err)
		for i, text := range texts {
			report.Report(done+i, len(all))
			if text != "" {
				f(keys[i], text)
			}
		}
		done += len(keys)
	}
	return textKeys, failure
}

// Import takes in the documents of a file that Export wrote, waits until they are
// stored, and counts those that it added or changed. On an error it takes none.
// It reports only until it begins to change anything.
func Import(file []byte, report progress.Func) (changed int, err error) {
	b, err := readBackup(file, report.Part(0, 90))
	if err != nil {
		return 0, err
	}
	families, copies := map[string]family{}, unmarkedCopies{map[string]bool{}, map[string]string{}}
	for name := range b.Documents {
		families[originalKey(docPrefix+name)] = family{}
	}
	textKeys, _ := eachDocument(report.Part(90, 100), func(key, text string) { // what cannot be read is still not replaced
		copies.note(key, text)
		if members := families[originalKey(key)]; members != nil {
			members[key] = text
		}
	})
	for _, key := range textKeys {
		if members := families[originalKey(key)]; members != nil {
			members[key] = get(key)
			maps.DeleteFunc(members, func(_, text string) bool { return text == "" }) // it could not be read
		}
	}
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
		if c.isSameText(members[c.Key]) {
			continue
		}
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

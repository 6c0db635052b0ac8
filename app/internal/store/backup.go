package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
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

// Export returns every document of every kind as a file, or as several where
// one would be larger than Import reads. With an error, the files hold only
// what is in the queue or could be read.
func Export() (files []string, err error) {
	documents, size := map[string]string{}, 0
	finish := func() {
		files = append(files, string(marshal(backup{backupFormat, backupVersion, documents}))+"\n")
		documents, size = map[string]string{}, 0
	}
	err = eachDocument(func(key, text string) {
		more := len(marshal([]string{key, text}))
		if size > 0 && size+more > MaxBackup-backupHead {
			finish()
		}
		documents[strings.TrimPrefix(key, docPrefix)], size = text, size+more
	})
	if finish(); err != nil {
		err = diag.New("store.backup-incomplete")
	}
	return files, err
}

// eachDocument calls f with the key and the text of each, reading a batch at a time.
func eachDocument(f func(key, text string)) error {
	findConflicts()
	all, failure := newest(docPrefix)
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

// Import adds the documents of a file that Export wrote, waits until they are
// stored, and counts those that were new. It replaces nothing: one that differs
// from its namesake becomes a copy. On an error it adds none.
func Import(file []byte) (added int, err error) {
	b, err := readBackup(file)
	if err != nil {
		return 0, err
	}
	taken, versions := map[string]bool{}, map[string]bool{}
	_ = eachDocument(func(key, text string) { // what cannot be read is still not replaced
		taken[key], versions[group(key)+digest(text)] = true, true
		taken[copyKey(key, text)] = true // as it comes back from a device where it became a copy
	})
	for name, text := range b.Documents {
		if key := docPrefix + name; text != "" && (!taken[key] || !versions[group(key)+digest(text)]) {
			enqueue(&change{Key: key, Text: text})
			added++
		}
	}
	Flush()
	return added, nil
}

func readBackup(file []byte) (backup, error) {
	if len(file) > MaxBackup {
		return backup{}, diag.New("store.backup-large", MaxBackup>>20)
	}
	file = bytes.TrimRight([]byte(charset.Decode(file)), "\x1a") // an editor may have saved it anew
	var b backup
	err := json.Unmarshal(file, &b)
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

package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// MaxBackup is the size in bytes of the largest file that Import reads, which
// is several times what a browser will store.
const MaxBackup = 32 << 20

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

// Export returns every document of every kind as one file.
func Export() string {
	b := backup{Format: backupFormat, Version: backupVersion, Documents: map[string]string{}}
	for _, key := range keys(docPrefix) {
		b.Documents[strings.TrimPrefix(key, docPrefix)] = get(key)
	}
	return string(marshal(b)) + "\n"
}

// Import adds the documents of a file that Export wrote, and counts those that
// were new. It replaces nothing: one that differs from its namesake becomes a
// copy. On an error it adds none.
func Import(file []byte) (added int, err error) {
	b, err := readBackup(file)
	if err != nil {
		return 0, err
	}
	for name, text := range b.Documents {
		if text != "" && add(docPrefix+name, text) {
			added++
		}
	}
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

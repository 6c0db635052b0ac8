package mygames

import (
	"errors"
	"fmt"
	"time"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/encodings"
	"sanqi/app/internal/store"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// A BackupFile is a backup, or one part of a large one.
type BackupFile struct{ Name, Text string }

// Backup returns all that is stored, or as much as can be read.
func (c *Controller) Backup(now time.Time) (files []BackupFile) {
	texts, err := store.Export()
	c.problem = err
	for i, text := range texts {
		name := "sanqi-backup-" + now.Format(time.DateOnly)
		if len(texts) > 1 {
			name += fmt.Sprintf("-%d-of-%d", i+1, len(texts))
		}
		files = append(files, BackupFile{name + ".json", text})
	}
	return files
}

// BackupText returns the backup to be copied, or "" if it is not one file.
func (c *Controller) BackupText() string {
	files := c.Backup(time.Time{})
	if len(files) > 1 {
		c.problem = diag.New("games.too-large-to-copy")
	}
	if len(files) != 1 {
		return ""
	}
	return files[0].Text
}

// An Imported is what came of one file.
type Imported struct {
	added  int    // documents
	sample string // of a file that was refused, for the choice of its encoding
	err    error
}

// Import stores the documents of a backup, which is in the encoding that the user has chosen, or "".
// It blocks, and so runs beside the Controller, between BeginImport and EndImport.
func Import(read func(limit int) ([]byte, error), encoding string) Imported {
	data, err := read(store.MaxBackup)
	result := Imported{err: err}
	if err == nil {
		result.added, result.err = importBackup(data, encoding)
	}
	if result.err != nil {
		result.sample = string(charset.Sample(data))
	}
	return result
}

func importBackup(data []byte, encoding string) (added int, err error) {
	if encoding != "" && len(data) <= store.MaxBackup {
		text, err := charset.Decode(data, encoding)
		if err != nil {
			return 0, err
		}
		data = []byte(text)
	}
	return saved.ImportBackup(data)
}

// BeginImport clears what was said of the last file.
func (c *Controller) BeginImport() {
	c.importing++
	c.problem, c.added, c.unread = nil, nil, encodings.File{}
}

// EndImport says what came of a file. One that is no backup is first offered to openElsewhere,
// which reports whether another screen takes it.
func (c *Controller) EndImport(file platform.File, result Imported, openElsewhere func() bool) {
	c.importing--
	isForeign := errors.Is(result.err, diag.New("store.not-a-backup"))
	if isForeign && openElsewhere() {
		return
	}
	c.problem = result.err
	if result.err == nil {
		c.added = &result.added
	} else {
		c.unread = encodings.File{File: file, Sample: result.sample}.After(result.err, isForeign)
	}
	c.Refresh()
}

package mygames

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/encodings"
	"sanqi/app/internal/slow"
	"sanqi/app/internal/store"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/progress"
)

// Backup writes all that is stored, or as much as can be read, to the files that begin
// returns. It returns their names, or none if the user has stopped it.
func (c *Controller) Backup(now time.Time, begin func() io.Writer) (names []string) {
	count := 0
	err := slow.Do("games.exporting", func(report progress.Func) error {
		return store.Export(func() io.Writer {
			count++
			return begin()
		}, report)
	})
	c.problem, c.added = slow.Fault(err), nil
	if errors.Is(err, slow.ErrStopped) {
		return nil
	}
	for i := range count {
		name := "sanqi-backup-" + now.Format(time.DateOnly)
		if count > 1 {
			name += fmt.Sprintf("-%d-of-%d", i+1, count)
		}
		names = append(names, name+".json")
	}
	return names
}

// BackupText returns the backup to be copied, or "" if it is too large for that or has been stopped.
func (c *Controller) BackupText() string {
	var text copiedText
	if c.Backup(time.Time{}, func() io.Writer { return &text }) == nil || text.size >= store.FullBackup {
		return ""
	}
	return strings.Join(text.parts, "")
}

// A copiedText takes less than a full file of a backup.
type copiedText struct {
	parts []string
	size  int
}

func (t *copiedText) Write(data []byte) (int, error) {
	t.size += len(data)
	if t.size >= store.FullBackup {
		return 0, diag.New("games.too-large-to-copy")
	}
	t.parts = append(t.parts, string(data))
	return len(data), nil
}

// Import stores the documents of a backup, which read returns in the encoding that the user has chosen, or "".
// A file that is no backup is first offered to openElsewhere, which reports whether another screen takes it.
func (c *Controller) Import(file platform.File, read func(progress.Func) ([]byte, error), encoding string, openElsewhere func() bool) {
	c.problem, c.added, c.unread = nil, nil, encodings.File{}
	var data []byte
	var added int
	err := slow.Do("games.importing", func(report progress.Func) (err error) {
		data, err = read(report.Part(0, 10))
		if err == nil {
			added, err = importBackup(data, encoding, report.Part(10, 80))
		}
		return err
	})
	isForeign := errors.Is(err, diag.New("store.not-a-backup"))
	switch {
	case errors.Is(err, slow.ErrStopped), isForeign && openElsewhere():
		return
	case err != nil:
		c.problem, c.unread = err, encodings.File{File: file, Sample: sampleOf(data)}.After(err, isForeign)
	default:
		c.added = &added
	}
	c.Refresh()
}

func importBackup(data []byte, encoding string, report progress.Func) (added int, err error) {
	if encoding != "" {
		text, err := charset.Decode(data, encoding)
		if err != nil {
			return 0, err
		}
		data = []byte(text)
	}
	return saved.ImportBackup(data, report)
}

// sampleOf looks only at the start of a large file, since the books come last.
func sampleOf(data []byte) string {
	start, _ := progress.Cut(data, 1<<20)
	return string(charset.Sample(start))
}

// Package storetest gives tests a storage that can stop answering, and backups as strings.
package storetest

import (
	"errors"
	"io"
	"strings"

	"sanqi/app/internal/store"
)

var errDown = errors.New("no answer")

// A Disk is a store.Backend that fails while it is Down.
type Disk struct {
	store.Memory
	Down bool
}

// Read implements store.Backend.
func (d *Disk) Read(keys []string) ([]string, error) {
	if d.Down {
		return nil, errDown
	}
	return d.Memory.Read(keys)
}

// List implements store.Backend.
func (d *Disk) List(prefix string) ([]string, error) {
	if d.Down {
		return nil, errDown
	}
	return d.Memory.List(prefix)
}

// Change implements store.Backend.
func (d *Disk) Change(keys []string, decide func([]string) []store.Row) error {
	if d.Down {
		return errDown
	}
	return d.Memory.Change(keys, decide)
}

// Outage runs before in an empty browser, and during on a new page whose storage does not
// answer. Storage then recovers.
func Outage(before, during func()) {
	d := &Disk{Memory: store.Memory{}}
	store.Use(d)
	before()
	d.Down = true
	store.Use(d)
	during()
	d.Down = false
	store.Retry()
}

// Export returns the files of store.Export.
func Export() (files []string, err error) {
	var written []*strings.Builder
	err = store.Export(func() io.Writer {
		written = append(written, new(strings.Builder))
		return written[len(written)-1]
	}, nil)
	for _, file := range written {
		files = append(files, file.String())
	}
	return files, err
}

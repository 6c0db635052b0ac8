package store

import (
	"errors"
	"fmt"
	"slices"
)

// A disk is a Backend that can fail.
type disk struct {
	Memory
	full, blocked bool
	room          int    // for so many rows, if above 0
	meanwhile     func() // happens during the next transaction

	transactions, rowsSent, bytesRead int
}

var errRefused = errors.New("refused")

func (d *disk) Read(keys []string) ([]string, error) {
	if d.blocked {
		return nil, errRefused
	}
	texts, err := d.Memory.Read(keys)
	for _, text := range texts {
		d.bytesRead += len(text)
	}
	return texts, err
}

func (d *disk) List(prefix string) ([]string, error) {
	if d.blocked {
		return nil, errRefused
	}
	return d.Memory.List(prefix)
}

func (d *disk) Change(keys []string, decide func([]string) []Row) error {
	texts, err := d.Read(keys)
	if err != nil {
		return err
	}
	rows, count := decide(texts), len(d.Memory)
	d.transactions, d.rowsSent = d.transactions+1, d.rowsSent+len(rows)
	for _, r := range rows {
		if _, there := d.Memory[r.Key]; !there && r.Text != "" {
			count++
		}
	}
	if d.full || d.room > 0 && count > d.room {
		return errRefused
	}
	_ = d.Memory.Change(nil, func([]string) []Row { return rows })
	if f := d.meanwhile; f != nil {
		d.meanwhile = nil
		f()
	}
	return nil
}

// texts returns those of the stored notes, sorted.
func (d *disk) texts() (texts []string) {
	keys, _ := d.Memory.List(notes.key(""))
	for _, key := range keys {
		_, data, _ := notes.parse(d.Memory[key])
		texts = append(texts, data.Text)
	}
	slices.Sort(texts)
	return texts
}

// visit starts the store as a page does. Nothing is written until Flush.
func visit(d *disk, local Memory) {
	Start(Host{Backend: d, Local: local, Session: Memory{}, Queued: func() {}, Kept: func() {}})
	keys, _ := local.Keys("")
	MoveIn(keys)
	QueueSetAside(keys)
}

// dated returns the stored text of a note.
func dated(date int, text string) string {
	return fmt.Sprintf(`{"version":2,"updated":%d,"data":{"text":%q}}`, date, text)
}

func edit(doc *Doc[note], text string) {
	doc.Data.Text = text
	notes.Save(doc)
}

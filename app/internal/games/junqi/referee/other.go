package referee

import (
	"cmp"
	"slices"

	"sanqi/rules/diag"
)

// This file is about the other games that backups have brought.

// other returns the ID of the oldest game that is under way and is not the current one, or "".
// Whichever is taken up becomes the newest, so that each has its turn.
func (t *Table) other() (id string, collisions int) {
	docs, _ := t.documents.List()
	for _, doc := range slices.Backward(docs) {
		if g, err := t.read(&doc.Data); err == nil && g.count() > 0 && !g.over() && doc.ID != t.current(docs) {
			return doc.ID, g.count()
		}
	}
	return "", 0
}

// takeUp makes a stored game the current one of this device.
func (t *Table) takeUp(id string) error {
	doc, err := t.documents.Load(id)
	if err == nil {
		doc.Data.Device = thisDevice()
		t.documents.Save(doc)
	}
	return err
}

// switchGame goes over to the other game, and leaves this one stored.
func (d *desk) switchGame() {
	err := d.table.takeUp(d.other)
	d.follow()
	d.show(lastRuling)
	d.problem = cmp.Or(err, d.table.conflict(d.game))
}

// conflict says so if a game that is under way is also stored with other rulings
// after the same beginning. Games that differ from the start are unrelated.
func (t *Table) conflict(g refereedGame) error {
	if g.over() {
		return nil
	}
	docs, _ := t.documents.List()
	for _, doc := range docs {
		other, _ := t.read(&doc.Data)
		mine, theirs := g.referee.Log(), other.referee.Log()
		shared, shorter := 0, min(len(mine), len(theirs))
		for shared < shorter && mine[shared] == theirs[shared] {
			shared++
		}
		if 0 < shared && shared < shorter {
			return diag.New("referee.conflict", shared)
		}
	}
	return nil
}

package puzzles

import (
	"cmp"
	"maps"
	"strings"
	"time"

	"sanqi/app/internal/store"
)

// stored is the form in which progress is kept; docs/maintaining/storage.md#puzzles specifies it.
type stored struct {
	Puzzles progress `json:"puzzles"`
}

var documents = store.Kind[stored]{Name: "puzzles", Migrations: []store.Migration{toVersion2}}.WithMerge(func(a, b stored) (stored, bool) {
	both := progress{}
	both.merge(b.Puzzles)
	both.merge(a.Puzzles)
	return stored{both}, true
})

// progress holds a record for each puzzle that was tried or came from a game, by its ID.
// It keeps those of puzzles that this release does not have.
type progress map[string]record

type record struct {
	At      int64    `json:"at,omitempty"`     // Unix milliseconds of the last result
	Solved  int64    `json:"solved,omitempty"` // and of the last time that it was solved
	Owed    int      `json:"owed,omitempty"`   // how often it must still be solved cleanly
	Drops   int      `json:"drops,omitempty"`  // how often it was removed from the missed ones, or put back
	Days    string   `json:"days,omitempty"`   // the dates on which it was solved as that day's, parted by spaces
	First   firstTry `json:"first,omitzero"`
	Mistake mistake  `json:"mistake,omitzero"` // zero in a puzzle of the collection
}

// firstID is the ID of the document that is made when there is none, so that two
// tabs make the same one.
const firstID = "progress"

// loadProgress merges every document, since they may have several IDs. It
// also returns the ID of the one to write to.
func loadProgress() (merged progress, id string) {
	docs, _ := documents.List() // those that cannot be read stay as they are
	merged = progress{}
	for _, doc := range docs {
		merged.merge(doc.Data.Puzzles)
	}
	if len(docs) == 0 {
		return merged, firstID
	}
	return merged, docs[0].ID
}

func (p progress) merge(other progress) {
	for id, r := range other {
		if known, isKnown := p[id]; isKnown {
			r = known.merged(r)
		}
		p[id] = r
	}
}

// merged goes by the later result, and by the earlier first try.
func (r record) merged(other record) record {
	both := r
	if other.At > r.At {
		both = other
	}
	both.Solved, both.Drops = max(r.Solved, other.Solved), max(r.Drops, other.Drops)
	both.Days = joinDays(strings.Fields(r.Days + " " + other.Days))
	both.First = r.First.earlier(other.First)
	both.Mistake = cmp.Or(r.Mistake, other.Mistake)
	return both
}

// update stores a change on top of all that is stored, and returns the whole.
func update(change func(all progress)) progress {
	known, target := loadProgress()
	add := func(data *stored) error {
		all := maps.Clone(known)
		all.merge(data.Puzzles) // another tab may have written since
		change(all)
		data.Puzzles = all
		return nil
	}
	doc, err := documents.Update(target, add)
	if err != nil { // the ID is that of a document that cannot be read
		doc = new(store.Doc[stored])
		_ = add(&doc.Data)
		documents.Save(doc)
	}
	return doc.Data.Puzzles
}

// An outcome is what has just happened in an attempt.
type outcome uint8

const (
	missed        outcome = iota // a wrong move, or the hint that gives the move away
	solvedAtLast                 // after that, or after a lesser hint
	solvedCleanly                // without any of these
)

// storeOutcome stores an outcome on top of all that is stored, and returns the whole.
func storeOutcome(id string, o outcome, now time.Time) progress {
	return update(func(all progress) { all.add(id, o, now) })
}

func (p progress) add(id string, o outcome, now time.Time) {
	result := failed
	if o == solvedCleanly {
		result = passed
	}
	p.noteFirstTry(id, result, now)
	r := p[id]
	days := r.days(id, now.Location())
	switch {
	case o == missed:
		r.Owed = owedAfterMiss
		r.setDropped(false)
	case o == solvedCleanly && p.isWaiting(id, now):
		r.Owed--
	}
	r.At = max(now.UnixMilli(), r.At+1) // a clock set back must not lose the merge
	if o != missed {
		r.Solved = r.At
	}
	r.Days = joinDays(append(days, r.days(id, now.Location())...))
	p[id] = r
}

// solvedOn reports whether a puzzle was last solved on the date of now.
func (p progress) solvedOn(id string, now time.Time) bool {
	return time.UnixMilli(p[id].Solved).In(now.Location()).Format(time.DateOnly) == now.Format(time.DateOnly)
}

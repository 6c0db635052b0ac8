package puzzles

import (
	"maps"
	"strings"
	"time"

	"sanqi/app/internal/store"
)

// stored is the form in which progress is kept; docs/maintaining/storage.md#puzzles specifies it.
type stored struct {
	Puzzles progress `json:"puzzles"`
}

var documents = store.Kind[stored]{Name: "puzzles"}.WithMerge(func(a, b stored) (stored, bool) {
	both := progress{}
	both.merge(b.Puzzles)
	both.merge(a.Puzzles)
	return stored{both}, true
})

// progress holds a record for each puzzle that was solved or missed, by its ID.
// It keeps those of puzzles that this release does not have.
type progress map[string]record

type record struct {
	At     int64  `json:"at"`               // Unix milliseconds of the last result
	Solved int64  `json:"solved,omitempty"` // and of the last time that it was solved
	Missed int64  `json:"missed,omitempty"` // and missed
	Owed   int    `json:"owed,omitempty"`   // how often it must still be solved cleanly
	Days   string `json:"days,omitempty"`   // the dates on which it was solved as that day's, parted by spaces
}

// A missed puzzle comes back soon, and once more the next day.
const (
	owedAfterMiss = 2
	soon          = 10 * time.Minute
	soonPuzzles   = 3 // or after so many other puzzles
	nextDay       = 20 * time.Hour
)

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
		newest, known := p[id]
		solved, missed, days := max(newest.Solved, r.Solved), max(newest.Missed, r.Missed), joinDays(strings.Fields(newest.Days+" "+r.Days))
		if !known || r.At > newest.At {
			newest = r
		}
		newest.Solved, newest.Missed, newest.Days = solved, missed, days
		p[id] = newest
	}
}

// An outcome is what has just happened in an attempt.
type outcome uint8

const (
	missed        outcome = iota // a wrong move, or the hint that gives the move away
	solvedAtLast                 // after that
	solvedCleanly                // without either
)

// storeOutcome stores an outcome on top of all that is stored, and returns the whole.
func storeOutcome(id string, o outcome, now time.Time) progress {
	return update(func(all progress) { all.add(id, o, now) })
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

func (p progress) add(id string, o outcome, now time.Time) {
	r := p[id]
	days := r.days(id, now.Location())
	if r.wasMissed() {
		r.Missed = r.testedAt()
	}
	switch {
	case o == missed:
		r.Owed = owedAfterMiss
	case o == solvedCleanly && (r.Owed >= owedAfterMiss || p.due(id, now)):
		r.Owed--
	}
	r.At = max(now.UnixMilli(), r.At+1)
	if o != missed { // a clock set back must not lose the merge
		r.Solved = r.At
	} else {
		r.Missed = r.At
	}
	r.Days = joinDays(append(days, r.days(id, now.Location())...))
	p[id] = r
}

// justMissed reports whether a puzzle's last result is a miss that is still fresh in the mind.
func (p progress) justMissed(id string, now time.Time) bool {
	return p[id].At > p[id].Solved && !p.due(id, now)
}

// due reports whether it is time for a missed puzzle to come back.
func (p progress) due(id string, now time.Time) bool {
	r := p[id]
	waited := now.Sub(time.UnixMilli(r.At))
	if r.Owed < owedAfterMiss {
		return r.Owed > 0 && waited >= nextDay
	}
	since := 0
	for _, other := range p {
		if other.At > r.At {
			since++
		}
	}
	return waited >= soon || since >= soonPuzzles
}

// solvedOn reports whether a puzzle was last solved on the date of now.
func (p progress) solvedOn(id string, now time.Time) bool {
	return time.UnixMilli(p[id].Solved).In(now.Location()).Format(time.DateOnly) == now.Format(time.DateOnly)
}

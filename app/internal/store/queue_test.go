package store

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

func wantStored(t *testing.T, d *disk, want ...string) {
	t.Helper()
	Flush()
	if !slices.Equal(d.texts(), want) {
		t.Errorf("stored: %q, want %q", d.texts(), want)
	}
}

func TestASaveDuringAWriteIsNeitherLostNorCopied(t *testing.T) {
	d := &disk{Memory: Memory{}}
	visit(d, Memory{})
	doc := saved("first")
	d.meanwhile = func() { edit(doc, "second") }
	wantStored(t, d, "second")
}

func TestAConflictThatIsFoundLaterMakesOneCopy(t *testing.T) {
	d, told := &disk{Memory: Memory{notes.key("a"): dated(1, "start")}}, 0
	visit(d, Memory{})
	defer Watch(func() { told++ })()
	doc, _ := notes.Load("a")
	edit(doc, "mine")
	d.Memory[notes.key("a")] = dated(2, "theirs")
	d.meanwhile = func() { edit(doc, "mine, later") }
	wantStored(t, d, "mine, later", "theirs")
	if told != 1 || notes.Stale(doc) || !notes.Follow(doc) || textOf(t, doc.ID) != "mine, later" {
		t.Errorf("told %d times, and the document is %+v", told, doc)
	}
	edit(doc, "mine, last")
	wantStored(t, d, "mine, last", "theirs")
}

func TestADeletionGivesWayToAnotherTabsChange(t *testing.T) {
	d := &disk{Memory: Memory{notes.key("a"): dated(1, "start")}}
	visit(d, Memory{})
	notes.Delete("a")
	d.Memory[notes.key("a")] = dated(2, "theirs")
	wantStored(t, d, "theirs")
}

func TestFullStorageLosesNothingDuringTheVisit(t *testing.T) {
	d := &disk{Memory: Memory{}, room: 1}
	Use(d)
	old, extra := saved("old"), saved("extra")
	if SaveError() == nil || !AtRisk() || textOf(t, extra.ID) != "extra" || !strings.Contains(export(t), "extra") {
		t.Error("the document that did not fit should be reported, open and export")
	}
	notes.Delete(old.ID)
	if SaveError() != nil || AtRisk() || !slices.Equal(d.texts(), []string{"extra"}) {
		t.Error("making room should save it")
	}
}

func TestFullStorageIsFoundOutInAFewSmallSteps(t *testing.T) {
	d := &disk{Memory: Memory{}, room: 100}
	visit(d, Memory{})
	for i := range 1000 {
		saved(fmt.Sprint(i))
	}
	Flush()
	if len(d.Memory) != 100 {
		t.Errorf("%d were stored, with room for 100", len(d.Memory))
	}
	d.transactions, d.rowsSent = 0, 0
	Retry()
	if d.transactions > 3 || d.rowsSent > 2*firstBatch {
		t.Errorf("trying again sent %d rows in %d transactions", d.rowsSent, d.transactions)
	}
}

func TestWhatWaitedForRoomOverwritesNothing(t *testing.T) {
	d := &disk{Memory: Memory{}}
	Use(d)
	doc := saved("start")
	d.full = true
	edit(doc, "mine")
	d.full, d.Memory[notes.key(doc.ID)] = false, dated(1, "theirs")
	Retry()
	edit(doc, "mine, later")
	wantStored(t, d, "mine, later", "theirs")
}

func TestBlockedStorageIsReportedUntilItWorks(t *testing.T) {
	d := &disk{Memory: Memory{notes.key("a"): dated(1, "kept")}, blocked: true}
	Use(d)
	if _, err := notes.Load("a"); err == nil || err.Error() != "store.cannot-read" || SaveError() == nil || AtRisk() {
		t.Errorf("got %v and %v", err, SaveError())
	}
	d.blocked = false
	Retry()
	if SaveError() != nil || textOf(t, "a") != "kept" {
		t.Errorf("got %v", SaveError())
	}
}

func TestATabThatClosesInMidWriteLosesNothing(t *testing.T) {
	d, local := &disk{Memory: Memory{}}, Memory{}
	visit(d, local)
	doc := saved("first")
	d.meanwhile = func() {
		edit(doc, "second")
		Draft("work").Set("half done")
		SetAside()
		d.blocked = true // the tab is gone
	}
	Flush()
	d.blocked = false
	visit(d, local)
	wantStored(t, d, "second")
	if Draft("work").Get() != "half done" || len(local) > 0 {
		t.Errorf("the draft is %q, and left is %v", Draft("work").Get(), local)
	}
}

func TestWorkGoesOnOverVisitsWhileStorageRefuses(t *testing.T) {
	d, local := &disk{Memory: Memory{}, blocked: true}, Memory{notes.key("a"): dated(1, "released")}
	for range 3 {
		visit(d, local)
		doc, _ := notes.Load("a")
		edit(doc, doc.Data.Text+"+")
		Flush()
		SetAside()
	}
	d.blocked = false
	visit(d, local)
	wantStored(t, d, "released+++")
	if len(local) > 0 {
		t.Errorf("left is %v", local)
	}
}

func TestAnAddressRestoresWhatNoStorageTook(t *testing.T) {
	d := &disk{Memory: Memory{}}
	Use(d)
	doc := saved("start")
	if notes.Unsaved(doc) != "" {
		t.Error("a stored document is in the address")
	}
	d.full = true
	edit(doc, "later")
	unsaved := notes.Unsaved(doc)
	d.full = false
	for range 2 {
		Use(d)
		notes.Restore(doc.ID, unsaved)
		wantStored(t, d, "later")
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(`{"key":"sanqi.doc.note.a","text":"{\"version\":2,\"data\":{}}","replaces":["x"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		m := Memory{notes.key("a"): "mine"}
		visit(&disk{Memory: m}, Memory{asidePrefix + notes.key("a"): text})
		Flush()
		notes.Restore("a", base64.RawURLEncoding.EncodeToString([]byte(text)))
		Flush()
		if m[notes.key("a")] != "mine" {
			t.Errorf("stored: %v", m)
		}
	})
}

func TestAWatcherThatComesLateIsToldToo(t *testing.T) {
	fresh()
	told := false
	Notify()
	Watch(func() { told = true })()
	if !told {
		t.Error("it was not")
	}
}

func TestAnAddressOfThisVisitBringsNothingBack(t *testing.T) {
	d := &disk{Memory: Memory{}, full: true}
	Use(d)
	doc := saved("mine")
	unsaved := notes.Unsaved(doc)
	d.full = false
	notes.Delete(doc.ID)
	notes.Restore(doc.ID, unsaved)
	wantStored(t, d)
}

func TestWhatAnotherTabHasTakenBackAndChangedMakesNoCopy(t *testing.T) {
	d, local := &disk{Memory: Memory{}}, Memory{}
	visit(d, local)
	id := saved("set aside").ID
	SetAside()
	asItWas := maps.Clone(local)
	visit(d, local)
	doc, _ := notes.Load(id)
	edit(doc, "later")
	Flush()
	visit(d, asItWas)
	wantStored(t, d, "later")
}

func TestUpdatesGoOnFromWhatWasLastSeenWhenStorageStopsAnswering(t *testing.T) {
	d := &disk{Memory: Memory{notes.key("a"): dated(1, "log")}}
	Use(d)
	for _, d.blocked = range []bool{false, true, true, false} {
		docs, _ := notes.List()
		_, _ = notes.Update(docs[0].ID, func(n *note) error { n.Text += "+"; return nil })
	}
	wantStored(t, d, "log++++")
}

func TestALargeWriteThatWasRefusedWaitsForRoom(t *testing.T) {
	d := &disk{Memory: Memory{notes.key("old"): dated(1, "old")}, room: 1}
	visit(d, Memory{})
	t.Cleanup(func() { refusal.at = time.Time{} })
	saved(strings.Repeat("x", largeWrite))
	Flush()
	tried := d.transactions
	Retry()
	Flush()
	if SaveError() == nil || d.transactions != tried {
		t.Errorf("it was tried %d more times, and the error is %v", d.transactions-tried, SaveError())
	}
	d.room = 0
	notes.Delete("old")
	Flush()
	if texts := d.texts(); SaveError() != nil || len(texts) != 1 || len(texts[0]) != largeWrite {
		t.Errorf("after a deletion there are %d texts, and the error is %v", len(texts), SaveError())
	}
}

package store

import (
	"fmt"
	"maps"
	"testing"
)

func TestAMoveThatIsCutOffAnywhereIsFinishedByTheNextVisit(t *testing.T) {
	released := Memory{"sanqi.current.note": "7", "sanqi.lang": "en", "sanqi.doc.future.x": "not even JSON"}
	for i := range 100 {
		released[notes.key(fmt.Sprint(i))] = dated(i, fmt.Sprint("note ", i))
	}
	for room := 1; room < 220; room += 7 {
		for _, killed := range []bool{false, true} {
			d, local := &disk{Memory: Memory{}, room: room}, maps.Clone(released)
			visit(d, local)
			if Flush(); len(must(notes.List())) != 100 {
				t.Fatalf("with room for %d rows, not every note can be read", room)
			}
			if d.room = 0; killed { // what it removed from Local had not reached the disk
				local = maps.Clone(released)
			}
			visit(d, local)
			Flush()
			for key, text := range released {
				if d.Memory[key] != text && key != "sanqi.lang" {
					t.Fatalf("after room for %d rows, %s is %q", room, key, d.Memory[key])
				}
			}
			if len(d.texts()) != 100 || !maps.Equal(local, Memory{"sanqi.lang": "en"}) {
				t.Fatalf("after room for %d rows there are %d notes, and left is %v", room, len(d.texts()), local)
			}
		}
	}
}

func must(docs []*Doc[note], _ []Unreadable) []*Doc[note] { return docs }

func TestWhatWasChangedOrDeletedSinceTheMoveDoesNotComeBack(t *testing.T) {
	d, released := &disk{Memory: Memory{}}, Memory{notes.key("a"): dated(1, "a"), notes.key("b"): dated(1, "b")}
	visit(d, maps.Clone(released))
	doc, _ := notes.Load("a")
	edit(doc, "changed")
	notes.Delete("b")
	Flush()
	visit(d, released)
	wantStored(t, d, "changed")
}

func TestAnOldTabThatWritesAfterTheMove(t *testing.T) {
	d, key := &disk{Memory: Memory{}}, notes.key("a")
	local := Memory{key: dated(1, "start")}
	visit(d, local)
	oldTabWrites := func(date int, text string) {
		local[key] = dated(date, text)
		MoveIn([]string{key}, false)
	}
	oldTabWrites(2, "moved")
	oldTabWrites(3, "start")
	if wantStored(t, d, "start"); local[key] == "" {
		t.Error("the old tab has lost its document")
	}
	doc, _ := notes.Load("a")
	edit(doc, "new tab")
	oldTabWrites(4, "old tab")
	oldTabWrites(5, "old tab, later")
	wantStored(t, d, "new tab", "old tab, later")
	oldTabWrites(4, "from before a crash")
	wantStored(t, d, "from before a crash", "new tab", "old tab, later")
}

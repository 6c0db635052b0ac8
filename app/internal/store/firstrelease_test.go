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
			Flush()
			if len(must(notes.List())) != 100 {
				t.Fatalf("with room for %d rows, not every note can be read", room)
			}
			d.room = 0
			if killed { // what it removed from Local had not reached the disk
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

func TestWhatWasContinuedSinceTheMoveIsNotDoubled(t *testing.T) {
	d, released := &disk{Memory: Memory{}}, Memory{notes.key("a"): dated(1, "a")}
	visit(d, maps.Clone(released))
	doc, _ := notes.Load("a")
	edit(doc, "changed")
	Flush()
	visit(d, released) // a killed browser has brought it back
	if text := textOf(t, "a"); text != "changed" {
		t.Errorf("it opens as %q", text)
	}
	wantStored(t, d, "changed")
	if len(released) > 0 {
		t.Errorf("left is %v", released)
	}
}

func TestWhatAnEarlierReleaseHasMovedIsNotMovedAgain(t *testing.T) {
	for _, blocked := range []bool{false, true} {
		d, local := &disk{Memory: Memory{notes.key("continued"): dated(2, "continued")}, blocked: blocked}, Memory{}
		for _, id := range []string{"continued", "deleted", "written since"} {
			key := notes.key(id)
			local[key] = dated(1, "old")
			d.Memory[movedPrefix+key] = fmt.Sprintf("%s 1 %q", digest(local[key]), key)
		}
		local[notes.key("written since")] = dated(3, "written since")
		visit(d, local)
		Flush()
		d.blocked = false
		wantStored(t, d, "continued", "written since")
		if len(local) > 0 {
			t.Errorf("left is %v", local)
		}
	}
}

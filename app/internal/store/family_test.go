package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

// A line is a document that merges unless its moves part.
type line struct {
	Moves string `json:"moves"`
	Name  string `json:"name,omitempty"`
}

var lines = Kind[line]{Name: "line"}.WithMerge(func(a, b line) (line, bool) {
	merged := line{max(a.Moves, b.Moves), max(a.Name, b.Name)}
	return merged, strings.HasPrefix(merged.Moves, min(a.Moves, b.Moves))
})

// carry imports the backup of one device on another, and stays there.
func carry(t *testing.T, from, to Memory) (changed int) {
	t.Helper()
	Use(from)
	file := export(t)
	Use(to)
	changed, err := Import([]byte(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

// extend adds a + to each note that starts with prefix, in a visit of its own.
func extend(device Memory, prefix string) {
	Use(device)
	for _, doc := range must(notes.List()) {
		if strings.HasPrefix(doc.Data.Text, prefix) {
			edit(doc, doc.Data.Text+"+")
		}
	}
}

func wantNotes(t *testing.T, device Memory, want ...string) {
	t.Helper()
	if got := (&disk{Memory: device}).texts(); !slices.Equal(got, want) {
		t.Fatalf("stored: %q, want %q", got, want)
	}
}

func TestADescendantWinsInEitherOrderHoweverManyVisitsItHasSeen(t *testing.T) {
	laptop, phone, text := Memory{notes.key("a"): dated(1, "s")}, Memory{}, "s"
	carry(t, laptop, phone)
	for range 2 * mostRuns {
		extend(laptop, "")
		text += "+"
		if older, newer := carry(t, phone, laptop), carry(t, laptop, phone); older != 0 || newer != 1 {
			t.Fatalf("the older backup changed %d, and the newer %d", older, newer)
		}
		wantNotes(t, laptop, text)
		wantNotes(t, phone, text)
	}
	if size := len(laptop[notes.key("a")]); size > 600 {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestAChangeThatIsUndoneStillDescends(t *testing.T) {
	laptop, phone := Memory{notes.key("a"): dated(1, "s")}, Memory{}
	extend(laptop, "")
	carry(t, laptop, phone)
	doc, _ := notes.Load("a")
	edit(doc, "s")
	carry(t, laptop, phone)
	carry(t, phone, laptop)
	wantNotes(t, laptop, "s")
}

func TestTheSameContentFromTwoDevicesIsContinuedByEither(t *testing.T) {
	laptop, phone := Memory{}, Memory{}
	for _, device := range []Memory{laptop, phone} {
		Use(device)
		notes.Save(&Doc[note]{ID: "a", Data: note{"same"}})
	}
	if changed := carry(t, laptop, phone); changed != 0 {
		t.Errorf("%d changed", changed)
	}
	extend(laptop, "")
	carry(t, laptop, phone)
	wantNotes(t, phone, "same+")
}

func TestAConflictStaysTwoDocumentsWhileBothBranchesGoOn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		devices := []Memory{{notes.key("a"): dated(1, "l")}, {notes.key("a"): dated(1, "r")}}
		carry(t, devices[0], devices[1])
		carry(t, devices[1], devices[0])
		want := []string{"l", "r"}
		for range 30 {
			n := random.IntN(2)
			if random.IntN(2) == 0 {
				extend(devices[n], want[n][:1])
				want[n] += "+"
			} else {
				carry(t, devices[1-n], devices[n])
			}
			if docs := must(notes.List()); len(docs) != 2 || docs[0].CopyOf+docs[1].CopyOf != "a" {
				t.Fatalf("stored: %v", devices[n])
			}
		}
		carry(t, devices[0], devices[1])
		wantNotes(t, devices[1], want...)
	}
}

// Each edit adds a move that no other does, so the devices must end with exactly
// those lines that no other line continues.
func TestThreeDevicesEndWithEveryBranchOnce(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		first := Memory{lines.key("a"): `{"version":1,"updated":1,"data":{"moves":"."}}`}
		devices, files, tips := []Memory{first, maps.Clone(first), {}}, []string{}, map[string]bool{".": true}
		for step := range 60 {
			if step == 0 || random.IntN(3) > 0 { // or else the visit goes on
				Use(devices[random.IntN(3)])
			}
			docs, _ := lines.List()
			slices.SortFunc(docs, func(a, b *Doc[line]) int { return strings.Compare(a.Data.Moves, b.Data.Moves) })
			switch action := random.IntN(6); {
			case action == 0 && len(docs) > 0:
				doc := docs[random.IntN(len(docs))]
				delete(tips, doc.Data.Moves)
				doc.Data.Moves += fmt.Sprint(step, ".")
				tips[doc.Data.Moves] = true
				lines.Save(doc)
			case action == 1 && len(docs) > 0:
				doc := docs[random.IntN(len(docs))]
				doc.Data.Name = fmt.Sprintf("%02d", step)
				lines.Amend(doc)
			case action == 2 || len(files) == 0:
				files = append(files, export(t))
			default:
				_, _ = Import([]byte(files[random.IntN(len(files))]), nil)
			}
		}
		for i := range 6 {
			carry(t, devices[i%3], devices[(i+1)%3])
		}
		for i, device := range devices {
			if changed := carry(t, devices[(i+1)%3], device); changed > 0 {
				t.Errorf("seed %d: %d still change", seed, changed)
			}
			got, originals := storedLines()
			if want := slices.Sorted(maps.Keys(tips)); !slices.Equal(got, want) || originals != 1 {
				t.Fatalf("seed %d: %d originals among %q, want %q", seed, originals, got, want)
			}
		}
	}
}

// storedLines returns their moves, sorted, and counts those that are not copies.
func storedLines() (moves []string, originals int) {
	docs, _ := lines.List()
	for _, doc := range docs {
		moves = append(moves, doc.Data.Moves)
		if doc.CopyOf == "" {
			originals++
		}
	}
	slices.Sort(moves)
	return moves, originals
}

func TestADamagedLineageDoesNotSpreadToTheStoredDocument(t *testing.T) {
	here := Memory{notes.key("a"): dated(1, "same")}
	carry(t, Memory{notes.key("a"): `{"lineage":"a"b",` + dated(1, "same")[1:]}, here)
	if text := textOf(t, "a"); text != "same" || len(here) != 2 {
		t.Errorf("stored: %v", here)
	}
}

func TestAMergeKeepsTheLaterDateAndTheUnknownFieldsOfBoth(t *testing.T) {
	laptop := Memory{lines.key("a"): `{"version":1,"updated":9,"data":{"moves":"ab","x":1}}`}
	phone := Memory{lines.key("a"): `{"version":1,"updated":5,"y":2,"data":{"moves":"a","name":"n"}}`}
	changed := carry(t, laptop, phone)
	text := phone[lines.key("a")]
	if want := `{"data":{"moves":"ab","name":"n","x":1},"version":1,"y":2}`; changed != 1 || dataOf(t, text) != want || dateOf(text) != 9 {
		t.Errorf("%d changed: %v", changed, phone)
	}
}

func TestAnUnreadableVersionNeitherReplacesNorIsReplaced(t *testing.T) {
	for _, damage := range [][2]string{{`"version":1`, `"version":2`}, {`"moves":`, `"moves":7,"x":`}, {`}}`, ``}} {
		whole, damaged := fresh(), Memory{}
		doc := &Doc[line]{Data: line{Moves: "a"}}
		lines.Save(doc)
		carry(t, whole, damaged)
		doc.Data.Moves = "ab"
		lines.Save(doc)
		damaged[lines.key(doc.ID)] = strings.Replace(doc.stored, damage[0], damage[1], 1)
		for range 2 {
			for _, way := range [][2]Memory{{whole, damaged}, {damaged, whole}} {
				carry(t, way[0], way[1])
				if docs, unreadable := lines.List(); len(docs) != 1 || len(unreadable) != 1 {
					t.Fatalf("stored: %v", way[1])
				}
			}
		}
	}
}

func TestAnUnmarkedCopyIsNotDoubled(t *testing.T) {
	key, theirs := notes.key("a"), dated(1, "theirs")
	laptop := Memory{key: dated(2, "mine"), notes.key(digest(digest(theirs) + key)): theirs}
	phone := Memory{key: theirs}
	for range 2 {
		carry(t, phone, laptop)
		wantNotes(t, laptop, "mine", "theirs")
		carry(t, laptop, phone)
		wantNotes(t, phone, "mine", "theirs")
	}
}

func TestAmendKeepsTheDateAndThePlace(t *testing.T) {
	Use(Memory{notes.key("old"): dated(1, "old"), notes.key("new"): dated(2, "new")})
	doc, _ := notes.Load("old")
	doc.Data.Text = "renamed"
	notes.Amend(doc)
	if last := must(notes.List())[1]; last.Data.Text != "renamed" || last.Updated.UnixMilli() != 1 || notes.Stale(doc) {
		t.Errorf("the last is %+v", last)
	}
}

func TestTwoTabsThatAmendOneDocumentMerge(t *testing.T) {
	for _, flushesBetween := range []bool{false, true} {
		d := &disk{Memory: Memory{}}
		visit(d, Memory{})
		first := &Doc[line]{}
		lines.Save(first)
		second, _ := lines.Load(first.ID)
		for i := range 5 {
			first.Data.Moves += "a"
			second.Data.Name = fmt.Sprint(i)
			for _, doc := range []*Doc[line]{first, second} {
				lines.Amend(doc)
				if flushesBetween {
					Flush()
				}
			}
		}
		docs, _ := lines.List()
		if len(docs) != 1 || docs[0].Data != (line{"aaaaa", "4"}) || !lines.Stale(second) || lines.Follow(second) || d.transactions > 20 {
			t.Errorf("after %d transactions: %v", d.transactions, d.Memory)
		}
	}
}

func TestReceiveFindsTheDocumentThatHoldsIt(t *testing.T) {
	for _, blocked := range []bool{false, true} {
		d := &disk{Memory: Memory{}, blocked: blocked}
		Use(d)
		receive := func(moves string) *Doc[line] { return lines.Receive("a", line{Moves: moves}, time.Now()) }
		doc := receive("ab")
		doc.Data.Moves = "x"
		lines.Save(doc)
		if again := receive("ab"); again.ID != "a" || again.Data.Moves != "x" {
			t.Errorf("the same data gave %+v", again)
		}
		if merged := receive("xy"); merged.ID != "a" || merged.Data.Moves != "xy" || lines.Save(merged) {
			t.Errorf("a continuation gave %+v", merged)
		}
		if other := receive("z"); other.CopyOf != "a" || other.Data.Moves != "z" || receive("z").ID != other.ID {
			t.Errorf("a conflict gave %+v", other)
		}
		d.blocked = false
		Retry()
		if briefs, _ := lines.Briefs(9); len(briefs) != 2 || briefs[0].Doc.CopyOf+briefs[1].Doc.CopyOf != "a" {
			t.Errorf("stored: %v", d.Memory)
		}
	}
}

func TestADocumentThatIsReceivedWhileOpenGoesOn(t *testing.T) {
	m := fresh()
	doc := saved("same")
	notes.Receive(doc.ID, note{"same"}, time.Now())
	edit(doc, "later")
	notes.Receive(doc.ID, note{"same"}, time.Now())
	wantNotes(t, m, "later")
}

func BenchmarkImportOfThousandsThatContinue(b *testing.B) {
	here, documents := Memory{}, map[string]string{}
	for i := range 5000 {
		id := fmt.Sprint(i)
		here[notes.key(id)] = dated(i, id)
		documents["note."+id] = withLineage(dated(i, id+"+"), lineage{{"run", 1}, {digest(dated(i, id)), 1}})
	}
	file := marshal(backup{backupFormat, backupVersion, documents})
	for b.Loop() {
		Use(maps.Clone(here))
		if changed, err := Import(file, nil); changed != 5000 || err != nil {
			b.Fatal(changed, err)
		}
	}
}

package store

import (
	"encoding/binary"
	"errors"
	"maps"
	"strings"
	"testing"
	"unicode/utf16"

	"sanqi/rules/diag"
)

type note struct {
	Text string `json:"text"`
}

var notes = Kind[note]{Name: "note", Migrations: []Migration{renameWords}}

// renameWords is the change from version 1, which called the text "words".
func renameWords(data Fields) error {
	if data["words"] == nil {
		return errors.New("no words")
	}
	data["text"] = data["words"]
	delete(data, "words")
	return nil
}

func fresh() Memory {
	m := Memory{}
	Use(m)
	return m
}

func saved(text string) *Doc[note] {
	doc := &Doc[note]{Data: note{text}}
	notes.Save(doc)
	return doc
}

func textOf(t *testing.T, id string) string {
	t.Helper()
	doc, err := notes.Load(id)
	if err != nil {
		t.Fatal(err)
	}
	return doc.Data.Text
}

func TestTwoTabsKeepBothVersions(t *testing.T) {
	fresh()
	first := saved("start")
	second, _ := notes.Load(first.ID)
	first.Data.Text, second.Data.Text = "first", "second"
	if notes.Save(first) || !notes.Stale(second) || !notes.Save(second) {
		t.Error("only the later save should make a copy")
	}
	if textOf(t, first.ID) != "first" || textOf(t, second.ID) != "second" {
		t.Error("a version was lost")
	}
	if notes.Save(second) {
		t.Error("the copy was copied again")
	}
}

func TestUnreadableDocumentsAreKept(t *testing.T) {
	for text, code := range map[string]string{
		`{"version":3,"updated":"in a new way","data":[]}`: "store.newer",
		`{"version":2,"data":{"text":7}}`:                  "store.damaged",
		`{"version":2}`:                                    "store.damaged",
		`{"version":1,"data":{}}`:                          "store.damaged",
		`{"version":1,"data":null}`:                        "store.damaged",
		`{"data":{}}`:                                      "store.damaged",
		`{"version":2,"da`:                                 "store.damaged",
	} {
		m := fresh()
		doc := saved("mine")
		key := notes.key(doc.ID)
		m[key] = text
		if docs, unreadable := notes.List(); len(docs) != 0 || len(unreadable) != 1 || !errors.Is(unreadable[0].Err, diag.New(code)) {
			t.Errorf("%s: listed as %v, %v", text, docs, unreadable)
		}
		if notes.Save(doc); m[key] != text {
			t.Errorf("%s was overwritten", text)
		}
	}
}

func TestDeleteCanBeUndone(t *testing.T) {
	m := fresh()
	doc := saved("mine")
	before := maps.Clone(m)
	undo := notes.Delete(doc.ID)
	if _, err := notes.Load(doc.ID); !errors.Is(err, diag.New("store.missing")) {
		t.Errorf("after deleting: %v", err)
	}
	if undo(); !maps.Equal(m, before) {
		t.Errorf("got %v, want %v", m, before)
	}
}

// tight is storage with room for so many values.
type tight struct {
	Memory
	room int
}

func (s tight) Set(key, value string) error {
	if _, there := s.Memory[key]; !there && len(s.Memory) >= s.room {
		return errors.New("full")
	}
	return s.Memory.Set(key, value)
}

func TestFullStorageLosesNothingDuringTheVisit(t *testing.T) {
	backend := tight{Memory{}, 1}
	Use(backend)
	old, extra := saved("old"), saved("extra")
	if SaveError() == nil || textOf(t, extra.ID) != "extra" || !strings.Contains(Export(), "extra") {
		t.Error("the document that did not fit should be reported, open and export")
	}
	notes.Delete(old.ID)
	if SaveError() != nil || backend.Memory[notes.key(extra.ID)] == "" {
		t.Error("making room should save it")
	}
}

// refusing is storage that is full until it is told otherwise.
type refusing struct {
	Memory
	full bool
}

func (s *refusing) Set(key, value string) error {
	if s.full {
		return errors.New("full")
	}
	return s.Memory.Set(key, value)
}

func TestWhatWaitedForRoomOverwritesNothing(t *testing.T) {
	backend := &refusing{Memory: Memory{}}
	Use(backend)
	doc := saved("start")
	backend.full, doc.Data.Text = true, "mine"
	notes.Save(doc)

	id := doc.ID
	backend.full, backend.Memory[notes.key(id)] = false, `{"version":2,"data":{"text":"theirs"}}`
	Setting("lang").Set("en")
	if docs, _ := notes.List(); len(docs) != 2 || docs[0].Data.Text != "mine" || textOf(t, id) != "theirs" {
		t.Errorf("stored: %v", backend.Memory)
	}
	if doc.Data.Text = "mine, later"; !notes.Save(doc) || textOf(t, id) != "theirs" {
		t.Errorf("stored: %v", backend.Memory)
	}
}

func TestTheSameChangeInTwoTabsMakesNoCopy(t *testing.T) {
	fresh()
	first := saved("start")
	second, _ := notes.Load(first.ID)
	first.Data.Text, second.Data.Text = "same", "same"
	if notes.Save(first) || notes.Save(second) {
		t.Error("a copy was made")
	}
}

func TestBackupCarriesEverythingAndReplacesNothing(t *testing.T) {
	m := fresh()
	doc := saved("棋 <b>\"quoted\"\n")
	m[docPrefix+"future.x"] = "not even JSON"
	want := maps.Clone(m)
	Setting("lang").Set("en")
	file := []byte(Export())

	m = fresh()
	if added, err := Import(append([]byte("\ufeff"), file...)); added != 2 || err != nil || !maps.Equal(m, want) {
		t.Errorf("added %d, %v: got %v, want %v", added, err, m, want)
	}
	doc.Data.Text = "changed since"
	notes.Save(doc)
	for _, want := range []int{1, 0} {
		if added, err := Import(file); added != want || err != nil || textOf(t, doc.ID) != "changed since" {
			t.Errorf("added %d, %v; want %d beside the changed one", added, err, want)
		}
	}
}

func TestBackupSavedAnewInAnotherEncoding(t *testing.T) {
	fresh()
	id := saved("好棋").ID
	text := Export()
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+text)))
	for name, file := range map[string][]byte{"UTF-16": wide, "GBK": []byte(strings.Replace(text, "好棋", "\xba\xc3\xc6\xe5", 1))} {
		fresh()
		if _, err := Import(file); err != nil || textOf(t, id) != "好棋" {
			t.Errorf("%s: %v, %q", name, err, textOf(t, id))
		}
	}
}

func TestBadBackupsAddNothing(t *testing.T) {
	const head = `{"format":"sanqi-backup",`
	for file, want := range map[string]string{
		"":                                "store.not-a-backup",
		"(;GM[4])":                        "store.not-a-backup",
		`{"documents":{"note.a":"x"}}`:    "store.not-a-backup",
		head + `"version":2}`:             "store.backup-newer 2",
		head + "\n" + `"documents":{"n.a`: "2:17: store.backup-damaged",
		head + `"documents":{"n.a":1}}`:   "store.backup-damaged",
		head + `"documents":{"lang":""}}`: "store.backup-name lang",
		strings.Repeat(" ", MaxBackup+1):  "store.backup-large 32",
	} {
		m := fresh()
		if _, err := Import([]byte(file)); err == nil || err.Error() != want || len(m) > 0 {
			t.Errorf("%.40q: got %v, want %s", file, err, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add(`{"format":"sanqi-backup","version":1,"documents":{"note.a":"{\"version\":2,\"data\":{}}"}}`)
	f.Fuzz(func(t *testing.T, file string) {
		m := fresh()
		m[notes.key("a")] = "mine"
		added, _ := Import([]byte(file))
		notes.List()
		if m[notes.key("a")] != "mine" || len(m) != 1+added {
			t.Errorf("added %d: %v", added, m)
		}
	})
}

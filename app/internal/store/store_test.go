package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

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
		notes.Save(doc)
		if m[key] != text {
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
	undo()
	if !maps.Equal(m, before) {
		t.Errorf("got %v, want %v", m, before)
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

func TestUpdateBuildsOnWhatAnotherTabWrote(t *testing.T) {
	d := &disk{Memory: Memory{}}
	Use(d)
	add := func(n *note) error { n.Text += "+"; return nil }
	_, _ = notes.Update("a", add)
	d.Memory[notes.key("a")] = dated(1, "theirs")
	_, _ = notes.Update("a", add)
	d.full = true
	_, _ = notes.Update("a", add)
	_, _ = notes.Update("a", add)
	if _, err := notes.Update("a", func(n *note) error { n.Text = ""; return errors.New("no") }); err == nil {
		t.Error("the change's error is lost")
	}
	d.full = false
	Retry()
	if !slices.Equal(d.texts(), []string{"theirs+++"}) {
		t.Errorf("stored: %v", d.Memory)
	}
}

func TestBriefsReadNeitherOlderDocumentsNorTheWholeOfLargeOnes(t *testing.T) {
	cards := Kind[note]{Name: "card"}.WithBriefs(func(n *note) { n.Text = n.Text[:3] })
	d := &disk{Memory: Memory{}}
	Use(d)
	documents := map[string]string{}
	for i := range 100 {
		documents[fmt.Sprint("card.", i)] = fmt.Sprintf(`{"version":1,"updated":%d,"data":{"text":%q}}`, i, strings.Repeat("a", 1+i%2*largeDoc))
	}
	if _, err := Import(marshal(backup{backupFormat, backupVersion, documents}), nil); err != nil {
		t.Fatal(err)
	}
	d.bytesRead = 0
	briefs, rest := cards.Briefs(2)
	if rest != 98 || briefs[0].ID != "99" || briefs[0].Doc.Data.Text != "aaa" || briefs[1].Doc.Data.Text != "a" || d.bytesRead > 200 {
		t.Errorf("read %d bytes for %+v and %d more", d.bytesRead, briefs, rest)
	}
	doc, _ := cards.Load("99")
	doc.Data.Text = "now small"
	cards.Save(doc)
	if briefs, _ := cards.Briefs(1); briefs[0].Doc.Data.Text != "now small" {
		t.Errorf("the brief is out of date: %+v", briefs[0].Doc)
	}
}

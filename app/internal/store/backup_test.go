package store

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"sanqi/rules/charset"
	"sanqi/rules/progress"
)

// exportFiles returns a backup whose files are full at some size.
func exportFiles(full int) (files []string, err error) {
	var all strings.Builder
	w := backupWriter{begin: func() io.Writer { return &all }, full: full}
	err = w.addAll(nil)
	return slices.Collect(strings.Lines(all.String())), err
}

func export(t *testing.T) string {
	t.Helper()
	files, err := exportFiles(FullBackup)
	if len(files) != 1 || err != nil {
		t.Fatalf("%d files, %v", len(files), err)
	}
	return files[0]
}

func TestBackupCarriesEverythingAndUndoesNothing(t *testing.T) {
	m := fresh()
	doc := saved("棋 <b>\"quoted\"\n")
	m[docPrefix+"future.x"] = "not even JSON"
	want := maps.Clone(m)
	Setting("lang").Set("en")
	file := []byte(export(t))

	m = fresh()
	if added, err := Import(append([]byte("\ufeff"), file...), nil); added != 2 || err != nil || !maps.Equal(m, want) {
		t.Errorf("added %d, %v: got %v, want %v", added, err, m, want)
	}
	doc.Data.Text = "changed since"
	notes.Save(doc)
	if added, err := Import(file, nil); added != 0 || err != nil || textOf(t, doc.ID) != "changed since" {
		t.Errorf("an older backup changed %d, %v", added, err)
	}
}

func TestBackupSavedAnewInAnotherEncoding(t *testing.T) {
	fresh()
	id := saved("好棋").ID
	text := export(t)
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+text)))
	fresh()
	if _, err := Import([]byte(strings.Replace(text, "好棋", "\xba\xc3\xc6\xe5", 1)), nil); !errors.Is(err, charset.ErrInvalid) {
		t.Errorf("GBK: %v", err)
	}
	if _, err := Import(wide, nil); err != nil || textOf(t, id) != "好棋" {
		t.Errorf("UTF-16: %v, %q", err, textOf(t, id))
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
		strings.Repeat("h8 i9 ", 1000):    "store.not-a-backup",
	} {
		m := fresh()
		if _, err := Import([]byte(file), nil); err == nil || err.Error() != want || len(m) > 0 {
			t.Errorf("%.40q: got %v, want %s", file, err, want)
		}
	}
}

func TestABackupIsRefusedByItsStartAndItsSize(t *testing.T) {
	start := []byte(`{"format":"sanqi-backup",`)
	if fits, beyond := CheckBackup(start, MaxBackup), CheckBackup(start, MaxBackup+1); fits != nil || fmt.Sprint(beyond) != "store.backup-large 384" {
		t.Errorf("%v, and with a byte more %v", fits, beyond)
	}
}

// longTexts fills a store with documents of several pieces, of which two can be lifted from a backup.
func longTexts() Memory {
	m := fresh()
	m[docPrefix+"long.a"] = storedText(strings.Repeat("h8.", progress.Piece))
	m[docPrefix+"long.b"] = storedText(strings.Repeat("i9.", progress.Piece) + "<" + strings.Repeat("好", progress.Piece))
	m[docPrefix+"long.c"] = storedText(strings.Repeat("好", progress.Piece))
	return m
}

func TestLongTextsComeThroughABackupAsJSON(t *testing.T) {
	want := longTexts()
	file := []byte(export(t))
	var plain backup
	if err := json.Unmarshal(file, &plain); err != nil || plain.Documents["long.b"] != want[docPrefix+"long.b"] {
		t.Fatalf("it is not the JSON of the documents: %v", err)
	}
	m := fresh()
	if added, err := Import(file, nil); added != 3 || err != nil || !maps.Equal(m, want) {
		t.Errorf("added %d, %v", added, err)
	}
}

func TestDamageAfterALongTextIsPlacedInTheFile(t *testing.T) {
	longTexts()
	file := export(t)
	at := strings.LastIndex(file, "i9.")
	column := utf8.RuneCountInString(file[:at])
	for damaged, want := range map[string]string{
		file[:at]:                      fmt.Sprintf("1:%d: store.backup-damaged", column),
		file[:at] + "\t" + file[at:]:   fmt.Sprintf("1:%d: store.backup-damaged", column+1),
		file[:at] + "\xff" + file[at:]: fmt.Sprintf("1:%d: charset.invalid UTF-8", column+1),
	} {
		m := fresh()
		if _, err := Import([]byte(damaged), nil); fmt.Sprint(err) != want || len(m) > 0 {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// Stored games name their books so.
func TestTheIDOfATextIsTheDigestOfItsDocument(t *testing.T) {
	text, hash := strings.Repeat("h8.", progress.Piece), fnv.New64a()
	hash.Write([]byte(`{"version":1,,"data":"` + text + `"}`))
	want := strconv.FormatUint(hash.Sum64(), 36)
	if id, stored := Texts("book").ID(text, nil), digest(storedText(text)); id != want || stored != want {
		t.Errorf("got %s and %s, want %s", id, stored, want)
	}
}

func FuzzImport(f *testing.F) {
	f.Add(`{"format":"sanqi-backup","documents":{"long.a":"{\"data\":\"` + strings.Repeat("a", progress.Piece) + `\"}"}}`)
	f.Add(`{"format":"sanqi-backup","version":1,"documents":{"note.a":"{\"version\":2,\"data\":{}}"}}`)
	f.Fuzz(func(t *testing.T, file string) {
		m := fresh()
		m[notes.key("a")] = "mine"
		added, _ := Import([]byte(file), nil)
		notes.List()
		if m[notes.key("a")] != "mine" || len(m) != 1+added {
			t.Errorf("added %d: %v", added, m)
		}
	})
}

func TestADocumentThatDiffersOnlyInItsDateIsNotImportedAgain(t *testing.T) {
	m := fresh()
	m[notes.key("a")] = dated(1, "same")
	file := export(t)
	m[notes.key("a")] = dated(2, "same")
	if added, err := Import([]byte(file), nil); added != 0 || err != nil || len(m) != 1 {
		t.Errorf("added %d, %v: %v", added, err, m)
	}
}

func TestALargeBackupComesInParts(t *testing.T) {
	m := fresh()
	for i := range 7 {
		m[notes.key(fmt.Sprint(i))] = dated(i, strings.Repeat("a", 1000))
	}
	files, _ := exportFiles(4000)
	again := fresh()
	for _, file := range files {
		if _, err := Import([]byte(file), nil); err != nil {
			t.Fatal(err)
		}
	}
	if len(files) != 2 || !maps.Equal(m, again) {
		t.Errorf("%d files gave %d documents", len(files), len(again))
	}
}

func TestABackupSaysThatItIsIncomplete(t *testing.T) {
	Use(&disk{Memory: Memory{notes.key("a"): dated(1, "earlier")}, blocked: true})
	saved("this visit's")
	if files, err := exportFiles(FullBackup); err == nil || !strings.Contains(files[0], "this visit's") {
		t.Errorf("got %s, %v", files, err)
	}
}

func TestABackupCarriedThereAndBackBringsNothingTwice(t *testing.T) {
	laptop, phone := &disk{Memory: Memory{notes.key("a"): dated(2, "later")}}, &disk{Memory: Memory{notes.key("a"): dated(1, "start")}}
	for range 2 {
		for _, way := range [][2]*disk{{laptop, phone}, {phone, laptop}} {
			Use(way[0])
			file := export(t)
			Use(way[1])
			_, _ = Import([]byte(file), nil)
			wantStored(t, way[1], "later", "start")
		}
	}
}

package saved_test

import (
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"testing"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/rules/diag"
)

// A bookDisk fails the test if a transaction leaves a game without its book, as a browser
// that is killed after it would. So does one that adds a book without a game.
type bookDisk struct {
	store.Memory
	t         *testing.T
	largest   int    // the length of the longest row that it takes, if above 0
	meanwhile func() // happens before the next transaction that deletes a book
	failsRead bool   // the next time that a book is read alone
}

func (d *bookDisk) Read(keys []string) ([]string, error) {
	if d.failsRead && len(keys) == 1 && strings.HasPrefix(keys[0], "sanqi.doc.book.") {
		d.failsRead = false
		return nil, errors.New("no answer")
	}
	return d.Memory.Read(keys)
}

func (d *bookDisk) Change(keys []string, decide func([]string) []store.Row) error {
	after := maps.Clone(d.Memory)
	_ = after.Change(keys, decide)
	if f := d.meanwhile; f != nil && len(stored(after, "book")) < len(stored(d.Memory, "book")) {
		d.meanwhile = nil
		f()
		return d.Change(keys, decide)
	}
	for key, text := range after {
		if d.largest > 0 && len(text) > d.largest && text != d.Memory[key] {
			return errors.New("full")
		}
	}
	books, games := len(stored(after, "book")), len(stored(after, "game"))
	if games > 0 && books == 0 || games == 0 && books > len(stored(d.Memory, "book")) {
		d.t.Errorf("a transaction leaves %d books and %d games", books, games)
	}
	clear(d.Memory)
	maps.Copy(d.Memory, after)
	return nil
}

func (d *bookDisk) want(books, games int) {
	d.t.Helper()
	if b, g := len(stored(d.Memory, "book")), len(stored(d.Memory, "game")); b != books || g != games {
		d.t.Errorf("%d books and %d games are stored, want %d and %d", b, g, books, games)
	}
}

func newBookDisk(t *testing.T) *bookDisk {
	emptyStore()
	d := &bookDisk{Memory: store.Memory{}, t: t}
	store.Use(d)
	return d
}

// visit starts the store as a page does, with what earlier tabs have set aside.
func (d *bookDisk) visit(local store.Memory) {
	store.Start(store.Host{Backend: d, Local: local, Session: store.Memory{}, Queued: store.Flush, Kept: func() {}})
	keys, _ := local.Keys("")
	store.QueueSetAside(keys)
}

const gameButNoBook = 2000 // bytes

func TestABookIsWrittenWithItsGameByEveryRoute(t *testing.T) {
	for name, prepare := range map[string]func(*testing.T, *bookDisk) (write func()){
		"a file": func(t *testing.T, _ *bookDisk) func() { return func() { keepBook(t, "") } },
		"a backup": func(t *testing.T, _ *bookDisk) func() {
			id := keepBook(t, "").ID()
			backup := savedtest.Backup(t)
			saved.Delete(id)
			return func() { savedtest.Restore(t, backup) }
		},
		"Undo": func(t *testing.T, _ *bookDisk) func() { return saved.Delete(keepBook(t, "").ID()) },
		"an edit that has not heard of a deletion": func(t *testing.T, _ *bookDisk) func() {
			a := analyse(t, keepBook(t, ""))
			saved.Delete(a.Game().ID())
			return func() { a.SetComment("mine") }
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newBookDisk(t)
			prepare(t, d)()
			d.want(1, 1)
		})
		t.Run(name+", into full storage and a closing tab", func(t *testing.T) {
			d, local := newBookDisk(t), store.Memory{}
			d.visit(local)
			write := prepare(t, d)
			d.largest = gameButNoBook
			write()
			d.want(0, 0)
			if backup := string(savedtest.Backup(t)); !strings.Contains(backup, `"book.`) || !strings.Contains(backup, `"game.`) {
				t.Error("the backup lacks one of them")
			}
			store.SetAside()
			d.largest = 0
			d.visit(local)
			d.want(1, 1)
			if len(local) > 0 {
				t.Errorf("%d entries are still set aside", len(local))
			}
		})
	}
}

func TestDeletingAGameThatDidNotFitEndsTheWarning(t *testing.T) {
	d := newBookDisk(t)
	d.largest = gameButNoBook
	saved.Delete(keepBook(t, "").ID())
	if err := store.SaveError(); err != nil || store.AtRisk() {
		t.Errorf("the book still waits: %v", err)
	}
}

// orphanedBook leaves only the book of a game on a disk, and returns that game's key and text.
func orphanedBook(t *testing.T) (d *bookDisk, gameKey, gameText string) {
	d = newBookDisk(t)
	gameKey = key(keepBook(t, "").ID())
	gameText = d.Memory[gameKey]
	delete(d.Memory, gameKey)
	return d, gameKey, gameText
}

func TestAnOrphanIsLeftOutOfBackupsAndRemoved(t *testing.T) {
	d, _, _ := orphanedBook(t)
	keepSmallBook(t)
	if n := strings.Count(string(savedtest.Backup(t)), `"book.`); n != 1 {
		t.Errorf("the backup has %d books", n)
	}
	store.RemoveOrphans()
	d.want(1, 1)
}

func TestABookThatAnUnreadableGameMayNeedStays(t *testing.T) {
	for name, spoil := range map[string]func(string) string{
		"cut short": func(text string) string { return text[:30] },
		"newer":     func(text string) string { return strings.Replace(text, `"version":2`, `"version":99`, 1) },
		"spaced":    func(text string) string { return strings.Replace(text, `"book":`, `"book": `, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			d, gameKey, gameText := orphanedBook(t)
			d.Memory[gameKey] = spoil(gameText)
			store.RemoveOrphans()
			d.want(1, 1)
			if !strings.Contains(string(savedtest.Backup(t)), `"book.`) {
				t.Error("the backup lacks the book")
			}
		})
	}
}

func TestABookThatAQueuedGameNeedsStays(t *testing.T) {
	d, _, _ := orphanedBook(t)
	d.largest = 1
	keepBook(t, "")
	store.RemoveOrphans()
	d.want(1, 0)
}

func TestABookThatAnotherTabHasJustTakenUpStays(t *testing.T) {
	d, _, _ := orphanedBook(t)
	theirs := emptyStore()
	keepBook(t, "theirs")
	store.Use(d)
	d.meanwhile = func() { maps.Copy(d.Memory, theirs) }
	store.RemoveOrphans()
	d.want(1, 1)
}

func TestABackupSaysThatABookCouldNotBeRead(t *testing.T) {
	d := newBookDisk(t)
	keepBook(t, "")
	d.failsRead = true
	files, err := storetest.Export()
	if !errors.Is(err, diag.New("store.backup-incomplete")) {
		t.Errorf("the error is %v", err)
	}
	if !strings.Contains(files[0], `"game.`) {
		t.Error("the backup lacks the game too")
	}
}

func TestUndoFindsABookThatCouldNotBeReadAtTheDeletion(t *testing.T) {
	d := newBookDisk(t)
	id := keepBook(t, "").ID()
	d.failsRead = true
	undo := saved.Delete(id)
	store.RemoveOrphans()
	undo()
	d.want(1, 1)
}

// backupOf returns a backup that holds one kind of the stored documents.
func backupOf(t *testing.T, m store.Memory, kind string) []byte {
	documents := map[string]string{}
	for key, text := range m {
		if strings.HasPrefix(key, "sanqi.doc."+kind+".") {
			documents[strings.TrimPrefix(key, "sanqi.doc.")] = text
		}
	}
	file, err := json.Marshal(map[string]any{"format": "sanqi-backup", "version": 1, "documents": documents})
	savedtest.Check(t, err)
	return file
}

func TestAnImportedBookWaitsSomeDaysForItsGame(t *testing.T) {
	source := emptyStore()
	id := keepBook(t, "").ID()
	importBook := func() *bookDisk {
		d := &bookDisk{Memory: emptyStore(), t: t}
		savedtest.Restore(t, backupOf(t, source, "book"))
		store.RemoveOrphans()
		d.want(1, 0)
		return d
	}
	d := importBook()
	savedtest.Restore(t, backupOf(t, source, "game"))
	d.want(1, 1)
	saved.Delete(id)
	d.want(0, 0)

	d = importBook()
	spared, _ := d.Keys("sanqi.spared.")
	d.Memory[spared[0]] = `{"updated":1}`
	store.RemoveOrphans()
	if len(d.Memory) > 0 {
		t.Errorf("%d rows are left", len(d.Memory))
	}
}

package saved_test

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/slow/slowtest"
	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// stored returns the lengths of the documents of a kind.
func stored(memory store.Memory, kind string) (lengths []int) {
	for key, text := range memory {
		if strings.HasPrefix(key, "sanqi.doc."+kind+".") {
			lengths = append(lengths, len(text))
		}
	}
	return lengths
}

// keepBook imports the same moves each time, as the record of some event.
func keepBook(t *testing.T, event string) *saved.Game {
	t.Helper()
	g := savedtest.Keep(t, open, saved.File{Tree: savedtest.Wide(startOf(open)), Event: event})
	if !g.HasBook() || g.HasLink() {
		t.Fatal("it is not a large book")
	}
	return g
}

func keepSmallBook(t *testing.T) *saved.Game {
	t.Helper()
	book, err := game.NewBook("a1.a1.B1.b1.B2.c1", nil)
	savedtest.Check(t, err)
	return savedtest.Keep(t, open, saved.File{Tree: book.Tree(startOf(open))})
}

func TestAnEditOfABookWritesOnlyItsChanges(t *testing.T) {
	memory := emptyStore()
	g := keepBook(t, "")
	size := g.Start().Size()
	a := analyse(t, g)
	a.ShowPly(0)
	savedtest.Check(t, a.Play("c1"))
	a.Delete()
	a.Undo()
	a.SetComment("mine")
	if books, games := stored(memory, "book"), stored(memory, "game"); len(books) != 1 || len(games) != 1 || games[0] > 600 {
		t.Errorf("the books take %v bytes and the games %v", books, games)
	}
	backup := savedtest.Backup(t)
	emptyStore()
	savedtest.Restore(t, backup)
	keepSmallBook(t) // so that the first book has to be read from storage
	if again := savedtest.Reload(t, g); again.Current().Comment() != "mine" || again.Start().Size() != size {
		t.Errorf("it comes back with %d of %d moves", again.Start().Size(), size)
	}
}

func TestABookGoesWithTheLastGameThatNeedsIt(t *testing.T) {
	memory := emptyStore()
	g, twin := keepBook(t, "one"), keepBook(t, "another")
	saved.Delete(g.ID())
	if len(stored(memory, "book")) != 1 {
		t.Fatal("the twin has lost its book")
	}
	undo := saved.Delete(twin.ID())
	if len(stored(memory, "book")) != 0 {
		t.Error("the book stays behind")
	}
	undo()
	if savedtest.Reload(t, twin).Start().Size() != twin.Start().Size() {
		t.Error("the book has not come back")
	}
}

func TestABookThatAnotherTabDeletesIsStoredAgainByAnEdit(t *testing.T) {
	emptyStore()
	a := analyse(t, keepBook(t, ""))
	saved.Delete(a.Game().ID())
	a.CatchUp()
	a.SetComment("mine")
	keepSmallBook(t) // so that the first book has to be read from storage
	if savedtest.Reload(t, a.Game()).Start().Size() != a.Start().Size() {
		t.Error("the book has not come back")
	}
}

func TestAGameWithoutItsBookIsListedAndHealedByTheFile(t *testing.T) {
	memory := emptyStore()
	g := keepBook(t, "")
	copied := maps.Clone(memory)
	saved.Delete(g.ID())
	maps.DeleteFunc(copied, func(key, _ string) bool { return strings.Contains(key, ".book.") })
	store.Use(copied)
	if listed := savedtest.List(); len(listed) != 1 || listed[0].Err != nil || !listed[0].Game.HasBook() {
		t.Errorf("the list is %v", listed)
	}
	if _, err := saved.Open(open, g.ID()); !errors.Is(err, diag.New("saved.no-book")) {
		t.Errorf("got %v", err)
	}
	keepBook(t, "")
	if savedtest.Reload(t, g).Start().Size() != g.Start().Size() || len(savedtest.List()) != 1 {
		t.Errorf("the list is %v", savedtest.List())
	}
}

func TestTheLinkOfABookOpensThatBook(t *testing.T) {
	emptyStore()
	book := keepSmallBook(t)
	again := savedtest.Follow(t, open, book.Link("/"))
	again.Keep()
	if again.ID() != book.ID() || len(savedtest.List()) != 1 {
		t.Errorf("the list is %v", savedtest.List())
	}
}

func TestPlayingOnInABookTakesOneLineAlong(t *testing.T) {
	memory := emptyStore()
	book := keepSmallBook(t)
	before := memory[key(book.ID())]
	s := savedtest.Sit(t, book)
	s.Show(s.End())
	played := savedtest.Reload(t, s.Moves("c1").Game())
	if savedtest.Text(played) != "a1.a1.c1" || played.HasBook() || memory[key(book.ID())] != before {
		t.Errorf("the game is %s", savedtest.Text(played))
	}
}

func TestOpeningABookCanBeStoppedAndStoringOneCannot(t *testing.T) {
	emptyStore()
	g, err := saved.Import(open, saved.File{Tree: savedtest.Wide(startOf(open))})
	savedtest.Check(t, err)
	user := slowtest.Watch(t)
	user.Stops = true
	g.Keep()
	keepSmallBook(t) // so that the first book has to be read from storage
	if _, err := saved.Open(open, g.ID()); !errors.Is(err, diag.New("saved.book-stopped")) {
		t.Errorf("got %v", err)
	}
	user.Stops = false
	if got := savedtest.Reload(t, g).Start().Size(); got != g.Start().Size() {
		t.Errorf("it then opens with %d moves", got)
	}
}

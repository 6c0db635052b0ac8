package saved

import (
	"errors"

	"sanqi/app/internal/slow"
	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/progress"
)

// A game that has a game.Book is stored in two documents. The book never changes, and
// the game holds its ID and the changes to it. Copies of the game share the book.
const books store.Texts = "book"

// bookMoves is the size from which any record is kept as a book, so that an edit
// does not write it all again.
const bookMoves = 10_000

// linkedBook is the length of the longest book that a link holds.
const linkedBook = 30_000

// lastBook spares reading a book again as the user goes from screen to screen.
var lastBook struct {
	id   string
	book *game.Book
}

// HasBook reports whether the game came as a book.
func (g *Game) HasBook() bool { return g.doc.Data.Book != "" || g.tree.Book() != nil }

// IsLarge reports whether the game is a book that takes long to write out, and has no link.
func (g *Game) IsLarge() bool {
	return g.tree.Book() != nil && len(g.tree.Book().String()) > linkedBook
}

// asBook returns a tree that has a book if it is large.
func asBook(tree *game.Tree) (*game.Tree, error) {
	if tree.Book() != nil || tree.Root().Size() < bookMoves {
		return tree, nil
	}
	var book *game.Book
	err := slow.Do("saved.storing-book", func(report progress.Func) (err error) {
		book, err = tree.AsBook(report)
		return err
	})
	if err != nil {
		return nil, err
	}
	tree = book.Tree(tree.Root().State())
	tree.Goto(tree.MainEnd().LastChange())
	return tree, nil
}

// loadBook returns nil for the ID "".
func loadBook(id string) (*game.Book, error) {
	if id == "" {
		return nil, nil
	}
	if lastBook.id == id {
		return lastBook.book, nil
	}
	lastBook.id, lastBook.book = "", nil // whose memory the next can use
	err := slow.Do("saved.opening-book", func(report progress.Func) error {
		text, err := books.Get(id, report.Part(10, 40))
		if err == nil {
			lastBook.book, err = game.NewBook(text, report.Part(40, 100))
		}
		return err
	})
	switch {
	case errors.Is(err, slow.ErrStopped):
		return nil, diag.New("saved.book-stopped")
	case err != nil:
		return nil, diag.New("saved.no-book", err)
	}
	lastBook.id = id
	return lastBook.book, nil
}

// attachBook gives the document its book, so that the store can write the two together.
func (g *Game) attachBook() {
	book, data := g.tree.Book(), &g.doc.Data
	if book == nil {
		return
	}
	data.bookText = book.String()
	if data.Book == "" {
		slow.DoWhole("saved.storing-book", func(report progress.Func) { data.Book = books.ID(data.bookText, report) })
	}
}

// cacheBook spares reading back a book that has just been stored.
func (g *Game) cacheBook() {
	if book := g.tree.Book(); book != nil {
		lastBook.id, lastBook.book = g.doc.Data.Book, book
	}
}

func (d document) attachedBook() string { return d.bookText }

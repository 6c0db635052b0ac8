package game_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/progress"
	"sanqi/rules/tomek"
)

// grow adds random lines to a tree.
func grow(tree *game.Tree, random *rand.Rand, lines int) {
	for range lines {
		line := tree.Line()
		tree.Goto(line[random.IntN(len(line))])
		for range random.IntN(5) {
			if moves := tree.Current().State().Moves(); len(moves) > 0 && tree.Play(moves[random.IntN(min(len(moves), 4))]) == nil && random.IntN(4) == 0 {
				tree.Current().Comment += "好"
			}
		}
	}
}

func bookOf(t *testing.T, text string) *game.Book {
	t.Helper()
	book, err := game.NewBook(text, nil)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return book
}

// nth returns the node that a walk comes to after so many others.
func nth(tree *game.Tree, others int) *game.Node {
	for n := range tree.Root().All() {
		if others == 0 {
			return n.Kept()
		}
		others--
	}
	return nil
}

// outline lists what a walk sees of each node. It leaves out the lines that have some move.
func outline(tree *game.Tree, without string, report progress.Func) (lines []string) {
	for n := range tree.Root().Walk(report, func(n *game.Node) bool { return n.Move() != without }) {
		lines = append(lines, fmt.Sprint(n.Ply(), n.Move(), len(n.Comment), n.Size(), n.IsLeaf(), n.HasLaterSibling()))
	}
	return lines
}

// largeTree has a text of many blocks, in some of which no move begins.
func largeTree(seed uint64) *game.Tree {
	random, tree := rand.New(rand.NewPCG(seed, 0)), game.NewTree(tomek.State{})
	for range 30 {
		grow(tree, random, 60)
		tree.Current().Comment = strings.Repeat("x", random.IntN(12_000))
	}
	tree.Rewind()
	return tree
}

func TestAWalkSeesABookAsItDoesAPlainTree(t *testing.T) {
	for seed := range uint64(5) {
		plain := largeTree(seed)
		lazy := bookOf(t, plain.String()).Tree(tomek.State{})
		for _, without := range []string{"", "b4"} {
			var shares []float64
			got := outline(lazy, without, func(done, of int) { shares = append(shares, float64(done)/float64(of)) })
			if !slices.Equal(got, outline(plain, without, nil)) {
				t.Fatalf("seed %d: the walks without %q differ", seed, without)
			}
			if without == "" && (len(shares) == 0 || !slices.IsSorted(shares) || slices.Max(shares) > 1) {
				t.Errorf("seed %d: the progress is %v", seed, shares)
			}
		}
	}
}

func TestEachMoveOfABookIsFoundByItsNumber(t *testing.T) {
	plain := largeTree(1)
	book := bookOf(t, plain.String())
	for number, want := range slices.Collect(plain.Root().All())[1:] {
		tree, err := game.ParseChanges(game.NoRules, book, fmt.Sprint("K", number+1))
		if got := tree.At(game.Path{0}); err != nil || got.Move() != want.Move() || got.Size() != want.Size() {
			t.Fatalf("move %d: %v", number+1, err)
		}
	}
}

func TestABookWriterWritesTheSameWhateverItExpects(t *testing.T) {
	plain := largeTree(2)
	plain.Goto(plain.MainEnd())
	for _, moves := range []int{0, progress.Piece / 3, progress.Piece * 9} {
		var w game.BookWriter
		if err := w.Expect(moves, 0, 0, 0); err != nil {
			t.Fatal(err)
		}
		for n := range plain.Root().All() {
			if n.Ply() > 0 {
				w.Add(n.Ply(), n.Move())
			}
			w.Describe(n)
		}
		book, err := w.Book(nil)
		if err != nil || book.String() != plain.String() || len(book.String()) <= 2*progress.Piece {
			t.Errorf("after %d, the text of %d bytes is not written: %v", moves, len(plain.String()), err)
		}
	}
}

// The same edits are made in a plain tree, and in one that is saved and loaded beside its book.
func TestATreeOnABookIsLikeAnyOther(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		plain := game.NewTree(tomek.State{})
		plain.Root().Comment = strings.Repeat("x", random.IntN(2))
		grow(plain, random, 40)
		book := bookOf(t, plain.String())
		plain.Rewind()
		lazy := book.Tree(tomek.State{})
		for range 12 {
			edit, index, seed := random.IntN(5), random.IntN(plain.Root().Size()+1), random.Uint64()
			for _, tree := range []*game.Tree{plain, lazy} {
				tree.Rewind()
				tree.Goto(nth(tree, index))
				switch now := tree.Current(); edit {
				case 0:
					tree.Delete(now)
				case 1:
					tree.Promote(now)
				case 2:
					now.Labels = append(now.Labels, game.Label{Text: "a"})
				case 3:
					grow(tree, rand.New(rand.NewPCG(seed, 0)), 1)
				}
			}
			loaded, err := game.ParseChanges(tomek.State{}, book, lazy.Changes())
			if want := plain.String(); err != nil || lazy.String() != want || loaded.String() != want || loaded.Root().Size() != plain.Root().Size() {
				t.Fatalf("%s\nis %s\nand loads as %s, %v", want, lazy, loaded, err)
			}
			if random.IntN(2) == 0 {
				lazy = loaded
			}
		}
	}
}

func TestChangesHoldOnlyTheMainLineAndTheEdits(t *testing.T) {
	book := bookOf(t, "a1.b1.B1.b2.c1.c2.B2.c3.B3.a2.b1.B1.b2")
	tree := book.Tree(tomek.State{})
	tree.Goto(find(tree, "c3"))
	tree.Current().Comment = "x"
	const want = "a1.b1.B1.b2.K4.c3.CeA.H.B3.K7"
	if got := tree.Changes(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if short, err := game.ParseChanges(tomek.State{}, nil, want); err != nil || moves(short.MainLine()) != "a1 b1" {
		t.Errorf("without its book it is %s, %v", short, err)
	}
	if _, err := game.ParseChanges(tomek.State{}, book, "a1.K10"); !errors.Is(err, diag.New("tree.damaged")) {
		t.Errorf("a move that the book lacks gives %v", err)
	}
	if _, err := game.ParseTree(tomek.State{}, want); !errors.Is(err, diag.New("tree.damaged")) {
		t.Errorf("as a plain tree it gives %v", err)
	}
}

func TestABooksIllegalMoveIsForced(t *testing.T) {
	line := bookOf(t, "a1.a1.b1").Tree(tomek.State{}).MainLine()
	if line[1].Forced() || !line[2].Forced() || line[3].State().String() != "..../..../..../XO.." {
		t.Errorf("the line ends in %s", line[3].State())
	}
}

func FuzzBook(f *testing.F) {
	f.Add("CeA.a1.b1.La1_eA.H.B1.b2.resign-1.B3.S.Xa1", "a1.K2.K3.B1.K5")
	f.Fuzz(func(t *testing.T, text, changes string) {
		book, err := game.NewBook(text, nil)
		if err != nil {
			return
		}
		edited, _ := game.ParseChanges(tomek.State{}, book, changes)
		for _, tree := range []*game.Tree{book.Tree(tomek.State{}), edited} {
			count := -1
			for n := range tree.Root().All() {
				count++
				n.Result()
				if n.Size() != n.Kept().Size() || n.HasLaterSibling() != n.Kept().HasLaterSibling() {
					t.Fatalf("node %d is another once it is kept", count)
				}
			}
			if count != tree.Root().Size() {
				t.Fatalf("%d of %d nodes are found", count, tree.Root().Size())
			}
		}
	})
}

func TestABookThatIsSureToBeTooLargeIsRefusedBeforeItIsWritten(t *testing.T) {
	var w game.BookWriter
	if err := w.Expect(game.MaxBookMoves, 0, 2*game.MaxBookMoves, 3*game.MaxBookMoves); err == nil || err.Error() != "tree.book-too-large 256" {
		t.Errorf("got %v", err)
	}
}

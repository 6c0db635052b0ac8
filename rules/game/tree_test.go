package game_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

func ExampleTree() {
	tree := game.NewTree(tomek.State{})
	_ = tree.Play("a1")
	_ = tree.Play("b2")
	tree.Back()
	_ = tree.Play("c3") // a variation
	fmt.Println(tree, tree.Current().State())
	// Output: a1.b2.B1.c3.H ..../..O./..../X...
}

func parse(t *testing.T, text string) *game.Tree {
	t.Helper()
	tree, err := game.ParseTree(tomek.State{}, text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return tree
}

func find(tree *game.Tree, move string) *game.Node {
	for n := range tree.Root().All() {
		if n.Move() == move {
			return n.Kept()
		}
	}
	return nil
}

func moves(line []*game.Node) string {
	var names []string
	for _, n := range line[1:] {
		names = append(names, n.Move())
	}
	return strings.Join(names, " ")
}

func TestEditing(t *testing.T) {
	const start = "a1.b1.c1.B2.b2.c2.H.B1.c3.B2.b3"
	for _, c := range []struct {
		name       string
		edit       func(*game.Tree) bool
		text, line string
	}{
		{"redo follows the last visit", func(t *game.Tree) bool { return t.Goto(find(t, "c3")) && t.Goto(t.Root()) && t.Forward() },
			"a1.H.b1.c1.B2.b2.c2.B1.c3.E.B2.b3", "a1 b2 c3"},
		{"a known move is reused", func(t *game.Tree) bool { return t.Goto(find(t, "a1")) && t.Play("b1") == nil },
			"a1.b1.H.c1.B2.b2.c2.B1.c3.B2.b3", "a1 b1 c1"},
		{"rewind", func(t *game.Tree) bool { t.Rewind(); return !t.Back() },
			"H.a1.b1.c1.B2.b2.c2.B1.c3.B2.b3", "a1 b1 c1"},
		{"promote", func(t *game.Tree) bool { return t.Promote(find(t, "c3")) },
			"a1.b2.c3.B1.c2.H.B2.b1.c1.B2.b3", "a1 b2 c2"},
		{"delete under the cursor", func(t *game.Tree) bool { return t.Delete(find(t, "b2")) },
			"a1.H.b1.c1.B2.b3", "a1 b1 c1"},
		{"delete elsewhere", func(t *game.Tree) bool { return t.Delete(find(t, "b1")) },
			"a1.b2.c2.B1.c3.B2.b3", "a1 b2 c2"},
		{"refusals change nothing", func(t *game.Tree) bool {
			stranger := game.NewTree(tomek.State{}).Root()
			return !t.Forward() && t.Play("a1") != nil && !t.Delete(t.Root()) && !t.Goto(stranger) && !t.Promote(nil)
		}, start, "a1 b2 c2"},
		{"a deleted node is no longer the tree's", func(t *game.Tree) bool {
			b2, c3 := find(t, "b2"), find(t, "c3")
			return t.Delete(b2) && !t.Goto(c3) && !t.Delete(b2) && c3.State().String() == "..../..X./.O../X..."
		}, "a1.H.b1.c1.B2.b3", "a1 b1 c1"},
	} {
		tree := parse(t, start)
		if !c.edit(tree) || tree.String() != c.text || moves(tree.Line()) != c.line {
			t.Errorf("%s: got %s on %s", c.name, tree, moves(tree.Line()))
		}
		if got := moves(parse(t, c.text).Line()); got != c.line {
			t.Errorf("%s: loads on %s", c.name, got)
		}
	}
}

func TestABranchLeavesALineItsEnd(t *testing.T) {
	for text, want := range map[string]string{
		"a1":          "a1.S.B1.b1.H",
		"a1.S":        "a1.S.B1.b1.H",
		"a1.H.S":      "a1.S.B1.b1.H",
		"a1.resign-2": "a1.resign-2.B1.b1.H",
		"a1.H.c1":     "a1.c1.B1.b1.H",
	} {
		tree := parse(t, text)
		if err := tree.Branch("a1"); err == nil || tree.String() != text {
			t.Errorf("%s: an illegal move leaves %s, %v", text, tree, err)
		}
		if err := tree.Branch("b1"); err != nil || tree.String() != want {
			t.Errorf("%s: got %s, %v", text, tree, err)
		}
	}
}

func TestResignation(t *testing.T) {
	for _, side := range []game.Side{game.First, game.Second} {
		tree := parse(t, "a1."+game.Resign(side))
		n := tree.Current()
		if r := n.Result(); !n.Resigned() || n.Side() != side || !r.Over || r.Winner != side.Other() || r.Reason != "result.resigned" {
			t.Errorf("side %d resigns: %+v", side, r)
		}
		if n.State() != n.Parent().State() {
			t.Errorf("the state is %v", n.State())
		}
	}
}

// An endless game accepts every move.
type endless struct{ game.State }

func (endless) Turn() game.Side                   { return game.First }
func (e endless) Play(string) (game.State, error) { return e, nil }

func TestLimits(t *testing.T) {
	tree := game.NewTree(endless{})
	for range game.MaxPly {
		_ = tree.Play("a")
	}
	if err := tree.Play("a"); !errors.Is(err, diag.New("tree.too-deep")) || tree.Current().Ply() != game.MaxPly {
		t.Errorf("at move %d: %v", tree.Current().Ply(), err)
	}
	var err error
	for i := 0; err == nil; i++ {
		if i%1000 == 0 {
			tree.Goto(tree.Root())
		}
		err = tree.Play(fmt.Sprint(i))
	}
	if !errors.Is(err, diag.New("tree.too-many-moves")) {
		t.Errorf("a full tree gives %v", err)
	}
	if _, err := game.ParseTree(endless{}, tree.String()); err != nil {
		t.Errorf("a full tree does not load: %v", err)
	}
	if !tree.Delete(tree.MainLine()[1]) || tree.Play("b") != nil {
		t.Error("deleting makes no room")
	}
	for text, code := range map[string]string{
		strings.Repeat("a.B1.", game.MaxMoves+1): "tree.too-many-moves",
		strings.Repeat("S.B1.", 10_001):          "game.illegal-move",
		strings.Repeat("a", game.MaxText+1):      "tree.too-large",
	} {
		if _, err := game.ParseTree(endless{}, text); !errors.Is(err, diag.New(code)) {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

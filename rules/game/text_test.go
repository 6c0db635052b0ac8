package game_test

import (
	"fmt"
	"net/url"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

// everyWord is a saved game that uses the whole format. It must load for ever.
const everyWord = "C5aW95qOL.a1.H.Lb2_QQ.b1.resign-1.B2.b2.CMS4gJiAj8J-YgAo.E"

func TestTheFormatStaysReadable(t *testing.T) {
	tree := parse(t, everyWord)
	got := fmt.Sprintf("%s|%s|%s|%v|%s|%q", moves(tree.MainLine()), moves(tree.Line()), tree.Current().Move(),
		tree.Current().Labels, tree.Root().Comment, find(tree, "b2").Comment)
	if want := `a1 b1 resign-1|a1 b2|a1|[{b2 A}]|好棋|"1. & #😀\n"`; got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

// recordWords holds the words for what a record has beside its moves. It too must load for ever.
const recordWords = "PBR.VM2Q.PTR.VYWE.V.a1.F.S.B1.b1.PKO.H.B1.S.CeA.b2"

func TestWhatARecordHoldsStaysReadable(t *testing.T) {
	tree := parse(t, recordWords)
	end, b2 := tree.MainEnd(), find(tree, "b2")
	got := fmt.Sprintf("%q %q %v %v %v %d %d", tree.Root().Properties, tree.Current().Properties,
		end.IsBlank(), end.LastChange().Final, b2.Parent().IsBlank(), b2.Ply(), b2.Number())
	if want := `[{"BR" ["3d"]} {"TR" ["aa" ""]}] [{"KO" []}] true true false 3 2`; got != want || tree.String() != recordWords {
		t.Errorf(" got %s\nwant %s\nwritten as %s", got, want, tree)
	}
}

func TestFaultsKeepTheGameUpToThem(t *testing.T) {
	for text, want := range map[string]string{
		"a1.b2.a1.c3":                   "a1.b2 1:7: game.illegal-move 3 a1 game.taken a1",
		"a1.b2.B1.e5":                   "a1.b2 1:10: game.illegal-move 2 e5 game.no-such-point e5",
		"resign-1.a1":                   "resign-1 1:10: game.illegal-move 2 a1 game.over",
		"a1.a2.b1.b2.c1.c2.d1.resign-2": "a1.a2.b1.b2.c1.c2.d1 1:22: game.illegal-move 8 resign-2 game.over",
		"a1..b2":                        "a1 1:4: tree.damaged ",
		"a1.B2":                         "a1 1:4: tree.damaged B2",
		"a1.B0":                         "a1 1:4: tree.damaged B0",
		"a1.C_w":                        "a1 1:4: tree.damaged C_w",
		"a1.L_QQ":                       "a1 1:4: tree.damaged L_QQ",
		"a1.VQQ":                        "a1 1:4: tree.damaged VQQ",
		"a1.Pa":                         "a1 1:4: tree.damaged Pa",
		"a1.SX":                         "a1 1:4: tree.damaged SX",
		"a1.Sx":                         "a1 1:4: game.illegal-move 2 Sx game.no-such-point Sx",
		"a1.Z":                          "a1 1:4: tree.damaged Z",
		"a1.b 2":                        "a1 1:4: tree.damaged b 2",
	} {
		if tree, err := game.ParseTree(tomek.State{}, text); fmt.Sprint(tree, err) != want {
			t.Errorf("%s: got %v %v", text, tree, err)
		}
	}
}

func FuzzParseTree(f *testing.F) {
	f.Add(everyWord)
	f.Add(recordWords)
	f.Add("a1.b1.c1.B2.b2.c2.H.B1.c3.B2.b3")
	f.Fuzz(func(t *testing.T, text string) {
		tree, _ := game.ParseTree(tomek.State{}, text)
		saved := tree.String()
		again := parse(t, saved)
		if again.String() != saved || moves(again.Line()) != moves(tree.Line()) || url.QueryEscape(saved) != saved {
			t.Fatalf("%q is saved as %q, then as %q", text, saved, again)
		}
	})
}

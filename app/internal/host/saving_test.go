package host_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

func TestEveryMoveIsSavedAndResumed(t *testing.T) {
	tab := hosttest.Start(t, open)
	if err := tab.Play("z9"); !errors.Is(err, diag.New("game.no-such-point")) || tab.ID() != "" {
		t.Errorf("an illegal move gives %v, and the ID %q", err, tab.ID())
	}
	tab.Make("a1 b1 c1").Must(tab.Undo())
	g, err := saved.FromRoute(open, nav.To("/play"))
	resumed := hosttest.Open(t, g, tab.Must(err).World)
	if resumed.ID() != tab.ID() || resumed.Stands() != "a1 b1" || resumed.IsLookingBack() || resumed.End().Move() != "c1" {
		t.Fatalf("resumed %s", resumed.Tree())
	}
	other := open
	other.Name = "other"
	if g, err := saved.FromRoute(other, nav.To("/play")); g != nil || err != nil {
		t.Errorf("another game resumed %+v, %v", g, err)
	}
}

func TestSteppingIsRememberedAndLeavesTheGameAsItIs(t *testing.T) {
	memory := hosttest.UseStore(open)
	tab := hosttest.Open(t, hosttest.Unsaved(t, open, "", table.Record{}), new(thinktest.World))
	tab.Make("a1 b1 c1").ShowPly(1).Make("c1")
	before := maps.Clone(memory)
	backup, _ := storetest.Export()
	tab.Show(tab.Current().Variations()[1])
	if again := tab.Another(); again.Current().Move() != "b1" || again.End().Ply() != 3 || again.Stands() != "a1 c1" {
		t.Errorf("it opens at %s", hosttest.Line(again.Current()))
	}
	if key := documentKey(tab.ID()); memory[key] != before[key] {
		t.Errorf("looking changed %s to %s", before[key], memory[key])
	}
	if added, err := store.Import([]byte(backup[0]), nil); added != 0 || err != nil {
		t.Errorf("the backup added %d, %v", added, err)
	}
	if again := tab.Make("c1").Another(); hosttest.Line(again.Current()) != "a1 b1 c1" {
		t.Errorf("after a move it opens at %s", hosttest.Line(again.Current()))
	}
}

func TestPlayingKeepsWhatALaterReleaseAdded(t *testing.T) {
	memory := hosttest.UseStore(open)
	memory[documentKey("a")] = `{"version":2,"data":{"game":"turns","start":"","moves":"a1","mood":"good"}}`
	g, err := saved.Open(open, "a")
	if err != nil {
		t.Fatal(err)
	}
	hosttest.Open(t, g, new(thinktest.World)).Make("b1")
	if stored := memory[documentKey("a")]; !strings.Contains(stored, `"mood":"good"`) || !strings.Contains(stored, `"moves":"a1.b1"`) {
		t.Errorf("stored: %s", stored)
	}
}

func TestASecretLeavesTheGameOnlyAtTheEnd(t *testing.T) {
	for _, secrecy := range []game.Secrecy{game.HiddenBySeat, game.HiddenFromAll} {
		rules := tabletest.Rules(2, secrecy)
		tab := hosttest.Start(t, rules)
		g := tab.Host.Game()
		_, exportErr := g.Export()
		_, studyErr := g.Analysis("")
		if tab.Current().State() != nil || g.Start().State() != nil || strings.Contains(g.Route("/").String(), hosttest.Secret) || exportErr == nil || studyErr == nil {
			t.Errorf("its address is %s, and exporting gives %v", g.Route("/"), exportErr)
		}
		if made, err := saved.FromRoute(rules, nav.To("/").With("start", hosttest.Secret)); made != nil || !errors.Is(err, diag.New("saved.secret-link")) {
			t.Errorf("a link that was made up gives %v", err)
		}
		tab.Make("b1").Lift().Must(tab.Resign()).ShowPly(0)
		if linked(t, tab).Start().State().String() != hosttest.Secret || tab.Covered() || tab.Current().State() == nil {
			t.Error("the finished game keeps its secret")
		}
		if !tab.Make("a1").HasSecrets() || !tab.Snapshot().Help.Has(table.Exposed) || !tab.Stored().Assisted() {
			t.Error("a game that goes on after its end should be secret again, and say that it was seen")
		}
	}
}

func TestALinkKeepsTheMarkAndCanBeExploredUnasked(t *testing.T) {
	tab := hosttest.Start(t, hidden, person, computer).Make("c1")
	tab.Must(tab.Undo()).AgreeAll().Must(tab.Resign())
	reader := hosttest.Open(t, linked(t, tab), tab.World)
	reader.LookBack()
	if !reader.Host.Game().Assisted() || reader.Asked() != nil || reader.Current().Ply() != 0 {
		t.Errorf("asking %v at move %d", reader.Asked(), reader.Current().Ply())
	}
}

func TestTheFirstMoveInAStudyMakesAGameOfItsOwn(t *testing.T) {
	memory := hosttest.UseStore(open)
	start, _ := open.ReadStart("", "")
	tree, _ := game.ParseTree(start, "b1.b1")
	study, _ := saved.Import(open, saved.File{Tree: tree, Result: game.Result{Over: true, Drawn: true}})
	study.Keep()
	before := memory[documentKey(study.ID())]
	tab := hosttest.Open(t, study, new(thinktest.World)).ShowPly(1)
	tab.NoteAdvice()
	wantGames(t, 1)
	tab.Make("a1").Must(tab.Host.Reseat([]int{0, 2}))
	played := tab.Stored()
	if played.IsStudy() || played.Result().Over || !played.Players().HasComputer() || hosttest.Line(played.End()) != "b1 a1" || tab.Host.Left() != study {
		t.Errorf("the game is %s, between %v", tab.Tree(), played.Players())
	}
	if memory[documentKey(study.ID())] != before {
		t.Errorf("the study became %s", memory[documentKey(study.ID())])
	}
}

func TestAFinishedGameStaysWithThoseWhoPlayedIt(t *testing.T) {
	for _, levels := range [][]int{{0, 0}, {2, 0}, {0, 1}} {
		tab := thinking(t)
		tab.World.Reply("a1")
		finished := tab.Must(tab.Resign()).Another()
		if err := tab.Host.Reseat(levels); !errors.Is(err, table.ErrNotAllowed) {
			t.Errorf("at the end: %v", err)
		}
		tab.ShowPly(0).Must(tab.Host.Reseat(levels))
		if tab.ComputersTurn() {
			tab.World.Reply("b1")
		} else {
			tab.Make("b1")
		}
		if old := finished.Reload(); old.Tree() != "a1.a1.resign-1" || !slices.Equal(old.Players(), table.Players{person, computer}) {
			t.Errorf("the finished game is now %s between %v", old.Tree(), old.Players())
		}
		if next := tab.Reload(); next.Tree() != "b1" || !slices.Equal(next.Players().Levels(), levels) || !next.Stored().Assisted() {
			t.Errorf("they go on in %s between %v", next.Tree(), next.Players())
		}
	}
}

func TestAnIllegalMoveInAFinishedGameStartsNothing(t *testing.T) {
	tab := hosttest.Start(t, open).Make("a1")
	tab.Must(tab.Resign()).ShowPly(0)
	if err := tab.Play("z9"); !errors.Is(err, diag.New("game.no-such-point")) || tab.Host.Left() != nil {
		t.Errorf("got %v", err)
	}
	wantGames(t, 1)
}

func TestTheBoardFollowsANewGameThatRepeatsTheLast(t *testing.T) {
	tab := hosttest.Start(t, open).Make(strings.Repeat("a1 ", tabletest.Length))
	for range 2 {
		tab.ShowPly(tabletest.Length - 1).Make("a1")
		if tab.IsLookingBack() || tab.Host.Left() == nil {
			t.Errorf("the board is at move %d", tab.Current().Ply())
		}
		tab.Host.DismissNotice()
		if tab.Host.Left() != nil {
			t.Error("the user would be told again")
		}
	}
}

func TestAGameTakesOnlyOneLineOfABook(t *testing.T) {
	hosttest.UseStore(open)
	start, _ := open.ReadStart("", "")
	book, _ := game.NewBook("a1.a1.B1.b1.c1.B3.c1", nil)
	study, _ := saved.Import(open, saved.File{Tree: book.Tree(start)})
	study.Keep()
	tab := hosttest.Open(t, study, new(thinktest.World))
	tab.SetCursor(game.Cursor{End: game.Path{0, 1}, Ply: 2})
	played := tab.Make("a1").Reload()
	if played.Tree() != "a1.b1.a1" || played.Stored().HasBook() || played.IsLookingBack() {
		t.Errorf("the game is %s", played.Tree())
	}
	wantGames(t, 2)
}

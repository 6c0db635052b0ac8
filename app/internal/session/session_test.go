package session

import (
	"errors"
	"os"
	"strings"
	"testing"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

func start(t *testing.T, saved Saved, moves ...string) *Session {
	t.Helper()
	s, err := New(saved)
	for i := 0; err == nil && i < len(moves); i++ {
		err = s.Play(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func open(t *testing.T, id string) *Session {
	t.Helper()
	s, err := Open(id)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

var renju = Saved{Setup: Setup{Game: "gomoku", Rule: "renju", Start: "15"}}

// The fixture is what users have stored. It must never be changed to suit the code.
func TestFormat1StillOpens(t *testing.T) {
	store.Use(store.Memory{})
	file, err := os.ReadFile("testdata/backup-1.json")
	if err != nil {
		t.Fatal(err)
	}
	if added, err := store.Import(file); added != 3 || err != nil {
		t.Fatalf("added %d, %v", added, err)
	}

	s := open(t, "renju")
	first := s.Tree.Root().Children()[0]
	variation := s.Node().Parent().Children()[1]
	if s.Name != "练习 <1>" || s.Players[1] != "White side" || !s.Record || s.Extra["event"] != "Club night" ||
		first.Comment != "天元" || s.Node().Move() != "i7" || s.End().Move() != "g9" || variation.Labels[0].Text != "A" {
		t.Errorf("renju: %+v", s.Saved)
	}
	s = open(t, "tomek")
	if r := s.Node().Result(); s.Node().State().String() != "T.../.O../..O./XX.O" || !r.Over || r.Winner != game.Second ||
		!s.ComputerPlays(game.Second) || s.Level != 4 || s.Seed != 4_000_000_000 {
		t.Errorf("tomek: %+v at %s", s.Saved, s.Node().State())
	}
	s = open(t, "resigned")
	if !s.Node().Resigned() || s.Node().Result().Winner != game.Second || !strings.HasPrefix(s.Node().State().String(), "x......../") {
		t.Errorf("resigned: %+v", s.Node().Result())
	}
}

func TestEveryMoveIsSavedAndResumed(t *testing.T) {
	store.Use(store.Memory{})
	s := start(t, renju, "h8", "i9", "i7")
	s.Goto(s.Node().Parent())
	resumed, err := FromRoute("gomoku", nav.To("/gomoku/play"))
	if err != nil || resumed.ID() != s.ID() || resumed.Node().Move() != "i9" || resumed.End().Move() != "i7" {
		t.Fatalf("resumed %+v, %v", resumed, err)
	}
	if other, err := FromRoute("tomek", nav.To("/tomek/play")); other != nil || err != nil {
		t.Errorf("Tomek resumed %+v, %v", other, err)
	}
}

func TestUndoAgainstTheComputerTakesBackBothMoves(t *testing.T) {
	store.Use(store.Memory{})
	saved := renju
	saved.Level = 1
	if s := start(t, saved, "h8"); s.UndoTarget() != nil || s.ComputersTurn() {
		t.Error("the computer's opening move cannot be taken back")
	}
	s := start(t, saved, "h8", "i9", "i7")
	if s.Goto(s.UndoTarget()); s.Node().Move() != "h8" {
		t.Errorf("undid to %s", s.Node().Move())
	}
	if err := s.Play("g9"); err != nil || s.Moves != "h8.g9.B1.i9.i7" {
		t.Errorf("the new move should lead and the old one stay: %s, %v", s.Moves, err)
	}
}

func TestALinkHoldsTheGameAndReplacesNothing(t *testing.T) {
	store.Use(store.Memory{})
	shared := start(t, renju, "h8", "i9")
	mine := start(t, renju, "a1")
	link := shared.Link("/gomoku/play").String()
	if want := "#/gomoku/play?rule=renju&start=15&moves=h8.i9"; link != want {
		t.Errorf("got %s, want %s", link, want)
	}
	s, err := FromRoute("gomoku", nav.Parse(link))
	if err != nil {
		t.Fatal(err)
	}
	if s.Goto(s.Node().Parent()); s.ID() != "" || InProgress("gomoku") != mine.ID() {
		t.Error("looking at a link changed what is stored")
	}
	if err := s.Play("j10"); err != nil || s.Moves != "h8.i9.B1.j10.H" || open(t, mine.ID()).Moves != "a1" {
		t.Errorf("a move should join the link's game as a variation: %s, %v", s.Moves, err)
	}
}

func TestALinkHoldsWhatARecordSays(t *testing.T) {
	saved := renju
	saved.Name, saved.Players, saved.Extra = "决赛 & 1", [2]string{"b", "w"}, map[string]string{"result": "draw", "private": "x"}
	s, err := FromRoute("gomoku", nav.Parse(start(t, saved).Link("/gomoku/play").String()))
	if err != nil || s.Name != saved.Name || s.Players != saved.Players || len(s.Extra) != 1 || s.Extra["result"] != "draw" {
		t.Errorf("got %+v, %v", s.Saved, err)
	}
}

func TestAGameThatIsPlayedOnStopsBeingARecord(t *testing.T) {
	store.Use(store.Memory{})
	saved := renju
	saved.Moves, saved.Record = "h8.i9", true
	s := start(t, saved, "a1")
	s.Goto(s.UndoTarget())
	if err := s.Play("i8"); err != nil || s.Tree.MainEnd().Move() != "i8" {
		t.Errorf("the main line is that of %s, %v", s.Moves, err)
	}
}

func TestCatchUp(t *testing.T) {
	store.Use(store.Memory{})
	mine := start(t, renju, "h8", "i9")
	theirs := open(t, mine.ID())
	if theirs.Goto(theirs.Tree.Root()); mine.CatchUp() || mine.Node().Move() != "i9" || mine.Stale() {
		t.Errorf("the other tab only looked, but this one is at %q", mine.Node().Move())
	}
	theirs.Goto(theirs.End())
	if err := theirs.Play("i7"); err != nil || !mine.CatchUp() || mine.Node().Move() != "i7" {
		t.Errorf("the other tab moved, but this one is at %q, %v", mine.Node().Move(), err)
	}
	theirs.Tree.Delete(theirs.Node())
	if theirs.Save(); mine.CatchUp() || mine.Node().Move() != "i7" {
		t.Error("a move of this tab was dropped")
	}
}

func TestOnlyAnEmptyGameIsSucceeded(t *testing.T) {
	store.Use(store.Memory{})
	empty, played := start(t, renju), start(t, renju, "h8")
	empty.Save()
	for _, old := range []*Session{empty, played} {
		next := start(t, renju)
		next.Succeed(old)
		if next.Save(); (next.ID() == old.ID()) != (old == empty) || next.Copied {
			t.Errorf("after %q the new game is %s and the old %s", old.Moves, next.ID(), old.ID())
		}
	}
}

func TestBrokenLinks(t *testing.T) {
	store.Use(store.Memory{})
	for query, plies := range map[string]int{"rule=go": -1, "start=8": -1, "start=x./..": -1, "moves=h8.i9.h8.a1": 2} {
		s, err := FromRoute("gomoku", nav.Parse("#/gomoku/play?"+query))
		if !errors.Is(err, diag.New("session.broken-link")) || (s == nil) != (plies < 0) || s != nil && s.Node().Ply() != plies {
			t.Errorf("%s: got %+v, %v", query, s, err)
		}
	}
}

func TestAGameWithAnIllegalMoveIsReportedAndKept(t *testing.T) {
	const damaged = `{"version":1,"data":{"game":"tomek","moves":"a1.a1"}}`
	m := store.Memory{"sanqi.doc.game.bad": damaged, "sanqi.current.tomek": "bad"}
	store.Use(m)
	if s, err := FromRoute("tomek", nav.To("/tomek/play")); s != nil || !errors.Is(err, diag.New("session.damaged")) {
		t.Errorf("got %+v, %v", s, err)
	}
	if start(t, Saved{Setup: Setup{Game: "tomek"}}, "b2"); m["sanqi.doc.game.bad"] != damaged {
		t.Error("it was overwritten")
	}
}

func TestLookingInAStaleTabMakesNoCopy(t *testing.T) {
	store.Use(store.Memory{})
	first := start(t, renju, "h8")
	second := open(t, first.ID())
	if err := first.Play("i9"); err != nil {
		t.Fatal(err)
	}
	second.Goto(second.Tree.Root())
	if docs, _ := Games.List(); len(docs) != 1 || docs[0].Data.Moves != "h8.i9" {
		t.Errorf("stored: %+v", docs)
	}
}

func FuzzLink(f *testing.F) {
	f.Add("#/gomoku/play?rule=renju&start=9&moves=e5.e6.B1.d4.H")
	f.Add("#/tomek/play?start=T.../..../..../....+O&moves=b3")
	f.Fuzz(func(t *testing.T, fragment string) {
		store.Use(store.Memory{})
		route := nav.Parse(fragment)
		gameName, _, _ := strings.Cut(route.Path[1:], "/")
		s, _ := FromRoute(gameName, route)
		if s == nil {
			return
		}
		s.Save()
		if again := open(t, s.ID()); again.Tree.String() != s.Tree.String() || again.Node().State().String() != s.Node().State().String() {
			t.Errorf("%s came back as %s", s.Tree, again.Tree)
		}
	})
}

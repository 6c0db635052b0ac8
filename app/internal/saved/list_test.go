package saved_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

func TestOnlyAnUnfinishedGameThatIsPlayedIsContinued(t *testing.T) {
	emptyStore()
	begin(t, open).Moves(strings.Repeat("a1 ", tabletest.Length))
	record := imported(t, "a1.a1", game.Result{})
	if saved.LastUnfinished(5) != nil || len(savedtest.List()) != 2 {
		t.Fatalf("with a finished game and a record, one of %d games is offered", len(savedtest.List()))
	}
	s := savedtest.Sit(t, record).Moves("a1")
	if g := saved.LastUnfinished(5); g == nil || g.ID() != s.ID() {
		t.Error("the game that went on from a record is not offered")
	}
}

func TestAGameIsUnplayedUntilTheUserDoesSomethingInIt(t *testing.T) {
	for name, c := range map[string]struct {
		act  func(s *savedtest.Screen)
		want bool
	}{
		"only started":        {func(s *savedtest.Screen) { s.Game().MakeCurrent() }, true},
		"the computer opened": {func(s *savedtest.Screen) { s.Moves("a1") }, true},
		"answered":            {func(s *savedtest.Screen) { s.Moves("a1 b1") }, false},
		"taken back":          {func(s *savedtest.Screen) { savedtest.Check(t, s.Moves("a1 b1").Undo()) }, false},
		"resigned":            {func(s *savedtest.Screen) { savedtest.Check(t, s.Moves("a1").Resign()) }, false},
		"named":               {func(s *savedtest.Screen) { savedtest.Check(t, saved.Rename(s.Moves("a1").ID(), "mine")) }, false},
	} {
		emptyStore()
		c.act(begin(t, open, computer, person))
		if games := savedtest.List(); len(games) != 1 || games[0].Unplayed != c.want {
			t.Errorf("%s: listed as %+v", name, games)
		}
	}
}

func TestAnOpeningThatWasChosenOnTheSheetIsNoMoveOfTheUsers(t *testing.T) {
	emptyStore()
	tree := begin(t, open).Moves("a1 b1").Game().Table().Tree()
	saved.NewPlayed(open, table.New(open, tree, table.Record{})).MakeCurrent()
	unplayed := slices.DeleteFunc(savedtest.List(), func(it saved.Listed) bool { return !it.Unplayed })
	if len(unplayed) != 1 || unplayed[0].ID != saved.CurrentID(open) {
		t.Errorf("these are unplayed: %+v", unplayed)
	}
}

func TestALargeGameIsListedByItsLineAndStaysWhole(t *testing.T) {
	memory := emptyStore()
	a := analyse(t, begin(t, open).Game())
	savedtest.Check(t, a.Add("a1", "b1"))
	a.SetComment(strings.Repeat("long ", 10_000))
	a.Show(a.Start())
	savedtest.Check(t, a.Add("c1"))
	whole := memory[key(a.Game().ID())]
	listed := savedtest.List()[0].Game
	listed.Keep()
	if savedtest.Text(listed) != "a1.b1" || memory[key(listed.ID())] != whole {
		t.Errorf("listed as %.100s", savedtest.Text(listed))
	}
}

func TestAGameThatCannotBeOpenedIsReportedAndKept(t *testing.T) {
	for data, codes := range map[string][2]string{
		`{"game":"turns","moves":"a1.z9"}`: {"saved.damaged", "saved.damaged"},
		`{"game":"turns","start":"bad"}`:   {"saved.damaged", "saved.damaged"},
		`{"game":"chess","moves":"e2-e4"}`: {"saved.other-game", "saved.unknown-game"},
	} {
		memory, text := emptyStore(), `{"version":1,"data":`+data+`}`
		memory[key("a")], memory["sanqi.current.turns"] = text, "a"
		if g, err := saved.FromRoute(open, nav.To("/play")); g != nil || !errors.Is(err, diag.New(codes[0])) {
			t.Errorf("%s: opening gives %v", data, err)
		}
		if games := savedtest.List(); len(games) != 1 || !errors.Is(games[0].Err, diag.New(codes[1])) {
			t.Errorf("%s: listed as %v", data, games)
		}
		begin(t, open).Game().ReplaceCurrent()
		if memory[key("a")] != text {
			t.Errorf("%s was overwritten", data)
		}
	}
}

func TestRenamingADeletedGameDoesNotBringItBack(t *testing.T) {
	emptyStore()
	id := begin(t, open).Moves("a1").ID()
	saved.Delete(id)
	if err := saved.Rename(id, "mine"); err == nil || len(savedtest.List()) != 0 {
		t.Errorf("got %v and %v", err, savedtest.List())
	}
}

func TestGamesThatReplacedOneEmptyGameAreNotInConflict(t *testing.T) {
	replaceAndWin := func() {
		s := begin(t, open, person, computer)
		s.Game().ReplaceCurrent()
		win(s)
	}
	memory := emptyStore()
	begin(t, open).Game().MakeCurrent()
	other := maps.Clone(memory)
	replaceAndWin()
	backup := savedtest.Backup(t)
	store.Use(other)
	replaceAndWin()
	savedtest.Restore(t, backup)
	if games := savedtest.List(); len(games) != 2 || games[0].InConflict || games[1].InConflict || len(savedtest.Scores()) != 2 {
		t.Errorf("%+v count as %+v", games, savedtest.Scores())
	}
}

package match_test

import (
	"testing"

	"sanqi/app/internal/match"
)

func study(t *testing.T, m *match.Match, ply int) *match.Study {
	t.Helper()
	s, err := match.NewStudy(m, ply, "Analysis")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAPlayedGameIsStudiedInACopy(t *testing.T) {
	emptyStore()
	played := play(t, start(open), "a1 a1")
	s := study(t, reload(t, open, played.ID()), 1)
	if !s.IsCopy || s.Current().Ply() != 1 || len(list(open)) != 1 {
		t.Fatalf("it starts at move %d, with %d games stored", s.Current().Ply(), len(list(open)))
	}
	if err := s.Add("b1", "z9", "c1"); err == nil || movesOf(reload(t, open, s.ID())) != "a1.a1.B1.b1.H" || s.Name() != "Analysis" {
		t.Errorf("the copy is %s, %v", movesOf(s.Match), err)
	}
	if movesOf(reload(t, open, played.ID())) != "a1.a1" || match.CurrentID(open) != played.ID() {
		t.Error("the game that was played has changed, or is no longer resumed")
	}
}

func TestEveryEditIsSavedAndADeletionCanBeUndone(t *testing.T) {
	emptyStore()
	s := study(t, start(open), -1)
	for i, step := range []struct {
		edit func()
		want string
	}{
		{func() { _ = s.Add("a1", "a1") }, "a1.a1"},
		{func() { s.Undo(); _ = s.Add("b1") }, "a1.a1.B1.b1.H"},
		{s.Promote, "a1.b1.B1.a1"},
		{s.Delete, "a1.H.a1"},
		{s.Delete, ""},
		{s.Restore, "a1.H.a1"},
		{s.Restore, "a1.b1.B1.a1"},
		{s.Delete, "a1.H.a1"},
		{func() { s.SetComment("ok") }, "a1.Cb2s.H.a1"},
		{s.Restore, "a1.Cb2s.H.a1"},
	} {
		if step.edit(); movesOf(reload(t, open, s.ID())) != step.want {
			t.Fatalf("step %d: got %s, want %s", i, movesOf(s.Match), step.want)
		}
	}
}

func TestEveryVisitIsToTheSameCopy(t *testing.T) {
	emptyStore()
	played := play(t, start(open), "a1 a1")
	visit := func(ply int) *match.Study { return study(t, reload(t, open, played.ID()), ply) }
	visit(1).SetComment("ok")
	second := visit(-1)
	if second.Current().Ply() != 2 || second.Add("b1") != nil || len(list(open)) != 2 || movesOf(second.Match) != "a1.Cb2s.a1.b1" {
		t.Fatalf("%d games, and the copy is %s", len(list(open)), movesOf(second.Match))
	}

	play(t, played, "c1 a1")
	third := visit(-1)
	if got := movesOf(reload(t, open, second.ID())); got != "a1.Cb2s.a1.c1.a1.B2.b1" || third.Current().Ply() != 4 || third.ID() != second.ID() {
		t.Fatalf("after the game has gone on, the copy is %s", got)
	}
	third.Delete()
	if got := movesOf(visit(-1).Match); got != "a1.Cb2s.a1.c1.B1.b1" || len(list(open)) != 2 {
		t.Errorf("a deleted move should stay away: %s", got)
	}
	if got := movesOf(reload(t, open, played.ID())); got != "a1.a1.c1.a1" {
		t.Errorf("the played game is %s", got)
	}

	match.Delete(second.ID())
	if got := movesOf(visit(-1).Match); got != "a1.a1.c1.a1" || len(list(open)) != 1 {
		t.Errorf("after the copy is deleted, a visit shows %s", got)
	}
}

func TestAnotherStartLeavesTheCopyAlone(t *testing.T) {
	emptyStore()
	played := play(t, start(open), "a1")
	s := study(t, played, -1)
	other, _ := open.ReadStart("", "other")
	if err := s.ChangeStart(other); err != nil || s.Add("b1") != nil {
		t.Fatal(err)
	}
	if again := study(t, played, -1); again.ID() != "" || movesOf(again.Match) != "a1" {
		t.Errorf("the next visit shows %s", again.Link("/"))
	}
}

func TestAStudyFollowsOtherTabs(t *testing.T) {
	emptyStore()
	played := play(t, start(open), "a1")
	here, there := study(t, reload(t, open, played.ID()), -1), study(t, reload(t, open, played.ID()), -1)
	if at := here.Current(); here.CatchUp() || here.Current() != at {
		t.Error("nothing has changed yet")
	}
	if play(t, played, "b1"); !here.CatchUp() || !there.CatchUp() || movesOf(here.Match) != "a1.b1" || len(list(open)) != 1 {
		t.Fatalf("after a move in the game: %s", movesOf(here.Match))
	}
	if _ = there.Add("c1", "a1"); !here.CatchUp() || here.ID() != there.ID() || here.Current().Ply() != 2 {
		t.Fatalf("after the other tab's first edit: %s", movesOf(here.Match))
	}
	here.Show(here.End())
	here.Delete()
	there = study(t, reload(t, open, here.ID()), -1)
	if there.SetComment("ok"); !here.CatchUp() || here.CanRestore() || here.Current().Comment() != "ok" || len(list(open)) != 2 {
		t.Errorf("after the other tab's comment: %s", movesOf(here.Match))
	}
}

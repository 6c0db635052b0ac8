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

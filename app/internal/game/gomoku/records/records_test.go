package records

import (
	"testing"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/game/gomoku/look"
	"sanqi/rules/gomoku"

	"sanqi/app/i18n"
	"sanqi/app/internal/match"
	"sanqi/app/internal/store"
	"sanqi/rules/gomoku/record"
)

func TestAFileLosesNothingByBeingStored(t *testing.T) {
	store.Use(store.Memory{})
	games, err := record.Read([]byte(`(;GM[4]SZ[13]GN[练习]PB[b]PW[w]EV[club]DT[2026-01-02]RE[W+T]AB[aa];W[gg]C[why](;B[hh]LB[cc:x])(;B[ff]))`), record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := toMatch(games[0])
	if err != nil {
		t.Fatal(err)
	}
	s.Save()
	if s, err = match.Open(gomoku.Definition(), s.ID()); err != nil {
		t.Fatal(err)
	}
	if got, want := record.Write(fromMatch(s), record.SGF), record.Write(games[0], record.SGF); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := Outcome(page.Visit{L: i18n.English, Game: &page.Game{Look: page.Look{Side: look.Side}}}, s), "The record ends here. Its result: White wins."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if err := s.Play("b2"); err != nil || s.StatedResult().Over {
		t.Errorf("a game that is played on should drop the file's result: %v", err)
	}
}

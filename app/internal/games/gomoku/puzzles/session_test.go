package puzzles

import (
	"testing"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku/puzzle"
)

var longPuzzle = filter{grade: 4}.puzzles()[0]

// reopen opens a puzzle with nothing but what is stored, as after a reload.
func reopen(p *puzzle.Puzzle, now time.Time) *session {
	all, _ := loadProgress()
	s := openSession(p, all, loadSession(), now)
	return &s
}

func (s *session) solve(now time.Time) record {
	for !s.solved {
		s.judge(s.win, now)
	}
	return s.progress[s.puzzle.ID]
}

func TestAMissIsNotWipedOut(t *testing.T) {
	for name, between := range map[string]func() time.Time{
		"by a reload":       func() time.Time { return noon },
		"by a later reload": func() time.Time { return noon.Add(time.Hour) },
		"by a look at another puzzle": func() time.Time {
			reopen(puzzle.WinsByFours()[0], noon)
			return noon
		},
		"by solving it twice": func() time.Time {
			reopen(longPuzzle, noon).solve(noon)
			reopen(longPuzzle, noon).restart()
			return noon
		},
	} {
		store.Use(store.Memory{})
		for range hintMove {
			reopen(longPuzzle, noon).nextHint(noon)
		}
		now := between()
		if r := reopen(longPuzzle, now).solve(now); r.Owed != owedAfterMiss || r.Solved == 0 {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestAPuzzleThatHasComeRoundCanBeSolvedCleanly(t *testing.T) {
	store.Use(store.Memory{})
	s := reopen(longPuzzle, noon)
	s.judge(coach.Value{WinIn: -2, Line: []string{"a1", "b1"}}, noon)
	s.solve(noon)
	later := noon.Add(time.Hour)
	if r := reopen(longPuzzle, later).solve(later); r.Owed != owedAfterMiss-1 {
		t.Errorf("got %+v", r)
	}
}

func TestMovesAndHintsOutlastAReloadAndARestart(t *testing.T) {
	store.Use(store.Memory{})
	s := reopen(longPuzzle, noon)
	s.judge(s.win, noon)
	s.nextHint(noon)
	s = reopen(longPuzzle, noon)
	if s.moves.Current().Ply() != 2 || s.hints != 1 || s.missed || !loadSession().unfinished() {
		t.Fatalf("got %+v", s)
	}
	s.restart()
	if s.moves.Current().Ply() != 0 {
		t.Fatal("the moves are still there")
	}
	s.undoRestart()
	if s.moves.Current().Ply() != 2 || s.solve(noon).Owed != 0 {
		t.Errorf("got %+v", s)
	}
}

func TestAThreatPuzzleGoesOnAfterAReloadFromAnotherWin(t *testing.T) {
	store.Use(store.Memory{})
	p := filter{kind: "threats", grade: 5}.puzzles()[0]
	other := []string{"a1", "a15", "o1", "o15", "a8"} // as the worker might answer
	reopen(p, noon).judge(coach.Value{Chance: coach.Certain, WinIn: 7, Line: other}, noon)
	s := reopen(p, noon)
	if s.moves.Current().Move() != "a15" || s.win.Move() != "o1" || s.solve(noon).Owed > 0 || s.moves.Current().Move() != "a8" {
		t.Errorf("got %+v", s)
	}
}

func TestAWrongDefenceIsAMissAndTheRightOneEndsThePuzzle(t *testing.T) {
	store.Use(store.Memory{})
	p := filter{kind: "defence"}.puzzles()[0]
	reopen(p, noon).judge(coach.Value{Line: []string{"a1"}}, noon)
	if r := reopen(p, noon).solve(noon); r.Owed != owedAfterMiss || r.Solved == 0 {
		t.Errorf("got %+v", r)
	}
	if s := reopen(p, noon); !s.solved || s.moves.Current().Ply() != 1 {
		t.Errorf("after a reload: %+v", s)
	}
}

func TestADamagedSessionIsIgnored(t *testing.T) {
	for _, rest := range []string{`"taken":[{"WinIn":5}]}`, `"taken":[{"WinIn":5,"Line":["z99"]}]}`, `"hints":"`} {
		store.Use(store.Memory{})
		sessionDraft.Set(`{"id":"` + longPuzzle.ID + `",` + rest)
		if s := reopen(longPuzzle, noon); s.moves.Current().Ply() != 0 || s.solve(noon).Owed != 0 {
			t.Errorf("%s gave %+v", rest, s)
		}
	}
}

func TestProgressIsKeptBesideADocumentThatCannotBeRead(t *testing.T) {
	store.Use(store.Memory{})
	if _, err := store.Import([]byte(`{"format":"sanqi-backup","version":1,"documents":{"puzzles.`+firstID+`":"{\"version\":99}"}}`), nil); err != nil {
		t.Fatal(err)
	}
	storeOutcome("one", missed, noon)
	storeOutcome("two", missed, noon)
	if docs, unreadable := documents.List(); len(docs) != 1 || len(docs[0].Data.Puzzles) != 2 || len(unreadable) != 1 {
		t.Errorf("got %+v and %+v", docs, unreadable)
	}
}

func TestOnlyAnUnaidedFirstTryIsPassed(t *testing.T) {
	for want, tries := range map[string][]func(*session){
		passed: {func(*session) {}},
		failed: {func(s *session) { s.nextHint(noon) }, func(s *session) { s.judge(coach.Value{Line: []string{"a1"}}, noon) }},
		void:   {func(s *session) { s.judge(coach.Value{Chance: 950, Line: []string{"a1"}}, noon) }},
	} {
		for _, try := range tries {
			store.Use(store.Memory{})
			try(reopen(longPuzzle, noon))
			reopen(puzzle.WinsByFours()[0], noon) // which ends the session
			s := reopen(longPuzzle, day(1))
			got, trend := s.solve(day(1)).First.Result, s.progress.standing(noon).Trend()
			if got != want || trend > 0 != (want == passed) || trend < 0 != (want == failed) {
				t.Errorf("got %s and %+d points, want %s", got, trend, want)
			}
		}
	}
}

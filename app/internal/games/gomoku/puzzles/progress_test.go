package puzzles

import (
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku/puzzle"
)

var noon = time.Date(2027, 1, 10, 12, 0, 0, 0, time.UTC)

func TestStoredProgressIsMergedAndNothingIsLost(t *testing.T) {
	store.Use(store.Memory{})
	file, _ := os.ReadFile("testdata/backup-v1.json")
	if _, err := store.Import(file, nil); err != nil {
		t.Fatal(err)
	}
	want := progress{
		"0a1b2c3d": {At: 1798100000000, Solved: 1798100000000, First: firstTry{1798100000000, passed}},
		"4e5f6a7b": {At: 1798200000000, Solved: 1798000000000, Owed: 4, First: firstTry{1798000000000, passed}},
		"8c9d0e1f": {At: 1798150000000, Solved: 1798150000000, Owed: 3, First: firstTry{1798150000000, failed}},
	}
	if got, _ := loadProgress(); !maps.Equal(got, want) {
		t.Errorf("got %+v", got)
	}

	storeOutcome("new", missed, noon)
	want["new"] = record{At: noon.UnixMilli(), Owed: owedAfterMiss, First: firstTry{noon.UnixMilli(), failed}}
	backup, _ := storetest.Export()
	store.Use(store.Memory{})
	if n, err := store.Import([]byte(backup[0]), nil); n != 3 || err != nil || !strings.Contains(backup[0], `\"version\":99`) {
		t.Errorf("%d documents, %v, from %s", n, err, backup)
	}
	if got, _ := loadProgress(); !maps.Equal(got, want) {
		t.Errorf("after a backup, got %+v", got)
	}
}

func TestAMissedPuzzleComesBackAtGrowingIntervals(t *testing.T) {
	store.Use(store.Memory{})
	hard, now := puzzle.WinsByFours()[200], noon
	storeOutcome(hard.ID, missed, now)
	p := storeOutcome(hard.ID, solvedAtLast, now)
	current := hard
	for range soonPuzzles {
		current = p.next(filter{}, current, now)
		if current == hard {
			t.Fatal("it came back at once")
		}
		now = now.Add(time.Second)
		p = storeOutcome(current.ID, solvedCleanly, now)
	}
	if p.next(filter{}, current, now) != hard || p.next(filter{}, hard, now) == hard {
		t.Fatal("it did not come back, or cannot be skipped")
	}
	p = storeOutcome(hard.ID, solvedCleanly, now)
	if p.due(hard.ID, now.Add(time.Hour)) || len(p.missed(now)) != 0 {
		t.Error("it is due again on the same day")
	}
	for _, days := range []int{1, 3, 7} {
		if p.due(hard.ID, now.Add(time.Duration(days)*oneDay-oneDay/2)) {
			t.Errorf("it did not wait %d days", days)
		}
		now = now.AddDate(0, 0, days)
		if p.next(filter{}, nil, now) != hard {
			t.Errorf("it did not come back after %d days", days)
		}
		p = storeOutcome(hard.ID, solvedCleanly, now)
	}
	if p.due(hard.ID, now.AddDate(1, 0, 0)) || !p.solvedOn(hard.ID, now) || p.solvedOn(current.ID, now) {
		t.Errorf("at the end: %+v", p[hard.ID])
	}
}

func TestEverySolutionSolvesItsPuzzleAtItsLastMove(t *testing.T) {
	for _, p := range puzzle.Collection() {
		a := newAttempt(p)
		if a.take(coach.Value{Chance: 900, Line: []string{"a1", "b1"}}) || a.moves.Current().Ply() != 0 {
			t.Fatal("a move that does not win was played")
		}
		for !a.solved && a.take(a.win) {
			continue
		}
		if got := a.moves.Tree().String(); !a.solved || got != strings.Join(p.Solution, ".") {
			t.Errorf("%s: %s, solved %v", p.ID, got, a.solved)
		}
	}
}

func TestProgressOnTwoDevicesStaysOneDocument(t *testing.T) {
	store.Use(store.Memory{})
	storeOutcome("there", solvedCleanly, noon)
	backup, _ := storetest.Export()
	store.Use(store.Memory{})
	storeOutcome("here", missed, noon)
	_, err := store.Import([]byte(backup[0]), nil)
	if got, _ := loadProgress(); err != nil || len(got) != 2 || len(documents.IDs()) != 1 {
		t.Errorf("%v in %v, %v", got, documents.IDs(), err)
	}
}

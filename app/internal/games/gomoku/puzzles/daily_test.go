package puzzles

import (
	"testing"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/gomoku/puzzle"
)

func day(n int) time.Time { return noon.AddDate(0, 0, n) }

func TestTheRunOfDailyPuzzles(t *testing.T) {
	store.Use(store.Memory{})
	for _, n := range []int{0, 1, 2, 4, 5} {
		storeOutcome(puzzle.Daily(day(n)).ID, solvedAtLast, day(n))
	}
	storeOutcome(puzzle.Daily(day(6)).ID, missed, day(6))
	storeOutcome(puzzle.Daily(day(3)).ID, solvedCleanly, day(6))      // too late
	p := storeOutcome(puzzle.Daily(day(5)).ID, solvedCleanly, day(6)) // again, which must not move its day
	for n, run := range map[int]int{2: 3, 3: 3, 5: 2, 6: 2, 7: 0} {
		if got := p.tally(day(n)); got.Run != run || got.Longest != 3 || got.Solved != (n == 2 || n == 5) {
			t.Errorf("on day %d: %+v", n, got)
		}
	}
	if week := p.tally(day(6)).Week; week != [7]bool{true, true, true, false, true, true, false} {
		t.Errorf("the week is %v", week)
	}
}

func TestDailyPuzzlesThatEarlierReleasesStoredCount(t *testing.T) {
	id := puzzle.Daily(noon).ID
	p := progress{id: {At: noon.UnixMilli(), Solved: noon.UnixMilli()}}
	if !p.tally(noon).Solved {
		t.Error("it is not solved on its day")
	}
	p.add(id, solvedCleanly, day(1))
	if p.tally(day(1)).Run != 1 {
		t.Errorf("solving it again leaves %+v", p)
	}
}

func TestMergingKeepsTheDaysOfBoth(t *testing.T) {
	p := progress{"a": {At: 2, Days: "2027-09-01"}}
	p.merge(progress{"a": {At: 1, Days: "2027-01-10 2027-09-01"}})
	if p["a"].Days != "2027-01-10 2027-09-01" {
		t.Errorf("got %+v", p)
	}
}

func solveAt(s *session, now time.Time) {
	for !s.solved {
		s.judge(s.win, now)
	}
}

func TestADailyPuzzleCountsForTheDayOnWhichItWasOpened(t *testing.T) {
	late := time.Date(2027, 1, 10, 23, 50, 0, 0, time.UTC)
	early := late.Add(11 * time.Minute)
	for _, reloads := range []bool{false, true} {
		store.Use(store.Memory{})
		s := openSession(puzzle.Daily(late), progress{}, keptSession{}, late)
		if reloads {
			s = openSession(s.puzzle, progress{}, loadSession(), early)
		}
		solveAt(&s, early)
		stored, _ := loadProgress()
		if got := stored.tally(early); got.Run != 1 || got.Solved || !stored.tally(late).Solved {
			t.Errorf("with a reload %t, the next day has %+v", reloads, got)
		}
	}
}

func TestAPuzzleThatWasSolvedBeforeItsDayCanBeSolvedOnIt(t *testing.T) {
	store.Use(store.Memory{})
	s := openSession(puzzle.Daily(day(1)), progress{}, keptSession{}, noon)
	solveAt(&s, noon)
	if s.progress.tally(day(1)).Longest != 0 {
		t.Error("it counts before its day")
	}
	s = openSession(s.puzzle, s.progress, loadSession(), day(1))
	solveAt(&s, day(1))
	if !s.progress.tally(day(1)).Solved {
		t.Error("it does not count on its day")
	}
}

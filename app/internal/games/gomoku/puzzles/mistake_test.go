package puzzles

import (
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/screen/review"
	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/puzzle"
)

func found(moves string, best, played coach.Value) review.Mistake {
	before, _ := play(gomoku.NewGame(19, gomoku.Freestyle, gomoku.FreeOpening), strings.Fields(moves))
	return review.Mistake{Note: coach.Note{Ply: len(strings.Fields(moves)) + 1, Before: before, Best: best, Played: played}}
}

func value(chance, winIn int, line string) coach.Value {
	return coach.Value{Chance: chance, WinIn: winIn, Line: strings.Fields(line)}
}

var (
	missedDefence = found("h8 a1 i8 a19 j8", value(300, 0, "g8 k8"), value(0, -4, "s1 k8 g8 l8"))
	lastChance    = found("h8 a1 i8 a19 j8", value(0, -12, "g8 k8"), missedDefence.Played)
	missedWin     = found("h8 a1 i8 a19 j8 s1", value(coach.Certain, 3, "k8 g8 l8"), value(600, 0, "s19"))
	missedFive    = found("h8 a1 i8 a19 j8 s1 k8 s19", value(coach.Certain, 1, "l8"), value(coach.Certain, 3, "c3 g8 l8"))
)

// added returns the puzzle of a mistake, which is all that an empty device then has.
func added(m review.Mistake) *puzzle.Puzzle {
	store.Use(store.Memory{})
	Mistakes{}.Add([]review.Mistake{m})
	all, _ := loadProgress()
	return all.byID(ownID(m))
}

func TestAMistakeIsDueAtOnceAndReturnsUntilItIsLearnt(t *testing.T) {
	p, now := added(missedWin), noon
	for _, days := range []int{1, 3, 7, 1000} {
		if Practice(now).Due != 1 {
			t.Fatalf("it is not due on %v", now)
		}
		reopen(p, now).solve(now)
		Mistakes{}.Add([]review.Mistake{missedWin}) // as a second review does
		now = now.AddDate(0, 0, days)
		if Practice(now.Add(-oneDay/2)).Due != 0 {
			t.Errorf("it does not wait %d days", days)
		}
	}
	if open, known := (Mistakes{}).Find([]review.Mistake{missedWin, missedFive}); len(open) != 0 || known != 1 || Practice(now).Rating().Rated() {
		t.Errorf("got %v of %d, and %+v", open, known, Practice(now).Rating())
	}
}

func TestAFailureStartsTheIntervalsAgainAndAHintRepeatsOne(t *testing.T) {
	p := added(missedWin)
	reopen(p, noon).solve(noon)
	reopen(p, day(1)).nextHint(day(1))
	if r := reopen(p, day(1)).solve(day(1)); r.Owed != owedAfterMiss-1 || Practice(day(1)).Due != 0 || Practice(day(2)).Due != 1 {
		t.Errorf("after a hint: %+v", r)
	}
	reopen(p, day(2)).judge(missedWin.Played, day(2))
	if r := reopen(p, day(2)).solve(day(2)); r.Owed != owedAfterMiss || Practice(day(2).Add(time.Hour)).Due != 1 {
		t.Errorf("after a failure: %+v", r)
	}
}

func TestEveryRightAnswerToAMistakeIsTaken(t *testing.T) {
	for _, c := range []struct {
		mistake        review.Mistake
		answer         coach.Value
		solved, missed bool
	}{
		{missedDefence, value(200, 0, "k8 g8 f8"), true, false},
		{missedDefence, value(3, 0, "b2 k8"), false, true},
		{missedDefence, value(0, -4, "b2 k8 g8 l8"), false, true},
		{missedDefence, newMistake(missedDefence).loss(), false, true},
		{missedDefence, value(0, -10, "k8 g8"), false, true},
		{lastChance, value(0, -10, "k8 g8"), true, false},
		{lastChance, value(0, -4, "b2 k8 g8 l8"), false, true},
		{missedWin, value(coach.Certain, 3, "g8"), true, false},
		{missedWin, value(600, 0, "b2 k8"), false, true},
		{missedFive, value(coach.Certain, 1, "g8"), true, false},
		{missedFive, missedFive.Played, false, false},
	} {
		s := reopen(added(c.mistake), noon)
		s.judge(c.answer, noon)
		s = reopen(s.puzzle, noon)
		if s.solved != c.solved || s.missed != c.missed {
			t.Errorf("%v: solved %t, missed %t", c.answer.Line, s.solved, s.missed)
		}
		if s.solve(noon).Solved == 0 {
			t.Errorf("after %v the known answer does not solve it", c.answer.Line)
		}
	}
}

func TestOnlyTheProvedPartOfALineIsAsked(t *testing.T) {
	for line, want := range map[string]string{"k8 g8 l8": "k8", "c3 b2 k8 g8 l8": "c3 b2 k8", "c3 b2 c4 b3 c5": "c3"} {
		if got := strings.Join(solution(missedWin.Before, strings.Fields(line)), " "); got != want {
			t.Errorf("%s gives %s", line, got)
		}
	}
}

func TestMistakesMergeWithWhatWasDoneToThem(t *testing.T) {
	all := []review.Mistake{missedWin, missedDefence, missedFive}
	reopen(added(missedWin), noon).solve(noon)
	Mistakes{}.Add(all[:2])
	storeDropped(ownID(missedDefence), true)
	backup, _ := storetest.Export()

	store.Use(store.Memory{})
	Mistakes{}.Add(all)
	if _, err := store.Import([]byte(backup[0]), nil); err != nil {
		t.Fatal(err)
	}
	Mistakes{}.Add(all)
	if open, known := (Mistakes{}).Find(all); len(open) != 2 || known != 3 || Practice(noon).Due != 1 {
		t.Errorf("got %v of %d, with %d due", open, known, Practice(noon).Due)
	}
	storeDropped(ownID(missedDefence), false)
	if _, err := store.Import([]byte(backup[0]), nil); err != nil || Practice(noon).Due != 2 {
		t.Errorf("one that was put back leaves %d due, %v", Practice(noon).Due, err)
	}
}

func TestNextGoesThroughTheMistakesWhateverTheFilter(t *testing.T) {
	current := added(missedDefence)
	Mistakes{}.Add([]review.Mistake{missedFive, missedWin})
	all, _ := loadProgress()
	var got []string
	for range 3 {
		current = all.next(filter{sort: traps}, current, noon)
		got = append(got, current.ID)
	}
	if !slices.Equal(got[:2], []string{ownID(missedWin), ownID(missedFive)}) || !current.Trap {
		t.Errorf("got %v", got)
	}
}

func TestADamagedMistakeIsNotOffered(t *testing.T) {
	for _, damage := range []func(*mistake){
		func(m *mistake) { m.Position = "x" }, func(m *mistake) { m.Rule = "chess" },
		func(m *mistake) { m.Answer = " " }, func(m *mistake) { m.Answer = "h8" },
	} {
		m := newMistake(missedWin)
		damage(&m)
		if p := (progress{"my-1": {Owed: 99, Mistake: m}}); len(p.missed(noon)) != 0 {
			t.Errorf("%+v is offered", m)
		}
	}
}

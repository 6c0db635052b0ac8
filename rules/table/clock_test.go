package table_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

var timed = table.Record{Clocks: table.Clocks{Control: oneMinute}}

// think lets the clock of the seat to act run for a while.
func (s *sitting) think(d time.Duration) *sitting {
	s.t.Helper()
	s.send(game.Nobody, table.StartClock)
	s.now = s.now.Add(d)
	return s
}

func (s *sitting) wantClocks(want string) {
	s.t.Helper()
	var left []time.Duration
	for _, seat := range s.public().Players.People() {
		left = append(left, s.public().TimeLeft(seat, s.now))
	}
	if got := fmt.Sprint(left); got != "["+want+"]" {
		s.t.Errorf("the clocks show %s, want %s", got, want)
	}
}

func TestTheSeatToActPaysAndGetsItsIncrement(t *testing.T) {
	s := sit(t, tabletest.Rules(3, game.NothingHidden), timed)
	if err := s.try(table.Command{Kind: table.StartClock, Seat: game.Nobody}); !errors.Is(err, table.ErrNotAllowed) {
		t.Errorf("the first move is not free: %v", err)
	}
	s.play("a1").think(5 * time.Second).wantClocks("1m0s 55s 1m0s")
	s.play("b1").think(time.Second).wantClocks("1m0s 56s 1m0s")              // which keeps the turn
	s.play("c1").think(1500 * time.Millisecond).wantClocks("1m0s 58s 58.5s") // which swaps the sides, and not the clocks
}

func TestAChoiceEarnsNoIncrement(t *testing.T) {
	swap := modes[1]
	s := sitAt(t, swap.rules, swap.start(nil), timed).play("h8 h9 h10").think(time.Second)
	for _, move := range s.Tree().Current().State().Moves() {
		if game.IsChoice(move) {
			s.play(move)
			break
		}
	}
	if now := s.public().Now; !game.IsChoice(now.Move()) {
		t.Fatalf("no choice follows %s", now.Move())
	}
	s.wantClocks("1m4s 59s")
}

func TestAMoveAfterTheTimeIsUpDoesNotCount(t *testing.T) {
	s := sit(t, open, timed).play("a1").think(time.Minute)
	if err := s.try(table.Command{Kind: table.Move, Seat: 1, Text: "a1"}); !errors.Is(err, table.ErrNotAllowed) || s.Tree().String() != "a1.timeout-2" {
		t.Errorf("got %s, %v", s.Tree(), err)
	}
	s.wantClocks("1m0s 0s")
}

func TestAGameOfTeamsGoesOnWithoutASeatThatIsOutOfTime(t *testing.T) {
	s := sitAt(t, junqi.Four.Definition(), junqi.RandomStart(junqi.Rules{Board: junqi.Four}, seeded(1)), timed)
	s.play(s.boldMove(seeded(1))).think(time.Minute).send(game.Nobody, table.Tick)
	s.think(time.Second).wantClocks("1m0s 1m0s 59s 0s")
	if now := s.public().Now; now.Result().Over || now.Declaration() != game.TimeIsUp || now.Mover() != 3 || !now.IsOut(3) {
		t.Errorf("got %q with %+v", now.Declaration(), now.Seating())
	}
}

func TestNobodysTimeCanBeRead(t *testing.T) {
	if left := sit(t, open, timed).play("a1").public().TimeLeft(game.Nobody, time.Time{}); left != oneMinute.Base {
		t.Errorf("got %v", left)
	}
}

func TestATimeBeforeTheStartCostsNothing(t *testing.T) {
	sit(t, open, timed).play("a1").think(-time.Hour).play("a1").wantClocks("1m0s 1m2s")
}

func TestStoredTimesOfAnyShapeOpen(t *testing.T) {
	tree := sit(t, open, table.Record{}).play("a1 a1").Tree()
	for want, clocks := range map[string]table.Clocks{
		"0s 0s":   {},
		"9s 8s":   {Control: oneMinute, Times: [][]int64{{9000, 8000}}},
		"7s 1m0s": {Control: oneMinute, Times: [][]int64{{}, {7000}, {1}, {}}},
	} {
		s := &sitting{Table: table.New(open, tree, table.Record{Clocks: clocks}), t: t}
		s.wantClocks(want)
		s.play("a1 a1")
	}
}

func TestTypedTimeControls(t *testing.T) {
	for _, c := range [][3]string{
		{"5", "3", "5+3"}, {" 0,5 ", "", "0.5+0"}, {"180", "180", "180+180"},
		{"", "", ""}, {"0", "5", ""}, {"181", "0", ""}, {"NaN", "0", ""}, {"1e1", "0", ""}, {"5", "-1", ""}, {"5", "1.5", ""},
	} {
		if got, err := table.NewTimeControl(c[0], c[1]); got.String() != c[2] || (err != nil) != (c[2] == "") {
			t.Errorf("%q: got %q, %v", c, got, err)
		}
	}
}

func FuzzParseTimeControl(f *testing.F) {
	f.Add("5+3")
	f.Add("0.123")
	f.Fuzz(func(t *testing.T, text string) {
		control, _ := table.ParseTimeControl(text)
		if again, err := table.ParseTimeControl(control.String()); again != control || err != nil {
			t.Errorf("%q came back as %q, %v", control, again, err)
		}
	})
}

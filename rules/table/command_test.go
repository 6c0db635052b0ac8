package table_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

func TestStaleRepeatedAndFutureCommandsChangeNothing(t *testing.T) {
	for seed := range uint64(30) {
		random := seeded(seed)
		s := sit(t, tabletest.Rules(2+int(seed%3), game.Secrecy(seed/3%3)), table.Record{Clocks: table.Clocks{Control: oneMinute}})
		var taken []table.Command
		for s.public().IsPlaying() {
			s.now = s.now.Add(time.Second)
			c := s.randomCommand(random)
			c.Version, c.Time = s.Version(), s.now
			future := c
			future.Version++
			before := s.whole()
			for _, stale := range append(slices.Clip(taken), future) {
				stale.Time = s.now.Add(time.Hour)
				if err := s.Do(stale); !errors.Is(err, table.ErrStale) || s.whole() != before {
					t.Fatalf("seed %d: %+v gives %v, and %s became %s", seed, stale, err, before, s.whole())
				}
			}
			if err := s.Do(c); err != nil && s.whole() != before {
				t.Fatalf("seed %d: %+v is refused, and %s became %s", seed, c, before, s.whole())
			}
			if s.Version() > c.Version {
				taken = append(taken, c)
			}
		}
	}
}

func TestACommandForAnEarlierPositionIsStale(t *testing.T) {
	s := sit(t, open, table.Record{})
	resign := s.Snapshot(1).Command(table.Resign)
	s.play("a1")
	if err := s.Do(resign); !errors.Is(err, table.ErrStale) {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsRefusedChangesNothing(t *testing.T) {
	illegal := diag.New("game.no-such-point")
	for _, test := range []struct {
		command table.Command
		want    error
	}{
		{table.Command{Kind: table.Move, Seat: 1, Text: "z9"}, illegal},
		{table.Command{Kind: table.Move, Seat: 0, Text: "a1"}, table.ErrNotAllowed},
		{table.Command{Kind: table.Move, Seat: game.Nobody, Text: "a1"}, table.ErrNotAllowed},
		{table.Command{Kind: table.Move, Seat: 2, Text: "a1"}, table.ErrStale},
		{table.Command{Kind: table.Move, Seat: -2, Text: "a1"}, table.ErrStale},
		{table.Command{Kind: table.Move, Seat: 1, Text: game.AgreedDraw}, table.ErrNotAllowed},
		{table.Command{Kind: table.Move, Seat: 1, Text: game.Resign(game.First)}, table.ErrNotAllowed},
		{table.Command{Kind: table.Move, Seat: 1, Text: game.Resign(game.Second)}, table.ErrNotAllowed},
		{table.Command{Kind: table.Move, Seat: 1, Text: game.OutOfTime(game.First)}, table.ErrNotAllowed},
		{table.Command{Kind: table.Move, Seat: 1, Text: game.NoMove}, table.ErrNotAllowed},
		{table.Command{Kind: table.Move, Seat: 1, Text: game.Event + "out"}, table.ErrNotAllowed},
		{table.Command{Kind: table.TakeBack, Seat: 0, Text: "z9"}, illegal},
		{table.Command{Kind: table.TakeBack, Seat: 0, Text: game.AgreedDraw}, table.ErrNotAllowed},
		{table.Command{Kind: table.TakeBack, Seat: 1, Text: "a1"}, table.ErrNotAllowed},
		{table.Command{Kind: table.TakeBack, Seat: 0, To: game.Path{0}}, table.ErrNotAllowed},
		{table.Command{Kind: table.TakeBack, Seat: 0, To: game.Path{-1}}, table.ErrNotAllowed},
		{table.Command{Kind: table.OfferDraw, Seat: 0}, table.ErrNotAllowed},
		{table.Command{Kind: table.Agree, Seat: 0}, table.ErrNotAllowed},
		{table.Command{Kind: table.Decline, Seat: 0}, table.ErrNotAllowed},
		{table.Command{Kind: table.SetUp, Seat: 0}, table.ErrNotAllowed},
		{table.Command{Kind: table.Reseat, Seat: 0, Levels: []int{0, 1}}, table.ErrNotAllowed},
		{table.Command{Kind: table.Reseat, Seat: game.Nobody, Levels: []int{0, -1}}, table.ErrNotAllowed},
		{table.Command{Kind: table.Reseat, Seat: game.Nobody}, table.ErrNotAllowed},
		{table.Command{Kind: table.StopClock, Seat: 1}, table.ErrNotAllowed},
		{table.Command{Kind: table.StartClock, Seat: game.Nobody}, table.ErrNotAllowed},
		{table.Command{Kind: "dance", Seat: 1}, table.ErrNotAllowed},
	} {
		s := sit(t, open, table.Record{}).play("a1")
		before := s.whole()
		if err := s.try(test.command); !errors.Is(err, test.want) || s.whole() != before {
			t.Errorf("%+v gives %v, and leaves %s", test.command, err, s.whole())
		}
	}
}

func TestAFinishedTableTakesNoCommand(t *testing.T) {
	s := sit(t, open, table.Record{Clocks: table.Clocks{Control: oneMinute}}).play("a1 a1")
	s.send(0, table.Resign)
	before := s.whole()
	for _, kind := range []table.Kind{
		table.SetUp, table.Move, table.Resign, table.OfferDraw, table.TakeBack, table.Agree, table.Decline,
		table.Advised, table.Reseat, table.StartClock, table.StopClock, table.Tick,
	} {
		for _, seat := range s.viewers() {
			if err := s.try(table.Command{Kind: kind, Seat: seat, Text: "a1", Levels: []int{0, 1}}); err == nil || s.whole() != before {
				t.Errorf("%s by seat %d leaves %s", kind, seat, s.whole())
			}
		}
	}
}

func TestSeatsSetUpAtTheSameTime(t *testing.T) {
	random := seeded(1)
	layouts := make([]junqi.Layout, 4)
	s := sitAt(t, junqi.Four.Definition(), junqi.RandomStart(junqi.Rules{Board: junqi.Four}, random), table.Record{SettingUp: []game.Seat{0, 1, 2, 3}})
	first := s.public()
	if err := s.try(table.Command{Kind: table.SetUp, Seat: 0, Text: "nonsense"}); err == nil || s.Version() != first.Version {
		t.Errorf("a bad layout gives %v", err)
	}
	for _, seat := range []game.Seat{2, 0, 3, 1} {
		if err := s.try(table.Command{Kind: table.Resign, Seat: 0}); !errors.Is(err, table.ErrNotAllowed) || s.public().ToAct() != game.Nobody {
			t.Fatalf("play has begun before seat %d has set up: %v", seat, err)
		}
		layouts[seat] = junqi.RandomLayout(random)
		c := table.Command{Kind: table.SetUp, Seat: seat, Version: first.Version, Text: layouts[seat].String()}
		if err := s.Do(c); err != nil {
			t.Fatalf("seat %d: %v", seat, err)
		}
		c.Text = junqi.RandomLayout(random).String()
		if s.Do(c) == nil || s.try(c) == nil {
			t.Errorf("seat %d has set up twice", seat)
		}
	}
	if got := s.Tree().Root().State().(junqi.State).Position(); got != junqi.Four.SetUp(layouts...) || s.public().ToAct() != 0 {
		t.Errorf("the game begins from %s", got)
	}
}

func TestSeatsAreFixedWhileTheyKnowDifferentThings(t *testing.T) {
	s := sit(t, hidden, table.Record{Players: table.Against(2, 2, 0)})
	reseat := func(levels ...int) error {
		return s.try(table.Command{Kind: table.Reseat, Seat: game.Nobody, Levels: levels})
	}
	for _, levels := range [][]int{{2, 0}, {0, 0}, {0}} {
		if err := reseat(levels...); !errors.Is(err, table.ErrNotAllowed) {
			t.Errorf("%v: %v", levels, err)
		}
	}
	if err := reseat(0, 3); err != nil || s.public().Players[1].Level != 3 || len(s.public().Help) > 0 {
		t.Errorf("changing the level before play: %v, %v", err, s.public().Help)
	}
	s.play("a1 a1")
	if err := reseat(0, 1); err != nil || !s.public().Help.Has(table.Reseated) {
		t.Errorf("changing the level in play: %v, %v", err, s.public().Help)
	}
}

func TestASeatResignsForTheSideThatItHasNow(t *testing.T) {
	s := sit(t, open, table.Record{}).play("c1")
	s.send(0, table.Resign)
	if now := s.public().Now; now.Result().Winner != game.First || now.Mover() != 0 || now.Declaration() != game.Resigns {
		t.Errorf("seat %d gave up, with the result %+v", now.Mover(), now.Result())
	}
}

func TestASeatCanGiveUpAloneAndOnlyOnce(t *testing.T) {
	s := sitAt(t, junqi.Four.Definition(), junqi.RandomStart(junqi.Rules{Board: junqi.Four}, seeded(1)), table.Record{})
	s.send(2, table.Resign)
	after := s.public()
	if after.Now.Declaration() != game.Resigns || after.Now.Mover() != 2 || !after.Now.IsOut(2) || after.ToAct() != 0 {
		t.Fatalf("after %q the seating is %+v", after.Now.Move(), after.Now.Seating())
	}
	if !slices.Equal(after.GoesOnWithout, []bool{false, true, true, true}) {
		t.Errorf("the game goes on without %v", after.GoesOnWithout)
	}
	if err := s.try(table.Command{Kind: table.Resign, Seat: 2}); !errors.Is(err, table.ErrNotAllowed) {
		t.Errorf("giving up again: %v", err)
	}
	s.askBack(2, 0)
	s.agreeAll()
	if s.public().Now.IsOut(2) {
		t.Error("it cannot be taken back")
	}
}

func TestARecordThatDoesNotFitIsMended(t *testing.T) {
	tree := sit(t, open, table.Record{}).play("a1 a1").Tree()
	for _, request := range []*table.Request{
		{Kind: table.OfferDraw, By: 5, Awaited: []game.Seat{1}},
		{Kind: table.OfferDraw, Awaited: []game.Seat{5}},
		{Kind: table.TakeBack, Awaited: []game.Seat{1}, To: game.Path{3}},
	} {
		record := table.Record{Players: make(table.Players, 5), SettingUp: []game.Seat{7}, Undone: 9, Request: request}
		s := table.New(open, tree, record).Snapshot(0)
		if len(s.Players) != 2 || !s.IsPlaying() || s.Undone != 2 || s.Request != nil {
			t.Errorf("got %s", s)
		}
	}
}

func TestWhatATableHandsOutCannotChangeIt(t *testing.T) {
	s := sit(t, open, table.Record{Clocks: table.Clocks{Control: oneMinute}}).play("a1 b1")
	s.send(0, table.Advised)
	s.askBack(0, 1)
	before := s.whole()
	tree := s.Tree()
	tree.Delete(tree.Current())
	for _, r := range []table.Record{s.Record(s.now), s.Snapshot(0).Record} {
		r.Players[0].Level, r.Oldest[0], r.Request.Awaited[0] = 9, 9, 0
	}
	if s.whole() != before {
		t.Errorf("%s became %s", before, s.whole())
	}
}

func TestADamagedRecordStillTakesMoves(t *testing.T) {
	tree := sit(t, open, table.Record{}).play("a1 a1").Tree()
	for _, record := range []table.Record{{Oldest: []int{9, 9}}, {Version: -5}, {SettingUp: []game.Seat{0}}} {
		mended := table.New(open, tree, record)
		move := mended.Snapshot(0).Command(table.Move)
		move.Text = "a1"
		if err := mended.Do(move); err != nil {
			t.Errorf("%+v: %v", record, err)
		}
	}
}

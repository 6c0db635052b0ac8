package host_test

import (
	"testing"
	"time"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

func TestTheClockRunsFromTheFirstMoveOn(t *testing.T) {
	tab := timed(t, open)
	tab.World.Advance(time.Hour)
	wantClocks(t, tab, "1m0s 1m0s")
	tab.Make("a1").World.Advance(1500 * time.Millisecond)
	if tab.Play("z9") == nil {
		t.Error("an illegal move was made")
	}
	wantClocks(t, tab, "1m0s 58.5s*")
}

func TestALossOnTimeIsSavedAndLinked(t *testing.T) {
	tab := timed(t, open).Make("a1")
	tab.World.Advance(time.Minute - time.Millisecond)
	if tab.Snapshot().IsOver() || !tab.LowOnTime(1) || tab.LowOnTime(0) {
		t.Fatal("with a millisecond left, the time is low and the game goes on")
	}
	tab.World.Advance(time.Millisecond)
	listed, _ := saved.List(1)
	for _, g := range []*saved.Game{tab.Stored(), linked(t, tab), listed[0].Game} {
		if r := g.Result(); r.Reason != "result.time" || r.Winner != game.First || g.End().Declaration() != game.TimeIsUp || g.PlayedWith() != oneMinute {
			t.Errorf("got %+v with %q", r, g.PlayedWith())
		}
	}
	wantClocks(t, tab, "1m0s 0s")
	wantClocks(t, tab.ShowPly(1), "1m0s 1m0s")
}

func TestTheNextClockRunsWhenAnArmyIsOutOfTime(t *testing.T) {
	rules := junqi.Four.Definition()
	hosttest.UseStore(rules)
	start := junqi.RandomStart(junqi.Rules{Board: junqi.Four, Mode: junqi.Open}, seeded(1))
	g := saved.NewPlayed(rules, table.New(rules, game.NewTree(start), table.Record{Clocks: table.Clocks{Control: oneMinute}}))
	tab := hosttest.Open(t, g, new(thinktest.World)).Make(start.Moves()[0])
	tab.World.Advance(time.Minute)
	wantClocks(t, tab, "1m0s 1m0s 1m0s* 0s")
	if end := tab.Stored().End(); end.Declaration() != game.TimeIsUp || !end.IsOut(3) {
		t.Errorf("got %q with %+v", end.Declaration(), end.Seating())
	}
}

func TestAReloadNeitherRefundsNorCharges(t *testing.T) {
	for how, c := range map[string]struct {
		leave func(*hosttest.Tab)
		want  string
	}{
		"left":   {func(tab *hosttest.Tab) { tab.Host.Stop() }, "1m0s 49.5s*"},
		"hidden": {func(tab *hosttest.Tab) { tab.Host.SetHidden(true) }, "1m0s 49.5s*"},
		"killed": {func(*hosttest.Tab) {}, "1m0s 49s*"}, // the second that had begun
	} {
		t.Run(how, func(t *testing.T) {
			tab := timed(t, open).Make("a1")
			date := tab.Stored().Updated()
			for range 21 {
				tab.World.Advance(second / 2)
			}
			c.leave(tab)
			later := new(thinktest.World)
			later.Advance(24 * time.Hour)
			wantClocks(t, hosttest.Open(t, tab.Stored(), later), c.want)
			if !tab.Stored().Updated().Equal(date) {
				t.Error("thinking changed the game's date")
			}
		})
	}
}

func TestTheClocksStandWhileNobodyCanMove(t *testing.T) {
	for how, c := range map[string]struct{ stop, update func(*hosttest.Tab) }{
		"hidden": {func(tab *hosttest.Tab) { tab.Host.SetHidden(true) }, func(tab *hosttest.Tab) { tab.Host.SetHidden(false) }},
		"left":   {func(tab *hosttest.Tab) { tab.Host.Stop() }, func(tab *hosttest.Tab) { tab.Host.Run(tab.World, tab.World) }},
		"draw":   {func(tab *hosttest.Tab) { tab.Must(tab.OfferDraw()) }, (*hosttest.Tab).Decline},
		"undo":   {func(tab *hosttest.Tab) { tab.Must(tab.Undo()) }, (*hosttest.Tab).Decline},
	} {
		t.Run(how, func(t *testing.T) {
			tab := timed(t, hidden).Make("c1")
			tab.World.Advance(time.Hour) // under the cover
			tab.Lift().World.Advance(10 * second)
			c.stop(tab)
			tab.World.Advance(time.Hour)
			wantClocks(t, tab, "1m0s 50s")
			c.update(tab)
			tab.Lift().World.Advance(second)
			wantClocks(t, tab, "1m0s 49s*")
		})
	}
}

// afterThreeMoves leaves the clocks at 42s and 47s, with the second running.
func afterThreeMoves(t *testing.T) *hosttest.Tab {
	tab := timed(t, open)
	for _, thinking := range []time.Duration{10 * second, 20 * second, 5 * second} {
		tab.Make("a1").World.Advance(thinking)
	}
	wantClocks(t, tab, "42s 47s*")
	return tab
}

func TestUndoGivesBackTheTimesOfThatMove(t *testing.T) {
	tab := afterThreeMoves(t)
	tab.Must(tab.Undo()).World.Advance(3 * second)
	wantClocks(t, tab, "57s* 52s")
	tab = tab.Reload()
	wantClocks(t, tab, "57s* 52s")
	wantClocks(t, tab.ShowPly(3), "57s* 52s")
	wantClocks(t, tab.Must(tab.GoOn()), "42s 52s*")
	wantClocks(t, tab.Must(tab.Undo()).Make("c1"), "1m2s 52s*")
}

func TestLookingBackDoesNotStopTheClock(t *testing.T) {
	tab := afterThreeMoves(t).ShowPly(0)
	tab.World.Advance(7 * second)
	wantClocks(t, tab, "42s 40s*")
	tab.World.Advance(40 * second)
	if tab.Tree() != "a1.a1.a1.timeout-2" {
		t.Errorf("got %s", tab.Tree())
	}
}

func TestPlayingOnAfterALossOnTime(t *testing.T) {
	tab := afterThreeMoves(t)
	tab.World.Advance(time.Minute)
	tab.LookBack()
	tab.World.Advance(time.Hour)
	wantClocks(t, tab, "42s 52s")
	wantClocks(t, tab.Make("a1"), "42s* 54s")
}

func TestAClockStaysWithItsSeat(t *testing.T) {
	tab := afterThreeMoves(t)
	tab.Must(tab.Host.Reseat([]int{0, 2})).World.Advance(second)
	wantClocks(t, tab, "42s 46s*")
}

func TestTheComputerPaysOnlyForItsSearch(t *testing.T) {
	tab := timed(t, open, person, computer).Make("a1")
	tab.World.Advance(100 * time.Millisecond)
	tab.Host.Pause()
	tab.World.Advance(time.Hour)
	wantClocks(t, tab, "1m0s 59.9s")
	tab.Host.Resume()
	tab.World.Advance(100 * time.Millisecond)
	tab.World.Reply("a1")
	wantClocks(t, tab, "1m0s* 1m1.8s")
}

func TestTheComputersBudgetLastsALongGame(t *testing.T) {
	hosttest.UseStore(open)
	record := table.Record{Players: table.Players{person, computer}, Clocks: table.Clocks{Control: table.TimeControl{Base: 6 * second}}}
	tab := hosttest.Open(t, hosttest.Unsaved(t, open, "", record), new(thinktest.World)).Make("a1")
	for range 4 {
		budget := tab.World.Last().Budget
		if left := tab.TimeLeft(1); budget <= 0 || budget > left/40 {
			t.Fatalf("with %v left it may take %v", left, budget)
		}
		tab.World.Advance(budget)
		tab.World.Reply("b1")
	}
	untimed := hosttest.Start(t, open, computer, person)
	if budget := untimed.World.Last().Budget; budget != 0 || untimed.LowOnTime(0) {
		t.Errorf("without clocks the budget is %v", budget)
	}
}

func TestAGameFromALinkWaitsForTheUser(t *testing.T) {
	sender := timed(t, open, person, computer).Make("a1")
	sender.Host.Stop()
	g := linked(t, sender)
	hosttest.UseStore(open)
	tab := hosttest.Open(t, g, new(thinktest.World))
	tab.World.Advance(time.Hour)
	wantClocks(t, tab, "1m0s 1m0s")
	wantGames(t, 0)
	if tab.Host.Thinking() {
		t.Fatal("the computer has begun by itself")
	}
	tab.Host.Resume()
	tab.World.Reply("a1")
	wantClocks(t, tab, "1m0s* 1m2s")
	wantGames(t, 1)
}

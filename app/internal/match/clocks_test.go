package match_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/rules/game"
)

const second = time.Second

var oneMinute = match.TimeControl{Base: time.Minute, Increment: 2 * second}

// timed returns a running game of 1+2 in an empty store.
func timed(rules game.Definition, players ...match.Player) (*match.Match, *matchtest.Host) {
	emptyStore()
	m, host := start(rules, players...), new(matchtest.Host)
	m.SetTimeControl(oneMinute)
	return host.Run(m), host
}

// wantClocks checks every seat's clock against a text such as "1m0s 55s*", where the star runs.
func wantClocks(t *testing.T, m *match.Match, want string) {
	t.Helper()
	var clocks []string
	for i := range m.Players() {
		if clocks = append(clocks, m.TimeLeft(game.Seat(i)).String()); m.ClockRunning(game.Seat(i)) {
			clocks[i] += "*"
		}
	}
	if got := strings.Join(clocks, " "); got != want {
		t.Errorf("the clocks show %s, want %s", got, want)
	}
}

func TestTheSeatToActPaysAndGetsItsIncrement(t *testing.T) {
	m, host := timed(matchtest.Rules(3, game.NothingHidden))
	host.Advance(time.Hour)
	wantClocks(t, m, "1m0s 1m0s 1m0s") // the first move is free
	play(t, m, "a1")
	host.Advance(5 * second)
	wantClocks(t, m, "1m0s 55s* 1m0s")
	play(t, m, "b1") // which keeps the turn
	host.Advance(second)
	wantClocks(t, m, "1m0s 56s* 1m0s")
	play(t, m, "c1") // which swaps the sides, and not the clocks
	host.Advance(1500 * time.Millisecond)
	if m.Play("z9") == nil {
		t.Error("an illegal move was made")
	}
	wantClocks(t, m, "1m0s 58s 58.5s*")
}

func TestALossOnTimeIsSavedAndLinked(t *testing.T) {
	m, host := timed(open)
	play(t, m, "a1")
	if host.Advance(time.Minute - time.Millisecond); m.Current().Result().Over || !m.LowOnTime(1) || m.LowOnTime(0) {
		t.Fatal("with a millisecond left, the time is low and the game goes on")
	}
	host.Advance(time.Millisecond)
	linked, _ := match.FromRoute(open, m.Link("/"))
	for _, m := range []*match.Match{m, reload(t, open, m.ID()), linked, list(open)[0].Match} {
		if r := m.Current().Result(); r.Reason != "result.time" || r.Winner != game.First || m.Current().Declaration() != "move.out-of-time" || m.PlayedWith() != oneMinute {
			t.Errorf("got %+v with %q", r, m.PlayedWith())
		}
	}
	wantClocks(t, m, "1m0s 0s")
	if m.Show(m.Current().Before()); m.TimeLeft(1) != time.Minute {
		t.Errorf("a move earlier the clock shows %v", m.TimeLeft(1))
	}
}

// lateClock lets time pass without ringing, as a busy browser does.
type lateClock struct {
	matchtest.Clock
	late time.Duration
}

func (c *lateClock) Now() time.Time { return c.Clock.Now().Add(c.late) }

func TestAMoveAfterTheTimeIsUpDoesNotCount(t *testing.T) {
	m, host := timed(open)
	clock := new(lateClock)
	m.Run(match.Host{Engine: &host.Engine, Clock: clock, Changed: func() {}})
	play(t, m, "a1")
	if clock.late = time.Minute; m.Play("a1") == nil || movesOf(m) != "a1.timeout-2" {
		t.Errorf("got %s", movesOf(m))
	}
}

func TestNobodyCanTypeADeclaration(t *testing.T) {
	m, _ := timed(open)
	for _, move := range []string{game.AgreedDraw, game.OutOfTime(game.Second)} {
		if m.Play(move) == nil {
			t.Errorf("%s was played", move)
		}
	}
}

func TestAReloadNeitherRefundsNorCharges(t *testing.T) {
	for how, c := range map[string]struct {
		leave func(*match.Match)
		want  string
	}{
		"left":   {(*match.Match).Stop, "1m0s 49.5s*"},
		"hidden": {func(m *match.Match) { m.SetHidden(true) }, "1m0s 49.5s*"},
		"killed": {func(*match.Match) {}, "1m0s 49s*"}, // the second that had begun
	} {
		t.Run(how, func(t *testing.T) {
			m, host := timed(open)
			play(t, m, "a1")
			saved := m.Updated()
			for range 21 {
				host.Advance(second / 2)
			}
			c.leave(m)
			later := new(matchtest.Host)
			later.Advance(24 * time.Hour)
			m = later.Run(reload(t, open, m.ID()))
			if wantClocks(t, m, c.want); m.Updated().UnixMilli() != saved.UnixMilli() {
				t.Error("thinking changed the game's date")
			}
		})
	}
}

func TestTheClocksStandWhileNobodyCanMove(t *testing.T) {
	for how, c := range map[string]struct {
		stop, goOn func(*match.Match, *matchtest.Host)
	}{
		"hidden": {func(m *match.Match, _ *matchtest.Host) { m.SetHidden(true) }, func(m *match.Match, _ *matchtest.Host) { m.SetHidden(false) }},
		"left":   {func(m *match.Match, _ *matchtest.Host) { m.Stop() }, func(m *match.Match, h *matchtest.Host) { h.Run(m) }},
		"draw":   {func(m *match.Match, _ *matchtest.Host) { m.OfferDraw() }, func(m *match.Match, _ *matchtest.Host) { m.DeclineDraw() }},
		"undo":   {func(m *match.Match, _ *matchtest.Host) { m.Undo() }, func(m *match.Match, _ *matchtest.Host) { m.Decline() }},
	} {
		t.Run(how, func(t *testing.T) {
			m, host := timed(hidden)
			play(t, m, "c1")
			host.Advance(time.Hour) // under the cover
			m.Uncover(m.Current())
			host.Advance(10 * second)
			c.stop(m, host)
			host.Advance(time.Hour)
			wantClocks(t, m, "1m0s 50s")
			c.goOn(m, host)
			m.Uncover(m.Current())
			host.Advance(second)
			wantClocks(t, m, "1m0s 49s*")
		})
	}
}

// afterThreeMoves leaves the clocks at 42s and 47s, with the second running.
func afterThreeMoves(t *testing.T) (*match.Match, *matchtest.Host) {
	m, host := timed(open)
	for _, thought := range []time.Duration{10 * second, 20 * second, 5 * second} {
		play(t, m, "a1")
		host.Advance(thought)
	}
	wantClocks(t, m, "42s 47s*")
	return m, host
}

func TestUndoGivesBackTheTimesOfThatMove(t *testing.T) {
	m, host := afterThreeMoves(t)
	m.Undo()
	host.Advance(3 * second)
	wantClocks(t, m, "57s* 52s")
	m.Stop()
	m = host.Run(reload(t, open, m.ID()))
	wantClocks(t, m, "57s* 52s")
	m.Show(m.End())
	wantClocks(t, m, "42s 52s*")
	m.Undo()
	play(t, m, "c1")
	wantClocks(t, m, "1m2s 52s*")
}

func TestLookingBackDoesNotStopTheClock(t *testing.T) {
	m, host := afterThreeMoves(t)
	m.Show(m.Start())
	host.Advance(7 * second)
	wantClocks(t, m, "42s 40s*")
	if host.Advance(40 * second); movesOf(m) != "a1.a1.a1.timeout-2" {
		t.Errorf("got %s", movesOf(m))
	}
}

func TestPlayingOnAfterALossOnTime(t *testing.T) {
	m, host := afterThreeMoves(t)
	host.Advance(time.Minute)
	m.Undo()
	host.Advance(time.Hour)
	wantClocks(t, m, "42s 52s") // the result stands until a move is made
	play(t, m, "a1")
	wantClocks(t, m, "42s* 54s")
}

func TestAClockStaysWithItsSeat(t *testing.T) {
	m, host := afterThreeMoves(t)
	if err := m.SetPlayers([]match.Player{person, computer}); err != nil {
		t.Fatal(err)
	}
	host.Advance(second)
	wantClocks(t, m, "42s 46s*")
	if m.SetTimeControl(match.TimeControl{}); m.TimeControl() != oneMinute {
		t.Error("the clocks were taken away in mid-game")
	}
}

func TestOnlyTheTabThatMovedRunsTheClock(t *testing.T) {
	mine, host := timed(open)
	play(t, mine, "a1")
	theirs := host.Run(reload(t, open, mine.ID()))
	play(t, mine, "a1")
	theirs.CatchUp()
	host.Advance(30 * second)
	wantClocks(t, theirs, "1m0s 1m2s")
	mine.SetHidden(true)
	play(t, theirs, "a1") // which pays for the time that the other tab has counted
	wantClocks(t, theirs, "32s 1m2s*")
	mine.CatchUp()
	host.Advance(2 * second)
	theirs.SetHidden(true)
	mine.SetHidden(false)
	wantClocks(t, mine, "32s 1m0s*")
	host.Advance(time.Minute)
	if theirs.CatchUp(); len(list(open)) != 1 || theirs.Current().Result().Reason != "result.time" {
		t.Errorf("%d games, and %s in the other tab", len(list(open)), movesOf(theirs))
	}
}

func TestTheComputerPaysOnlyForItsSearch(t *testing.T) {
	m, host := timed(open, person, computer)
	play(t, m, "a1")
	host.Advance(100 * time.Millisecond)
	m.Pause()
	host.Advance(time.Hour)
	wantClocks(t, m, "1m0s 59.9s")
	m.Resume()
	host.Advance(100 * time.Millisecond)
	host.Reply("a1")
	wantClocks(t, m, "1m0s* 1m1.8s")
}

func TestTheComputersBudgetLastsALongGame(t *testing.T) {
	emptyStore()
	m, host := start(open, person, computer), new(matchtest.Host)
	m.SetTimeControl(match.TimeControl{Base: 6 * second})
	play(t, host.Run(m), "a1")
	for range 4 {
		budget := host.Last().Budget
		if left := m.TimeLeft(1); budget <= 0 || budget > left/40 {
			t.Fatalf("with %v left it may take %v", left, budget)
		}
		host.Advance(budget)
		host.Reply("b1")
	}
	untimed := host.Run(start(open, computer, person))
	if budget := host.Last().Budget; budget != 0 || untimed.LowOnTime(0) {
		t.Errorf("without clocks the budget is %v", budget)
	}
}

// A leaving game goes on without a seat that runs out of time, by the move "event-out".
type leaving struct {
	game.State
	out []game.Seat
}

func (s leaving) Play(move string) (game.State, error) {
	if move == "event-out" {
		s.out, move = append(slices.Clip(s.out), open4.Seating(s.State).ToAct), "a1"
	}
	after, err := s.State.Play(move)
	return leaving{after, s.out}, err
}

var open4 = matchtest.Rules(4, game.NothingHidden)

func TestAGameOfTeamsGoesOnWithoutASeatThatIsOutOfTime(t *testing.T) {
	rules := open4
	rules.ReadStart = func(rule, position string) (game.State, error) {
		state, err := open4.ReadStart(rule, position)
		return leaving{State: state}, err
	}
	rules.WriteStart = func(s game.State) (string, string) { return "", s.String() }
	rules.OutOfTime = func(game.State, game.Seat) string { return "event-out" }
	rules.Seating = func(s game.State) game.Seating {
		seating := open4.Seating(s.(leaving).State)
		seating.Out = s.(leaving).out
		return seating
	}
	m, host := timed(rules)
	play(t, m, "a1")
	host.Advance(time.Minute)
	wantClocks(t, m, "1m0s 0s 1m0s* 1m0s")
	if now := reload(t, rules, m.ID()).Current(); now.Result().Over || now.Declaration() != "move.out-of-time" || !slices.Equal(now.Seating().Out, []game.Seat{1}) {
		t.Errorf("got %q with %+v", now.Declaration(), now.Seating())
	}
}

func TestStoredClocksOfAnyShapeOpen(t *testing.T) {
	for fields, want := range map[string]string{
		`"name":"no clocks"`:                                 "0s 0s",
		`"extra":{"clock":"soon"}`:                           "0s 0s",
		`"extra":{"clock":"1+2"},"times":[[9000,8000]]`:      "9s* 8s", // a release without clocks has moved since
		`"extra":{"clock":"1+2"},"times":[[],[7000],[1],[]]`: "7s* 1m0s",
	} {
		emptyStore()["sanqi.doc.game.old"] = `{"version":1,"data":{"game":"turns","moves":"a1.a1",` + fields + `}}`
		m := new(matchtest.Host).Run(reload(t, open, "old"))
		wantClocks(t, m, want)
		play(t, m, "a1 a1")
	}
}

func TestTypedTimeControls(t *testing.T) {
	for _, c := range [][3]string{
		{"5", "3", "5+3"}, {" 0,5 ", "", "0.5+0"}, {"180", "180", "180+180"},
		{"", "", ""}, {"0", "5", ""}, {"181", "0", ""}, {"NaN", "0", ""}, {"1e1", "0", ""}, {"5", "-1", ""}, {"5", "1.5", ""},
	} {
		if got, err := match.NewTimeControl(c[0], c[1]); got.String() != c[2] || (err != nil) != (c[2] == "") {
			t.Errorf("%q: got %q, %v", c, got, err)
		}
	}
}

func FuzzParseTimeControl(f *testing.F) {
	f.Add("5+3")
	f.Add("0.123")
	f.Fuzz(func(t *testing.T, text string) {
		control, _ := match.ParseTimeControl(text)
		if again, err := match.ParseTimeControl(control.String()); again != control || err != nil {
			t.Errorf("%q came back as %q, %v", control, again, err)
		}
	})
}

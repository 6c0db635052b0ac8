package match_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

func scores(rules game.Definition) []match.Score {
	tally := match.NewTally(func(name string) (game.Definition, bool) { return rules, name == rules.Name })
	for tally.Step(); tally.Unread() > 0; {
		tally.Step()
	}
	return tally.Scores()
}

// win plays to the end for the first seat, which keeps the turn.
func win(t *testing.T, m *match.Match) {
	play(t, m, strings.Repeat("b1 ", matchtest.Length-m.Current().Ply()))
}

func TestWhatAGameCountsAs(t *testing.T) {
	plain := match.Score{Game: "turns", Level: computer.Level}
	helped, drawn, lost := plain, plain, plain
	helped.Helped, drawn.Outcome, lost.Outcome = true, match.Drawn, match.Lost
	type host = *matchtest.Host
	for name, c := range map[string]struct {
		then func(*match.Match, host)
		want []match.Score
	}{
		"unfinished":  {func(*match.Match, host) {}, nil},
		"won":         {func(m *match.Match, _ host) { win(t, m) }, []match.Score{plain}},
		"resigned":    {func(m *match.Match, _ host) { _ = m.Resign() }, []match.Score{lost}},
		"out of time": {func(_ *match.Match, h host) { h.Advance(100 * second) }, []match.Score{lost}},
		"agreed":      {func(m *match.Match, h host) { m.OfferDraw(); h.Reply(game.AgreedDraw) }, []match.Score{drawn}},
		"looked back": {func(m *match.Match, _ host) { m.Show(m.Start()); m.Show(m.End()); win(t, m) }, []match.Score{plain}},
		"studied after the end": {func(m *match.Match, _ host) {
			win(t, m)
			m.Undo()
			study, _ := match.NewStudy(m, 1, "")
			_ = study.Add("a1")
		}, []match.Score{plain}},
		"hint, then reloaded": {func(m *match.Match, h host) {
			m.AskForHint(9)
			h.Reply("b1")
			win(t, reload(t, open, m.ID()))
		}, []match.Score{helped}},
		"analysed in another tab": {func(m *match.Match, _ host) {
			_, _ = match.NewStudy(reload(t, open, m.ID()), 0, "")
			m.CatchUp()
			win(t, m)
		}, []match.Score{helped}},
		"undone":             {func(m *match.Match, _ host) { m.Undo(); win(t, m) }, []match.Score{helped}},
		"a loss played anew": {func(m *match.Match, _ host) { _ = m.Resign(); m.Undo(); win(t, m) }, []match.Score{helped}},
		"level changed": {func(m *match.Match, _ host) {
			_ = m.SetPlayers(match.Against(0, 2))
			_ = m.SetPlayers([]match.Player{person, computer})
			win(t, m)
		}, []match.Score{helped}},
		"two people": {func(m *match.Match, _ host) { _ = m.SetPlayers(match.Against(0, 2)); win(t, m) }, nil},
		"linked": {func(m *match.Match, _ host) {
			linked, _ := match.FromRoute(open, m.Link("/"))
			_ = linked.SetPlayers([]match.Player{person, computer})
			win(t, linked)
		}, nil},
		"a finished link played anew": {func(m *match.Match, _ host) {
			_ = m.Resign()
			linked, _ := match.FromRoute(open, m.Link("/"))
			_ = linked.SetPlayers([]match.Player{person, computer})
			linked.Show(linked.Current().Before())
			win(t, linked)
		}, []match.Score{lost}},
	} {
		m, h := timed(open, person, computer)
		play(t, m, "b1 b1")
		if c.then(m, h); !slices.Equal(scores(open), c.want) {
			t.Errorf("%s: got %+v, want %+v", name, scores(open), c.want)
		}
	}
}

func TestAGameFromASetUpIsHelped(t *testing.T) {
	emptyStore()
	rules := open
	rules.IsSetUp = func(game.State) bool { return true }
	if win(t, start(rules, person, computer)); !scores(rules)[0].Helped {
		t.Error("it counts as a plain win")
	}
}

func TestPeopleScoreOnlyAsOneSide(t *testing.T) {
	emptyStore()
	win(t, start(open4, person, computer, person, computer))
	win(t, start(open4, person, person, computer, computer))
	if got := scores(open4); len(got) != 1 || got[0].Outcome != match.Won {
		t.Errorf("got %+v", got)
	}
}

// released is a game against level 1 as a release without clocks stored it.
func released(date int, moves string) string {
	return fmt.Sprintf(`{"version":1,"updated":%d,"data":{"game":"turns","moves":%q,"level":1,"computer":1}}`, date, moves)
}

func TestGamesOfEarlierReleasesCount(t *testing.T) {
	memory := emptyStore()
	memory["sanqi.doc.game.a"], memory["sanqi.doc.game.b"] = released(2, "a1.resign-1"), released(1, "a1.resign-2.B2.b1")
	memory["sanqi.doc.game.c"], memory["sanqi.doc.game.d"] = released(3, "z9.resign-2"), "damaged"
	want := []match.Score{{Game: "turns", Level: 1, Outcome: match.Lost}, {Game: "turns", Level: 1, Helped: true}}
	if got := scores(open); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

// counting counts the documents that are read.
type counting struct {
	store.Memory
	read int
}

func (c *counting) Read(keys []string) ([]string, error) {
	for _, key := range keys {
		if strings.HasPrefix(key, "sanqi.doc.") {
			c.read++
		}
	}
	return c.Memory.Read(keys)
}

func TestOnlyWhatHasChangedIsReadAgain(t *testing.T) {
	const games = 5000
	storage := &counting{Memory: store.Memory{}}
	store.Use(storage)
	for i := range games {
		storage.Memory[fmt.Sprint("sanqi.doc.game.", i)] = released(i, "a1.resign-2")
	}
	storage.Memory["sanqi.doc.game.open"] = released(7, "b1")
	for i := range 5 { // from a device whose clock is wrong
		storage.Memory[fmt.Sprint("sanqi.doc.game.future", i)] = released(1<<50, "")
	}
	if got := len(scores(open)); got != games {
		t.Fatalf("%d games count", got)
	}
	_ = reload(t, open, "open").Resign()
	match.Delete("100")
	storage.Memory["sanqi.doc.game.imported"], storage.read = released(9, "a1.draw-agreed"), 0
	var outcomes [3]int
	for _, s := range scores(open) {
		outcomes[s.Outcome]++
	}
	if outcomes != [3]int{games - 1, 1, 1} || storage.read > 30 {
		t.Errorf("got %v by reading %d games", outcomes, storage.read)
	}
}

func FuzzRememberedScores(f *testing.F) {
	f.Add("9\na 1 turns 1 2 false\n")
	f.Add("9\na 1 turns -1 7 true\nb")
	f.Fuzz(func(t *testing.T, text string) {
		memory := emptyStore()
		memory["sanqi.doc.game.a"], memory["sanqi.scores.1"] = released(1, "a1.resign-1"), text
		if got := scores(open); len(got) > 1 || len(got) == 1 && (got[0].Level < 1 || got[0].Outcome > match.Lost) {
			t.Errorf("got %+v", got)
		}
	})
}

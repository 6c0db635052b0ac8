package saved_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/table/tabletest"
)

// win plays to the end for the first seat, which keeps the turn.
func win(s *savedtest.Screen) { s.Moves(strings.Repeat("b1 ", tabletest.Length-s.Current().Ply())) }

// elsewhere opens the link of a game on another device.
func elsewhere(t *testing.T, s *savedtest.Screen) *savedtest.Screen {
	link := s.Game().Link("/")
	emptyStore()
	return savedtest.Sit(t, savedtest.Follow(t, open, link))
}

func TestWhatAGameCountsAs(t *testing.T) {
	plain := saved.Score{Game: "turns", Level: computer.Level}
	helped, drawn, lost := plain, plain, plain
	helped.Helped, drawn.Outcome, lost.Outcome = true, saved.Drawn, saved.Lost
	type screen = *savedtest.Screen
	check := func(err error) { savedtest.Check(t, err) }
	for name, c := range map[string]struct {
		then func(screen)
		want []saved.Score // in the order of their outcomes
	}{
		"unfinished":  {func(screen) {}, nil},
		"won":         {win, []saved.Score{plain}},
		"resigned":    {func(s screen) { check(s.Resign()) }, []saved.Score{lost}},
		"out of time": {func(s screen) { s.World.Advance(time.Hour); s.World.Advance(time.Second) }, []saved.Score{lost}},
		"agreed":      {func(s screen) { check(s.OfferDraw()); s.World.Reply(game.AgreedDraw) }, []saved.Score{drawn}},
		"looked back": {func(s screen) { s.LookBack(); s.Show(s.End()); win(s) }, []saved.Score{plain}},
		"studied after the end": {func(s screen) {
			win(s)
			a := analyse(t, s.Game())
			a.ShowPly(1)
			check(a.Add("a1"))
		}, []saved.Score{plain}},
		"hint, then reloaded": {func(s screen) {
			s.AskForHint(9)
			s.World.Reply("b1")
			win(otherTab(t, s))
		}, []saved.Score{helped}},
		"analysed in another tab": {func(s screen) {
			analyse(t, savedtest.Reload(t, s.Game()))
			s.Host.CatchUp()
			win(s)
		}, []saved.Score{helped}},
		"undone":             {func(s screen) { check(s.Undo()); win(s) }, []saved.Score{helped}},
		"a loss played anew": {func(s screen) { check(s.Resign()); s.LookBack(); win(s) }, []saved.Score{helped, lost}},
		"level changed": {func(s screen) {
			check(s.Host.Reseat([]int{0, 0}))
			check(s.Host.Reseat([]int{0, computer.Level}))
			win(s)
		}, []saved.Score{helped}},
		"two people": {func(s screen) { check(s.Host.Reseat([]int{0, 0})); win(s) }, nil},
		"linked":     {func(s screen) { win(elsewhere(t, s)) }, nil},
		"its own link": {func(s screen) {
			win(savedtest.Sit(t, savedtest.Follow(t, open, s.Game().Link("/"))))
		}, []saved.Score{plain}},
		"a finished link kept": {func(s screen) { win(s); elsewhere(t, s).Game().Keep() }, nil},
		"a finished link played anew": {func(s screen) {
			check(s.Resign())
			s = elsewhere(t, s)
			s.LookBack()
			win(s)
		}, nil},
		"a record played on": {func(screen) {
			s := savedtest.Sit(t, imported(t, "b1", game.Result{}))
			check(s.Host.Reseat([]int{0, computer.Level}))
			win(s)
		}, nil},
	} {
		emptyStore()
		c.then(timed(t, person, computer).Moves("b1 b1"))
		got := savedtest.Scores()
		slices.SortFunc(got, func(a, b saved.Score) int { return cmp.Compare(a.Outcome, b.Outcome) })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestAGameFromASetUpIsHelped(t *testing.T) {
	rules := open
	rules.IsSetUp = func(game.State) bool { return true }
	savedtest.Device(rules)
	win(begin(t, rules, person, computer))
	if !savedtest.Scores()[0].Helped {
		t.Error("it counts as a plain win")
	}
}

func TestPeopleScoreOnlyAsOneSide(t *testing.T) {
	four := tabletest.Rules(4, game.NothingHidden)
	savedtest.Device(four)
	win(begin(t, four, person, computer, person, computer))
	win(begin(t, four, person, person, computer, computer))
	if got := savedtest.Scores(); len(got) != 1 || got[0].Outcome != saved.Won {
		t.Errorf("got %+v", got)
	}
}

// released is a game against level 1 as a release without clocks stored it.
func released(date int, moves string) string {
	return fmt.Sprintf(`{"version":1,"updated":%d,"data":{"game":"turns","moves":%q,"level":1,"computer":1}}`, date, moves)
}

func TestGamesOfEarlierReleasesCount(t *testing.T) {
	memory := emptyStore()
	memory[key("a")], memory[key("b")] = released(2, "a1.resign-1"), released(1, "a1.resign-2.B2.b1")
	memory[key("c")], memory[key("d")] = released(3, "z9.resign-2"), "damaged"
	want := []saved.Score{{Game: "turns", Level: 1, Outcome: saved.Lost}, {Game: "turns", Level: 1, Helped: true}}
	if got := savedtest.Scores(); !slices.Equal(got, want) {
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
	storage := &counting{Memory: emptyStore()}
	store.Use(storage)
	for i := range games {
		storage.Memory[key(fmt.Sprint(i))] = released(i, "a1.resign-2")
	}
	storage.Memory[key("open")] = released(7, "b1")
	for i := range 5 { // from a device whose clock is wrong
		storage.Memory[key(fmt.Sprint("future", i))] = released(1<<50, "")
	}
	if got := len(savedtest.Scores()); got != games {
		t.Fatalf("%d games count", got)
	}
	savedtest.Check(t, savedtest.Sit(t, byID(t, "open")).Resign())
	saved.Delete("100")
	storage.Memory[key("imported")], storage.read = released(9, "a1.draw-agreed"), 0
	var outcomes [3]int
	for _, s := range savedtest.Scores() {
		outcomes[s.Outcome]++
	}
	if outcomes != [3]int{games - 1, 1, 1} || storage.read > 30 {
		t.Errorf("got %v by reading %d games", outcomes, storage.read)
	}
}

func FuzzRememberedScores(f *testing.F) {
	f.Add("9\na 1 turns 1 2 false 0 0\n")
	f.Add("9\na 1 turns -1 7 true 0 -1\nb")
	f.Fuzz(func(t *testing.T, text string) {
		memory := emptyStore()
		memory[key("a")], memory["sanqi.scores.2"] = released(1, "a1.resign-1"), text
		if got := savedtest.Scores(); len(got) > 1 || len(got) == 1 && (got[0].Level < 1 || got[0].Outcome > saved.Lost) {
			t.Errorf("got %+v", got)
		}
	})
}

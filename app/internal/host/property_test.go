package host_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/game"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

// A trial is one stored game in two tabs, and what the test knows must hold of it.
type trial struct {
	*testing.T
	random   *rand.Rand
	rules    game.Definition
	secrecy  game.Secrecy
	storage  *storage
	tabs     [2]*watchedTab
	played   map[string]bool   // every line that any tab has reached
	finished map[string]string // the moves of each stored game that has ended, by its key
}

type watchedTab struct {
	*hosttest.Tab
	lifted  bool                         // its cover has been lifted since the board changed
	askedAt map[*thinktest.Search]string // the line for which each search that has been checked was started
	answers map[string]bool              // the lines that the engine's answers would make
}

// storage is full at times.
type storage struct {
	store.Memory
	full bool
}

func (s *storage) Change(keys []string, decide func([]string) []store.Row) error {
	if s.full {
		return errors.New("full")
	}
	return s.Memory.Change(keys, decide)
}

const hintLevel = 9

var seatNames = []string{"0", "1", "2", "3"}

func TestRandomActionsLoseNoMoveAndShowNoSecret(t *testing.T) {
	for seed := range uint64(100) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := &trial{T: t, random: seeded(seed), played: map[string]bool{}, finished: map[string]string{}}
			seats := 2 + w.random.IntN(3)
			w.secrecy = []game.Secrecy{game.NothingHidden, game.HiddenFromAll, game.HiddenBySeat, game.HiddenBySeat}[seed%4]
			w.rules = tabletest.Rules(seats, w.secrecy)
			w.storage = &storage{Memory: hosttest.UseStore(w.rules)}
			store.Use(w.storage)
			var record table.Record
			for _, level := range w.randomLevels(seats) {
				record.Players = append(record.Players, table.Player{Level: level})
			}
			if seed%3 == 0 {
				record.Clocks.Control = table.TimeControl{Base: time.Hour}
			}
			g := hosttest.Unsaved(t, w.rules, hosttest.Secret, record)
			g.MakeCurrent()
			first := hosttest.Open(t, g, new(thinktest.World))
			w.tabs = [2]*watchedTab{w.reopen(first), w.reopen(first)}
			for range 120 {
				w.step(w.random.IntN(5) / 4)
				for _, tab := range w.tabs {
					w.checkShown(tab)
					w.checkAsked(tab)
				}
				w.checkStored()
			}
		})
	}
}

func (w *trial) reopen(old *hosttest.Tab) *watchedTab {
	old.Host.Stop()
	tab := &watchedTab{Tab: hosttest.Open(w, old.Stored(), new(thinktest.World)), askedAt: map[*thinktest.Search]string{}, answers: map[string]bool{}}
	tab.Changed = func() { tab.lifted = false }
	w.checkAsked(tab)
	return tab
}

func (w *trial) randomLevels(seats int) (levels []int) {
	for range seats {
		levels = append(levels, pick(w.random, []int{0, 0, 2}))
	}
	return levels
}

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

func then(line, move string) string { return strings.TrimSpace(line + " " + move) }

// step does one thing at random in one of the tabs.
func (w *trial) step(i int) {
	tab, move := w.tabs[i], pick(w.random, []string{"a1", "a1", "b1", "c1", "z9"})
	before, id := tab.Snapshot(), tab.ID()
	switch n := w.random.IntN(100); {
	case n < 22:
		w.play(tab, move)
	case n < 40:
		tab.Lift()
		tab.lifted = true
	case n < 65:
		w.answer(tab, move)
	case n < 71:
		_ = pick(w.random, []func() error{tab.Undo, tab.Undo, tab.GoOn})()
	case n < 76:
		tab.Show(pick(w.random, append(tab.End().Line(), tab.Current().Variations()...)))
	case n < 78:
		_ = pick(w.random, []func() error{tab.Resign, tab.OfferDraw})()
	case n < 81:
		_ = tab.Host.Reseat(w.randomLevels(len(before.Players)))
		wasComputers := func(seat game.Seat) bool { return before.Players[seat].IsComputer() }
		if before.Secrecy == game.HiddenBySeat && tab.ID() == id && slices.ContainsFunc(tab.Here(), wasComputers) {
			w.Fatal("a person took another seat in a private game")
		}
	case n < 84:
		tab.AskForHint(hintLevel)
	case n < 89:
		pick(w.random, []func(){tab.Host.Pause, tab.Host.Resume, tab.Host.Resume})()
	case n < 92:
		if tab.ViewsDiffer() {
			tab.SetGuesses(seatNames, fmt.Sprint(w.looking(tab)))
		}
	case n < 96:
		tab.Host.CatchUp()
		before = tab.Snapshot()
	case n < 97:
		w.storage.full = !w.storage.full
	default:
		w.tabs[i] = w.reopen(tab.Tab)
		return
	}
	w.answerRequest(tab, w.random.IntN(2) == 0)
	w.checkStanding(tab, before.Now)
	w.played[tab.Stands()] = true
}

// play offers a person's move, which must be made if it is legal and theirs to make.
func (w *trial) play(tab *watchedTab, move string) {
	w.answerRequest(tab, false)
	at, tree := tab.Current(), tab.Tree()
	allowed := w.looking(tab) == at.Seating().ToAct && !at.Result().Over
	err := tab.Play(move)
	switch want := then(hosttest.Line(at.LastChange()), move); {
	case allowed && move != "z9":
		w.answerRequest(tab, true)
		w.played[want] = true
		if err != nil || tab.Stands() != want || tab.IsLookingBack() {
			w.Fatalf("want %s, got %s, %v", want, tab.Stands(), err)
		}
	case err == nil || tab.Tree() != tree:
		w.Fatalf("%s was made", want)
	case !allowed && !errors.Is(err, table.ErrNotAllowed):
		w.Fatalf("a person who is not in the seat to act is answered %v", err)
	}
}

// answerRequest agrees to what people are asked, or declines it. It withdraws an offer that a computer weighs.
func (w *trial) answerRequest(tab *watchedTab, agree bool) {
	if tab.Asked() != nil {
		tab.lifted = false
		w.checkShown(tab)
	}
	w.checkAsked(tab)
	if agree {
		tab.AgreeAll()
	}
	tab.Decline()
}

// checkStanding sees to it that no move which revealed something has been taken back in a
// game that is not marked. It is given the position where the game stood.
func (w *trial) checkStanding(tab *watchedTab, stood game.Position) {
	if w.secrecy == game.NothingHidden || tab.Host.Game().Assisted() {
		return
	}
	for _, at := range stood.Line() {
		if (at.Move() == "c1" || at.Result().Over) && !strings.HasPrefix(tab.Stands(), hosttest.Line(at)) {
			w.Fatalf("%s was taken back unmarked", hosttest.Line(at))
		}
	}
}

// answer replies to the latest search or to an older one, and lets some time pass.
func (w *trial) answer(tab *watchedTab, move string) {
	if searches := tab.World.Searches; len(searches) > 0 {
		search := pick(w.random, []*thinktest.Search{tab.World.Last(), tab.World.Last(), pick(w.random, searches)})
		if search.Level != hintLevel && !search.Draw && !search.Stopped {
			tab.answers[then(tab.askedAt[search], move)] = true
		}
		search.Answer(move, nil)
		search.Answer = func(string, error) {} // an engine answers once
	}
	before := tab.Snapshot().Now
	tab.World.Advance(time.Duration(w.random.IntN(900)) * time.Millisecond)
	now := tab.Snapshot().Now
	if !now.SameMoves(before) && (!now.Before().SameMoves(before) || !tab.answers[tab.Stands()] || !tab.Players()[now.Mover()].IsComputer()) {
		w.Fatalf("%s was played, which no computer chose in that position", tab.Stands())
	}
}

// looking returns the seat whose person is known to be looking at a tab.
func (w *trial) looking(tab *watchedTab) game.Seat {
	people, toAct := tab.Players().People(), tab.Current().Seating().ToAct
	isPrivate := w.secrecy == game.HiddenBySeat && !tab.Snapshot().IsOver()
	switch {
	case len(people) == 1:
		return people[0]
	case slices.Contains(people, toAct) && (!isPrivate || tab.lifted):
		return toAct
	}
	return game.Nobody
}

// checkShown goes through all that a screen could draw.
func (w *trial) checkShown(tab *watchedTab) {
	looking, secretive := w.looking(tab), w.secrecy != game.NothingHidden && !tab.Snapshot().IsOver()
	for at := range tab.Snapshot().History.Start().All() {
		if seat := at.View().(tabletest.View).For; seat != game.Nobody && seat != looking || secretive && at.State() != nil {
			w.Fatalf("seat %d is shown the view of seat %d, or the state %v", looking, seat, at.State())
		}
	}
	if guesses := tab.Guesses(seatNames); guesses != "" && guesses != fmt.Sprint(looking) {
		w.Fatalf("seat %d is shown the guesses of seat %s", looking, guesses)
	}
	if tab.Hint() != "" && tab.ViewsDiffer() && looking != tab.Current().Seating().ToAct {
		w.Fatalf("seat %d is shown another's hint", looking)
	}
	g := tab.Host.Game()
	if _, err := g.Export(); secretive && (err == nil || strings.Contains(g.Link("/").String(), hosttest.Secret)) {
		w.Fatal("a secret game can be exported or linked to")
	}
}

// checkAsked sees to it that the engine is told only what the seat that is asked knows.
func (w *trial) checkAsked(tab *watchedTab) {
	for _, search := range tab.World.Searches {
		if _, checked := tab.askedAt[search]; checked || search.Stopped {
			continue
		}
		at := tab.Snapshot().Now
		if search.Level == hintLevel {
			at = tab.Current()
		}
		tab.askedAt[search] = hosttest.Line(at)
		view := search.View.(tabletest.View)
		if view.Ply != at.Ply() || (view.For == at.Seating().ToAct) == search.Draw || tab.Players()[view.For].IsComputer() == (search.Level == hintLevel) {
			w.Fatalf("at %s the engine is asked %+v", hosttest.Line(at), search.Question)
		}
	}
}

// checkStored finds every line that was ever played in some game of the backup, which also holds
// what waits for room. A game that the Backend has as finished must stay as it is.
func (w *trial) checkStored() {
	var backup struct{ Documents map[string]string }
	files, _ := storetest.Export()
	if err := json.Unmarshal([]byte(files[0]), &backup); err != nil {
		w.Fatal(err)
	}
	stored := map[string]bool{}
	for _, text := range backup.Documents {
		for at := range w.treeOf(text).All() {
			stored[hosttest.Line(at)] = true
		}
	}
	for line := range w.played {
		if !stored[line] {
			w.Fatalf("%s was played, and is in no stored game: %v", line, backup)
		}
	}
	for key, text := range w.storage.Memory {
		if !strings.HasPrefix(key, documentKey("")) {
			continue
		}
		end := w.treeOf(text).MainEnd()
		if ended := w.finished[key]; ended != "" && ended != hosttest.Line(end) {
			w.Fatalf("the finished game %s became %s", ended, hosttest.Line(end))
		}
		if end.Result().Over {
			w.finished[key] = hosttest.Line(end)
		}
	}
}

func (w *trial) treeOf(document string) game.Position {
	var doc struct{ Data struct{ Moves string } }
	if err := json.Unmarshal([]byte(document), &doc); err != nil {
		w.Fatal(err)
	}
	start, _ := w.rules.ReadStart("", hosttest.Secret)
	tree, _ := game.ParseTree(start, doc.Data.Moves)
	return w.rules.History(tree, game.Nobody).Start()
}

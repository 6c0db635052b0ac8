package match_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

// A world is one stored game in two tabs, and what the test knows must hold of it.
type world struct {
	*testing.T
	random  *rand.Rand
	rules   game.Definition
	secrecy game.Secrecy
	storage *storage
	tabs    [2]*tab
	played  map[string]bool // every line that any tab has reached, as "a1.b1"
}

type tab struct {
	*match.Match
	host    *matchtest.Host
	lifted  match.Position                       // where its cover was last lifted, while it has stayed there
	askedAt map[*matchtest.Search]match.Position // the searches that have been checked
	answers map[match.Position][]string          // what the engine has answered for each position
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

var notes = match.Note{"note.0", "note.1", "note.2", "note.3"}

func TestRandomActionsLoseNoMoveAndShowNoSecret(t *testing.T) {
	for seed := range uint64(100) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := &world{T: t, random: rand.New(rand.NewPCG(seed, 0)), storage: &storage{Memory: store.Memory{}}, played: map[string]bool{}}
			store.Use(w.storage)
			seats := 2 + w.random.IntN(3)
			w.secrecy = []game.Secrecy{game.NothingHidden, game.HiddenFromAll, game.HiddenBySeat, game.HiddenBySeat}[seed%4]
			w.rules = matchtest.Rules(seats, w.secrecy)
			first := start(w.rules, w.randomPlayers(seats)...)
			first.Save()
			w.tabs = [2]*tab{w.open(first.ID()), w.open(first.ID())}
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

func (w *world) open(id string) *tab {
	host := new(matchtest.Host)
	opened := &tab{
		Match: host.Run(reload(w.T, w.rules, id)), host: host,
		askedAt: map[*matchtest.Search]match.Position{}, answers: map[match.Position][]string{},
	}
	w.checkAsked(opened)
	return opened
}

func (w *world) randomPlayers(seats int) (players []match.Player) {
	for range seats {
		players = append(players, []match.Player{person, person, computer}[w.random.IntN(3)])
	}
	return players
}

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

func lineTo(at match.Position) string {
	if at.Ply() == 0 {
		return ""
	}
	return lineTo(at.Before()) + "." + at.Move()
}

// step does one thing at random in one of the tabs.
func (w *world) step(i int) {
	tab, move := w.tabs[i], pick(w.random, []string{"a1", "a1", "b1", "c1", "z9"})
	before, players := tab.Current(), tab.Players()
	defer w.checkStanding(tab, tab.MainLine())
	switch n := w.random.IntN(100); {
	case n < 22:
		w.play(tab, move)
	case n < 40:
		tab.Uncover(before)
		tab.lifted = before
	case n < 68:
		w.answer(tab, move)
	case n < 72:
		tab.Undo()
	case n < 77:
		tab.Show(pick(w.random, append(tab.Line(), before.Variations()...)))
	case n < 78:
		_ = tab.Resign()
	case n < 81:
		private := w.private(tab)
		if _ = tab.SetPlayers(w.randomPlayers(len(players))); private && !slices.Equal(match.People(players), match.People(tab.Players())) {
			w.Fatal("a person took another seat in a private game")
		}
	case n < 84:
		tab.AskForHint(9)
	case n < 89:
		pick(w.random, []func(){tab.Pause, tab.Resume, tab.Resume})()
	case n < 92:
		tab.SetNote(notes, fmt.Sprint(w.looking(tab)))
	case n < 96:
		if tab.CatchUp(); !slices.Equal(players, tab.Players()) {
			tab.lifted = match.Position{}
		}
	case n < 97:
		w.storage.full = !w.storage.full
	default:
		tab.Stop()
		w.tabs[i] = w.open(tab.ID())
	}
	w.answerTakeBack(tab, w.random.IntN(2) == 0)
	if tab.Current() != before {
		tab.lifted = match.Position{}
	}
	w.played[lineTo(tab.Current())] = true
}

// play offers a person's move, which must be made if it is legal and theirs to make.
func (w *world) play(tab *tab, move string) {
	before := tab.Current()
	allowed := w.looking(tab) == before.Seating().ToAct
	err := tab.Play(move)
	w.answerTakeBack(tab, true)
	switch {
	case allowed && move != "z9" && !before.Result().Over:
		w.played[lineTo(before)+"."+move] = true
		if err != nil || lineTo(tab.Current()) != lineTo(before)+"."+move {
			w.Fatalf("%s after %s leads to %s, %v", move, lineTo(before), lineTo(tab.Current()), err)
		}
	case err == nil || tab.Current() != before:
		w.Fatalf("%s was made after %s", move, lineTo(before))
	case !allowed && !before.Result().Over && !errors.Is(err, match.ErrNotAllowed):
		w.Fatalf("a person who is not in the seat to act is answered %v", err)
	}
}

// answerTakeBack agrees to any take-back that is asked for, or declines it.
func (w *world) answerTakeBack(tab *tab, agree bool) {
	if tab.Awaited() == nil {
		return
	}
	tab.lifted = match.Position{}
	if w.checkShown(tab); agree {
		agreeAll(tab.Match)
	}
	tab.Decline()
}

// checkStanding sees to it that no move which revealed something has left the
// main line of a game that is not marked. It is given that line as it was.
func (w *world) checkStanding(tab *tab, before []match.Position) {
	now := tab.MainLine()
	if w.secrecy == game.NothingHidden || tab.Assisted() || now[0] != before[0] || len(match.People(tab.Players())) == 0 {
		return
	}
	for _, at := range before {
		if (at.Move() == "c1" || at.Result().Over) && !slices.Contains(now, at) {
			w.Fatalf("%s was taken back unmarked", lineTo(at))
		}
	}
}

// answer replies to the latest search or to an older one, and lets some time pass.
func (w *world) answer(tab *tab, move string) {
	if searches := tab.host.Searches; len(searches) > 0 {
		search := pick(w.random, []*matchtest.Search{tab.host.Last(), tab.host.Last(), pick(w.random, searches)})
		if search.Level != 9 && !search.Stopped {
			tab.answers[tab.askedAt[search]] = append(tab.answers[tab.askedAt[search]], move)
		}
		search.Answer(move, nil)
	}
	before := tab.Current()
	tab.host.Advance(time.Duration(w.random.IntN(900)) * time.Millisecond)
	if now := tab.Current(); now != before &&
		(now.Before() != before || !slices.Contains(tab.answers[before], now.Move()) || tab.Players()[now.Mover()].Kind != match.Computer) {
		w.Fatalf("%s was played, which no computer chose in that position", lineTo(now))
	}
}

func (w *world) private(tab *tab) bool {
	return w.secrecy == game.HiddenBySeat && !tab.End().Result().Over
}

// looking returns the seat whose person is known to be looking at a tab.
func (w *world) looking(tab *tab) game.Seat {
	people, toAct := match.People(tab.Players()), tab.Current().Seating().ToAct
	switch {
	case len(people) == 1:
		return people[0]
	case slices.Contains(people, toAct) && (!w.private(tab) || tab.lifted == tab.Current()):
		return toAct
	}
	return game.Nobody
}

// checkShown goes through all that a screen could draw.
func (w *world) checkShown(tab *tab) {
	looking, secretive := w.looking(tab), w.secrecy != game.NothingHidden && !tab.End().Result().Over
	for _, at := range slices.Concat(tab.Line(), tab.MainLine(), tab.Current().Variations()) {
		if seat := viewer(at); seat != game.Nobody && seat != looking || secretive && at.State() != nil {
			w.Fatalf("seat %d is shown the view of seat %d, or the state %v", looking, seat, at.State())
		}
	}
	if note := tab.Note(notes); note != "" && note != fmt.Sprint(looking) {
		w.Fatalf("seat %d is shown the note of seat %s", looking, note)
	}
	if tab.Hint() != "" && w.private(tab) && looking != tab.Current().Seating().ToAct {
		w.Fatalf("seat %d is shown another's hint", looking)
	}
	if _, err := tab.Export(); secretive && (err == nil || strings.Contains(tab.Link("/").String(), secret)) {
		w.Fatal("a secret game can be exported or linked to")
	}
}

// checkAsked sees to it that the engine is told only what the seat to act knows.
func (w *world) checkAsked(tab *tab) {
	for _, search := range tab.host.Searches {
		if _, checked := tab.askedAt[search]; checked {
			continue
		}
		now := tab.Current()
		tab.askedAt[search] = now
		if want := (matchtest.View{For: now.Seating().ToAct, Ply: now.Ply()}); search.View != want {
			w.Fatalf("the engine is given %+v, want %+v", search.View, want)
		}
	}
}

// checkStored finds every line that was ever played in some game of the backup,
// which also holds what waits for room.
func (w *world) checkStored() {
	stored := map[string]bool{}
	var backup struct{ Documents map[string]string }
	files, _ := store.Export()
	if err := json.Unmarshal([]byte(files[0]), &backup); err != nil {
		w.Fatal(err)
	}
	for _, text := range backup.Documents {
		var doc struct{ Data struct{ Moves string } }
		if err := json.Unmarshal([]byte(text), &doc); err != nil {
			w.Fatal(err)
		}
		root, _ := w.rules.ReadStart("", secret)
		tree, _ := game.ParseTree(root, doc.Data.Moves)
		lines := map[*game.Node]string{}
		for n := range tree.Root().All() {
			if n.Parent() != nil {
				lines[n] = lines[n.Parent()] + "." + n.Move()
			}
			stored[lines[n]] = true
		}
	}
	for line := range w.played {
		if !stored[line] {
			w.Fatalf("%s was played, and is in no stored game: %v", line, backup)
		}
	}
}

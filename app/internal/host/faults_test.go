package host_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/table"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func startGomoku(t *testing.T, players ...table.Player) (*hosttest.Tab, store.Memory) {
	rules := gomoku.Definition()
	memory := hosttest.UseStore(rules)
	return hosttest.Open(t, hosttest.Unsaved(t, rules, "15", table.Record{Players: players}), new(thinktest.World)), memory
}

func scores() []saved.Counted {
	tally := saved.NewTally()
	for tally.Unread() > 0 {
		tally.Step()
	}
	return tally.Counted()
}

func TestAFinishedGameNeverChanges(t *testing.T) {
	for how, playOn := range map[string]func(*hosttest.Tab){
		"back twice and go on": func(tab *hosttest.Tab) { tab.ShowPly(7).Must(tab.GoOn()).World.Reply("o1") },
		"back and a stone":     func(tab *hosttest.Tab) { tab.ShowPly(8).Make("o1") },
		"undo":                 func(tab *hosttest.Tab) { tab.Must(tab.Undo()) },
		"other players":        func(tab *hosttest.Tab) { tab.ShowPly(8).Must(tab.Host.Reseat([]int{0, 0})) },
	} {
		t.Run(how, func(t *testing.T) {
			tab, memory := startGomoku(t, person, computer)
			for column := range strings.FieldsSeq("a b c d") {
				tab.Make(column + "8").World.Reply(column + "1")
			}
			won := tab.Make("e8").Host.Game()
			tab.NoteAdvice()
			document, counted := memory[documentKey(won.ID())], scores()
			if len(counted) != 1 || won.Assisted() {
				t.Fatalf("the win counts as %+v", counted)
			}
			playOn(tab)
			if memory[documentKey(won.ID())] != document || !slices.Equal(scores(), counted) {
				t.Errorf("the win is now %s, and counts as %+v", memory[documentKey(won.ID())], scores())
			}
			if next := tab.Stored(); tab.Host.Left() != won || next.ID() == won.ID() || !next.Assisted() || next.Result().Over || tab.IsLookingBack() {
				t.Errorf("play goes on in %s, assisted %v", tab.Tree(), next.Assisted())
			}
			wantGames(t, 2)
		})
	}
}

func TestLookingIsNotActing(t *testing.T) {
	t.Run("resign", func(t *testing.T) {
		tab, _ := startGomoku(t)
		if seat := tab.Make("h8 i9 g7 f6").ShowPly(3).Resigner(); seat != 0 {
			t.Errorf("the button is for seat %d", seat)
		}
		if got := tab.Must(tab.Resign()).Reload(); got.Tree() != "h8.i9.g7.f6.resign-1" || got.IsLookingBack() {
			t.Errorf("got %s", got.Tree())
		}
	})
	t.Run("offer a draw", func(t *testing.T) {
		tab, _ := startGomoku(t)
		tab.Make("h8 i9 g7 f6").ShowPly(3).Must(tab.OfferDraw())
		if !slices.Equal(tab.Asked(), []game.Seat{1}) || tab.AgreeAll().Tree() != "h8.i9.g7.f6.draw-agreed" {
			t.Errorf("got %s", tab.Tree())
		}
	})
	t.Run("undo, and step forward", func(t *testing.T) {
		tab, _ := startGomoku(t)
		version := tab.Make("h8 i9 g7 f6").ShowPly(1).Must(tab.Undo()).Snapshot().Version
		if tab.ShowPly(4).Stands() != "h8 i9 g7" || tab.Snapshot().Version != version {
			t.Errorf("the game stands at %s", tab.Stands())
		}
	})
	t.Run("export after undo", func(t *testing.T) {
		tab, _ := startGomoku(t)
		file, err := tab.Make("h8 i9 g7 f6").Must(tab.Undo()).Host.Game().Export()
		tab.Must(err)
		if file.Tree.MainEnd().LastChange().Move() != "g7" {
			t.Errorf("got %s", file.Tree)
		}
	})
}

func TestAStaleTakeBackStartsNoNewGame(t *testing.T) {
	tab, _ := startGomoku(t, person, computer)
	for column := range strings.FieldsSeq("a b c d") {
		tab.Make(column + "8").World.Reply(column + "1")
	}
	late := tab.Host.Snapshot(0).Command(table.TakeBack)
	late.To = game.Path{0, 0}
	tab.Make("e8")
	if err := tab.Host.Send(late); !errors.Is(err, table.ErrStale) {
		t.Errorf("got %v", err)
	}
	wantGames(t, 1)
}

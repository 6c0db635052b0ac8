// Package savedtest plays, stores and reads games for tests, without a browser.
package savedtest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// Device starts a visit with empty storage, in a release that knows some games. Giving
// its result to store.Use comes back to that device.
func Device(known ...game.Definition) store.Memory {
	memory := store.Memory{}
	store.Use(memory)
	saved.Use(func(name string) (game.Definition, bool) {
		i := slices.IndexFunc(known, func(rules game.Definition) bool { return rules.Name == name })
		if i < 0 {
			return game.Definition{}, false
		}
		return known[i], true
	})
	return memory
}

// A Screen is a game at a running host, with a client.
type Screen struct {
	hosttest.Sitting
	t testing.TB
}

// Sit opens a game as the play screen does.
func Sit(t testing.TB, g *saved.Game) *Screen {
	t.Helper()
	return &Screen{hosttest.At(g), t}
}

// Begin sits down at a new game, which is not stored yet.
func Begin(t testing.TB, rules game.Definition, start game.State, record table.Record) *Screen {
	t.Helper()
	return Sit(t, saved.NewPlayed(rules, table.New(rules, game.NewTree(start), record)))
}

// Game returns the game at the host.
func (s *Screen) Game() *saved.Game { return s.Host.Game() }

// ID returns that of the Game.
func (s *Screen) ID() string { return s.Game().ID() }

// Moves makes moves such as "a1 b1", for people and computers alike, and lifts any cover before each.
func (s *Screen) Moves(moves string) *Screen {
	s.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		if s.ComputersTurn() {
			s.World.Reply(move)
			continue
		}
		s.Uncover(s.Current())
		Check(s.t, s.Play(move))
	}
	return s
}

// Check ends the test if there is an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Reload opens a game again from storage.
func Reload(t testing.TB, g *saved.Game) *saved.Game {
	t.Helper()
	again, err := saved.Open(g.Rules(), g.ID())
	Check(t, err)
	return again
}

// Follow opens an address.
func Follow(t testing.TB, rules game.Definition, route nav.Route) *saved.Game {
	t.Helper()
	g, err := saved.FromRoute(rules, nav.Parse(route.String()))
	Check(t, err)
	return g
}

// Keep stores the study of a file.
func Keep(t testing.TB, rules game.Definition, f saved.File) *saved.Game {
	t.Helper()
	g, err := saved.Import(rules, f)
	Check(t, err)
	g.Keep()
	return g
}

// Text returns the tree of a game that has a link.
func Text(g *saved.Game) string { return g.Link("/").Get("moves") }

// List returns every stored game.
func List() []saved.Listed {
	games, _ := saved.List(math.MaxInt)
	return games
}

// Scores returns those of a whole Tally.
func Scores() (scores []saved.Score) {
	tally := saved.NewTally()
	for tally.Unread() > 0 {
		tally.Step()
	}
	for _, g := range tally.Counted() {
		scores = append(scores, g.Score)
	}
	return scores
}

// Backup exports everything as one file.
func Backup(t testing.TB) []byte {
	t.Helper()
	files, err := storetest.Export()
	Check(t, err)
	return []byte(files[0])
}

// Restore imports a backup, and counts the documents that it has changed.
func Restore(t testing.TB, backup []byte) int {
	t.Helper()
	changed, err := saved.ImportBackup(backup, nil)
	Check(t, err)
	return changed
}

// Wide returns every line of nine moves. With three moves in each position, that is kept as a book.
func Wide(start game.State) *game.Tree {
	tree := game.NewTree(start)
	var grow func()
	grow = func() {
		for _, move := range tree.Current().State().Moves() {
			if tree.Current().Ply() < 9 && tree.Play(move) == nil {
				grow()
				tree.Back()
			}
		}
	}
	grow()
	return tree
}

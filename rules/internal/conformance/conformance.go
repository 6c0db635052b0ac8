// Package conformance tests that a game keeps the contracts of game.State and
// game.Definition, and that a game.Tree can undo, replay, save and load it.
package conformance

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

var moveForm = regexp.MustCompile(`^[a-z0-9-]{1,24}$`)

// Run plays seeded random games to their ends, each from a position that start
// makes with the given source, and checks them. A game that hides something
// needs RunSecrets too.
func Run(t *testing.T, d game.Definition, games int, start func(*rand.Rand) game.State) {
	t.Helper()
	for seed := range uint64(games) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			tree := game.NewTree(start(random))
			history := playOut(t, tree, random)
			checkStart(t, d, tree)
			checkSeats(t, d, tree)
			checkUndo(t, tree, history)
			checkSaving(t, tree)
			for range 3 {
				vary(t, tree, random)
				checkSaving(t, tree)
			}
		})
	}
}

// describe returns all that can be seen of a state without listing its moves.
func describe(s game.State) string { return fmt.Sprint(s.String(), s.Turn(), s.Result()) }

// playOut plays to the end, and returns a description of every state on the way.
func playOut(t *testing.T, tree *game.Tree, random *rand.Rand) (history []string) {
	t.Helper()
	for {
		state := tree.Current().State()
		before, moves := describe(state), state.Moves()
		history = append(history, before)
		checkRefuses(t, state, "", "no-such-move", game.Resign(state.Turn()))
		if last := tree.Current().Move(); !slices.Contains(moves, last) {
			checkRefuses(t, state, last)
		}
		result := state.Result()
		if result.Over != (len(moves) == 0) || result.Over != (result.Reason != "") {
			t.Fatalf("%s has %d moves", before, len(moves))
		}
		if result.Over {
			return history
		}
		move := moves[random.IntN(len(moves))]
		if !moveForm.MatchString(move) || slices.Contains(moves[slices.Index(moves, move)+1:], move) {
			t.Fatalf("%s: the move %q is malformed or listed twice", before, move)
		}
		if err := tree.Play(move); err != nil {
			t.Fatalf("%s refuses its own move %s: %v", before, move, err)
		}
		if describe(state) != before {
			t.Fatalf("playing %s changed %s", move, before)
		}
	}
}

func checkRefuses(t *testing.T, state game.State, moves ...string) {
	t.Helper()
	for _, move := range moves {
		_, err := state.Play(move)
		if _, ok := errors.AsType[*diag.Diagnostic](err); !ok {
			t.Fatalf("%s answers the illegal move %q with %v", describe(state), move, err)
		}
	}
}

// checkUndo steps back to the start and forward to the end again.
func checkUndo(t *testing.T, tree *game.Tree, history []string) {
	t.Helper()
	for _, step := range []func() bool{tree.Back, tree.Forward} {
		steps := 0
		for ; step(); steps++ {
			if n := tree.Current(); describe(n.State()) != history[n.Ply()] {
				t.Fatalf("move %d gives %s, first gave %s", n.Ply(), describe(n.State()), history[n.Ply()])
			}
		}
		if steps != len(history)-1 {
			t.Fatalf("%d steps through %d moves", steps, len(history)-1)
		}
	}
}

// vary adds a commented variation, which may end in a resignation, and leaves
// the cursor anywhere on it or before it.
func vary(t *testing.T, tree *game.Tree, random *rand.Rand) {
	t.Helper()
	line := tree.Line()
	tree.Goto(line[random.IntN(len(line))])
	for i := 0; i < 5 && !tree.Current().Result().Over; i++ {
		moves := tree.Current().State().Moves()
		move := moves[random.IntN(len(moves))]
		if random.IntN(8) == 0 {
			move = game.Resign(game.Side(random.IntN(2)))
		}
		if err := tree.Play(move); err != nil {
			t.Fatalf("%s refuses %s: %v", tree, move, err)
		}
	}
	tree.Current().Comment = fmt.Sprintf("好棋. #%d & more\n", random.IntN(100))
	line = tree.Line()
	tree.Goto(line[random.IntN(len(line))])
}

func checkSaving(t *testing.T, tree *game.Tree) {
	t.Helper()
	text := tree.String()
	loaded, err := game.ParseTree(tree.Root().State(), text)
	if err != nil || loaded.String() != text {
		t.Fatalf("%s loads as %s, %v", text, loaded, err)
	}
	sameMove := func(a, b *game.Node) bool {
		return a.Move() == b.Move() && a.Ply() == b.Ply() && a.Side() == b.Side() && a.Comment == b.Comment
	}
	sameGame := func(a, b *game.Node) bool {
		return sameMove(a, b) && describe(a.State()) == describe(b.State()) && fmt.Sprint(a.Result()) == fmt.Sprint(b.Result())
	}
	switch want, got := tree.Line(), loaded.Line(); {
	case !slices.EqualFunc(slices.Collect(tree.Root().All()), slices.Collect(loaded.Root().All()), sameMove):
		t.Fatalf("%s loads with other variations", text)
	case !slices.EqualFunc(want, got, sameMove) || !sameGame(want[len(want)-1], got[len(got)-1]):
		t.Fatalf("%s loads on another branch", text)
	case !sameGame(tree.Current(), loaded.Current()):
		t.Fatalf("%s loads with another cursor", text)
	}
}

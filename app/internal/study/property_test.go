package study_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
)

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

// act does one thing at random. A move may be illegal.
func act(a *study.Analysis, random *rand.Rand) {
	move := func() string { return pick(random, "a1", "a1", "b1", "c1", "z9") }
	somewhere := func() game.Position {
		var all []game.Position
		for at := range a.Start().All() {
			all = append(all, at.Kept())
		}
		return pick(random, all...)
	}
	play := func() { _ = a.Play(move()) }
	pick(random, play, play, play, play, a.KeepTrial, a.Promote, a.Delete, a.Undo,
		func() { _ = a.Add(move(), move()) },
		func() { a.Show(somewhere()) },
		func() { a.ShowPly(random.IntN(6)) },
		func() { _ = a.Restate(steps(move() + " " + move() + " " + move())) },
		func() { a.SetComment(pick(random, "", "one", "two")) },
		func() { a.SetLabel(pick(random, a.Line()...), game.Label{Text: pick(random, "", "A", "B")}) },
	)()
}

// withoutTried returns the shape of the analysis as it is after stepping off any tried moves. They are
// the branch on the board from its first move that the stored tree lacks, with any end of line beside that.
func withoutTried(a *study.Analysis, kept *game.Tree) string {
	tree := a.Tree()
	for _, n := range tree.Line() {
		if kept.At(n.Path()) != nil {
			continue
		}
		parent := n.Parent()
		for _, added := range parent.Children()[len(kept.At(parent.Path()).Children()):] {
			tree.Delete(added)
		}
		break
	}
	return shape(tree)
}

func TestRandomEditsAreStoredAndCanAllBeUndone(t *testing.T) {
	records := []string{"a1.Cb2s.a1.b1.B2.c1.a1.B3.b1", "a1.b1.F.B1.c1", "a1.b1.resign-1.B2.c1"}
	for name, keep := range kinds {
		for seed := range uint64(60) {
			random := rand.New(rand.NewPCG(seed, 0))
			g, _ := keep(t, pick(random, records...), pick(random, draw, game.Result{}))
			a := analyse(t, g, -1)
			original, result := shape(a.Tree()), g.Result()
			for step := range 60 {
				act(a, random)
				kept, err := savedtest.Reload(t, g).Tree()
				savedtest.Check(t, err)
				want := shape(a.Tree())
				if g.HasBook() {
					want = withoutTried(a, kept)
				}
				if isTried := kept.At(a.Current().Path()) == nil; shape(kept) != want || a.IsTrial() != isTried {
					t.Fatalf("%s, seed %d, step %d: stored is %s, and shown %s", name, seed, step, kept, a.Tree())
				}
			}
			for a.CanUndo() {
				a.Undo()
			}
			if got := storedShape(t, a); got != original || !reflect.DeepEqual(g.Result(), result) || len(savedtest.List()) != 1 {
				t.Fatalf("%s, seed %d: %s has become %s, with %+v", name, seed, original, got, g.Result())
			}
		}
	}
}

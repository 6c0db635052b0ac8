package setup

import (
	"math/rand/v2"
	"testing"

	"sanqi/app/internal/nav"
)

func TestBackLeavesTheBoardAndUndoGoesOnAfterForward(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	history := nav.UseMemory("#/home")
	nav.Go(nav.To("/board"))
	pieces := func() string { return nav.Current().Get("p") }
	for range 3000 {
		switch before := pieces(); random.IntN(4) {
		case 0, 2:
			step(nav.Current(), nav.To("/board").With("p", before+string("x o"[random.IntN(3)])))
		case 1:
			history.Back()
			if nav.Current().Path != "/home" {
				t.Fatalf("from %q, Back led to %s", before, nav.Current())
			}
			history.Forward()
		default:
			could := canUndo()
			undo()
			if could != (before != "") || pieces() != before[:max(0, len(before)-1)] {
				t.Fatalf("from %q, Undo was offered: %v, and led to %q", before, could, pieces())
			}
		}
	}
}

func TestOnlyTheOldestStepsAreForgotten(t *testing.T) {
	nav.UseMemory("#/a")
	for i := range mostSteps + 5 {
		step(nav.Current(), nav.To([]string{"/b", "/a"}[i%2]))
	}
	steps := 0
	for ; canUndo(); steps++ {
		undo()
	}
	if steps != mostSteps {
		t.Errorf("%d steps were undone", steps)
	}
}

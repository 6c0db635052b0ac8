package game_test

import (
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

func TestADeclarationEndsItsLine(t *testing.T) {
	for text, want := range map[string]game.Result{
		"a1.timeout-1":   {Over: true, Winner: game.Second, Reason: "result.time"},
		"a1.timeout-2":   {Over: true, Winner: game.First, Reason: "result.time"},
		"a1.draw-agreed": {Over: true, Drawn: true, Reason: "result.agreed"},
	} {
		tree, err := game.ParseTree(tomek.State{}, text)
		end := tree.Current()
		if got := end.Result(); err != nil || !got.Over || got.Drawn != want.Drawn || got.Winner != want.Winner || got.Reason != want.Reason {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
		if tree.Play("b2") == nil || tree.Play(game.AgreedDraw) == nil || end.Resigned() || end.State() != end.Parent().State() || tree.String() != text {
			t.Errorf("%s became %s", text, tree)
		}
	}
}

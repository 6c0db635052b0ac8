package gomoku_test

import (
	"errors"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

func emptyNine() gomoku.State {
	s, _ := gomoku.NewState(gomoku.NewBoard(9), game.First, gomoku.Freestyle)
	return s
}

func TestASetUpChangesAnyPosition(t *testing.T) {
	const setUp = "Sx-oe5-eb1"
	tree, err := game.ParseTree(emptyNine(), "a1.a2.b1.b2.c1.c2.d1.d2.e1."+setUp+".b1")
	if err != nil {
		t.Fatal(err)
	}
	line := tree.MainLine()
	won, changed := line[9].State().(gomoku.State), line[10].State().(gomoku.State)
	if changed.Result().Over || !line[11].Result().Over || line[11].Number() != 1 {
		t.Errorf("after the set-up: %s, and then move %d", changed, line[11].Number())
	}
	if got := won.SetUp(changed.Board(), changed.Turn()); got != setUp {
		t.Errorf("the set-up is written %s", got)
	}
}

func TestBadSetUps(t *testing.T) {
	for move, code := range map[string]string{
		"Se":     "gomoku.bad-turn",
		"Sx-":    "game.no-such-point",
		"Sx-xj1": "game.no-such-point",
		"Sx-ba1": "game.no-such-point",
		"Sx-xa1-xb1-xc1-xd1-xe1-oa2-ob2-oc2-od2-oe2": "game.two-fives",
	} {
		if _, err := emptyNine().Play(move); !errors.Is(err, diag.New(code)) {
			t.Errorf("%s: got %v, want %s", move, err, code)
		}
	}
}

func FuzzSetUp(f *testing.F) {
	f.Add("o-xe5-oa1-ee5")
	f.Fuzz(func(t *testing.T, change string) {
		played, err := emptyNine().Play(game.NoMove + change)
		if err != nil {
			return
		}
		after := played.(gomoku.State)
		if again, err := emptyNine().Play(emptyNine().SetUp(after.Board(), after.Turn())); err != nil || again.String() != after.String() {
			t.Errorf("%q gives %s, and written again %v, %v", change, after, again, err)
		}
	})
}

package gomoku

import (
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

func TestAFormIsResumedFromItsText(t *testing.T) {
	for _, was := range []draft{
		{rule: gomoku.Renju, board: gomoku.NewBoard(13)},
		{board: gomoku.NewBoard(19), turn: game.Second},
	} {
		var d draft
		if err := d.Resume(was.Text()); err != nil || d != was {
			t.Errorf("%q gave %q, %v", was.Text(), d.Text(), err)
		}
		for _, damaged := range []string{"", "renju", "renju x", "chess 15"} {
			if d.Resume(damaged) == nil || d != was {
				t.Errorf("%q was taken", damaged)
			}
		}
	}
}

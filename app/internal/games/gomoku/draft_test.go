package gomoku

import (
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

func TestAFormIsResumedFromItsText(t *testing.T) {
	for _, was := range []draft{
		{rule: gomoku.Renju, size: 13, opening: gomoku.Centre},
		{rule: gomoku.Standard, size: 15, opening: gomoku.Swap2, named: "I7"},
		{fromHere: true, board: gomoku.NewBoard(19), turn: game.Second},
	} {
		d := draft{fromHere: was.fromHere}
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

func TestTheSheetRecallsTheRuleAndTheSize(t *testing.T) {
	for choices, want := range map[string]string{
		"": "freestyle 15", "renju 13": "renju 13", "freestyle 19": "freestyle 19", "standard 2": "standard 15", "chess 99": "freestyle 15",
	} {
		for _, position := range []string{"", "9"} { // a game from a set-up board leaves the size as it was
			fresh, _ := newDraft(nil, position)
			d := fresh.Options.(*draft)
			d.Recall(choices)
			if d.Choices() != want {
				t.Errorf("%q from %q gave %q", choices, position, d.Choices())
			}
		}
	}
}

func TestAnotherRuleNeverEnlargesTheBoard(t *testing.T) {
	for size, want := range map[int]int{19: 15, 15: 15, 13: 13} {
		d := draft{size: size}
		d.setRule(gomoku.Renju)
		d.setRule(gomoku.Freestyle)
		if d.size != want {
			t.Errorf("%d became %d", size, d.size)
		}
	}
}

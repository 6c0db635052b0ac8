package gomoku

import (
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

func TestAFormIsResumedFromItsText(t *testing.T) {
	for _, was := range []options{
		{rule: gomoku.Renju, size: 13, opening: gomoku.Centre},
		{rule: gomoku.Standard, size: 15, opening: gomoku.Swap2, named: "I7"},
		{fromSetUp: true, board: gomoku.NewBoard(19), turn: game.Second},
	} {
		o := options{fromSetUp: was.fromSetUp}
		if err := o.Resume(was.Text()); err != nil || o != was {
			t.Errorf("%q gave %q, %v", was.Text(), o.Text(), err)
		}
		for _, damaged := range []string{"", "renju", "renju x", "chess 15"} {
			if o.Resume(damaged) == nil || o != was {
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
			fresh, _ := newSheetPart(nil, position)
			o := fresh.Options.(*options)
			o.Recall(choices)
			if o.Choices() != want {
				t.Errorf("%q from %q gave %q", choices, position, o.Choices())
			}
		}
	}
}

func TestAnotherRuleNeverEnlargesTheBoard(t *testing.T) {
	for size, want := range map[int]int{19: 15, 15: 15, 13: 13} {
		o := options{size: size}
		o.setRule(gomoku.Renju)
		o.setRule(gomoku.Freestyle)
		if o.size != want {
			t.Errorf("%d became %d", size, o.size)
		}
	}
}

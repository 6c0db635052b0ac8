package tomek

import (
	"testing"

	"sanqi/rules/game"
)

func TestTheNextSheetKeepsTheChoiceOfT(t *testing.T) {
	for _, where := range places {
		o, next := options{where, game.Point{Col: 3}}, options{}
		next.Recall(o.Choices())
		if next != o {
			t.Errorf("after %+v the sheet has %+v", o, next)
		}
	}
	var first options
	first.Recall("")
	if first.where != "random" {
		t.Errorf("a newcomer is offered %+v", first)
	}
}

func TestAFormIsResumedFromItsText(t *testing.T) {
	was, o := options{"chosen", game.Point{Col: 3, Row: 1}}, options{}
	if err := o.Resume(was.Text()); err != nil || o != was {
		t.Errorf("got %+v, %v", o, err)
	}
	var here fromHere
	if err := here.Resume((&fromHere{turn: game.Second}).Text()); err != nil || here.turn != game.Second {
		t.Errorf("got %+v, %v", here, err)
	}
	for _, damaged := range []string{"", "chosen", "chosen e1", "far a1"} {
		if o.Resume(damaged) == nil || here.Resume(damaged) == nil || o != was {
			t.Errorf("%q was taken", damaged)
		}
	}
}

package tomek

import (
	"testing"

	"sanqi/rules/game"
)

func TestTheNextSheetKeepsTheChoiceOfT(t *testing.T) {
	for _, where := range places {
		d, next := draft{where, game.Point{Col: 3}}, draft{}
		next.Recall(d.Choices())
		if next != d {
			t.Errorf("after %+v the sheet has %+v", d, next)
		}
	}
	var first draft
	first.Recall("")
	if first.where != "random" {
		t.Errorf("a newcomer is offered %+v", first)
	}
}

func TestAFormIsResumedFromItsText(t *testing.T) {
	was, d := draft{"chosen", game.Point{Col: 3, Row: 1}}, draft{}
	if err := d.Resume(was.Text()); err != nil || d != was {
		t.Errorf("got %+v, %v", d, err)
	}
	var here fromHere
	if err := here.Resume((&fromHere{turn: game.Second}).Text()); err != nil || here.turn != game.Second {
		t.Errorf("got %+v, %v", here, err)
	}
	for _, damaged := range []string{"", "chosen", "chosen e1", "far a1"} {
		if d.Resume(damaged) == nil || here.Resume(damaged) == nil || d != was {
			t.Errorf("%q was taken", damaged)
		}
	}
}

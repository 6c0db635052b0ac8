package tomek

import (
	"testing"

	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

func TestTheNextFormKeepsTheChoiceOfT(t *testing.T) {
	store.Use(store.Memory{})
	for _, where := range append(places, "chosen", "random") {
		d := new(draft)
		d.choose(where, game.Point{Col: 3})
		start, _ := d.Start()
		next, _ := newDraft(start.(game.View), "")
		if got := next.(*draft); got.where != where || where == "chosen" && got.chosen != d.chosen {
			t.Errorf("after %+v the form has %+v", d, got)
		}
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

package newgame

import (
	"testing"

	"sanqi/app/internal/nav"
	"sanqi/rules/game"
)

// lose starts the game on the sheet, resigns it after a move, and opens the sheet again.
func (v visit) lose(t *testing.T) visit {
	t.Helper()
	v.Submit()
	s := v.started(t)
	if err := s.Play("a1"); err != nil {
		t.Fatal(err)
	}
	if err := s.Resign(); err != nil {
		t.Fatal(err)
	}
	nav.Go(nav.To("/"))
	return v.open("")
}

func TestTheLevelFollowsTheRatingUntilAnotherIsChosen(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	v.game.Computer.Ratings = []int{300, 500, 2000}
	v = v.lose(t) // which leaves about 550
	if v.Form.Level != 2 {
		t.Fatalf("at %d the sheet offers level %d", v.Form.Standing.Points(), v.Form.Level)
	}
	v.Form.ChooseLevel(3)
	v = v.reload().lose(t)
	if v.Form.Level != 3 {
		t.Fatalf("level 3 was chosen, and %d is offered", v.Form.Level)
	}
	v.Form.ChooseLevel(2)
	v = v.lose(t).lose(t)
	if v.Form.Level != 1 {
		t.Errorf("at %d the sheet offers level %d", v.Form.Standing.Points(), v.Form.Level)
	}
}

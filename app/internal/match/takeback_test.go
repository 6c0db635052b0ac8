package match_test

import (
	"errors"
	"slices"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

func agreeAll(m *match.Match) *match.Match {
	for _, seat := range m.Awaited() {
		m.Agree(seat)
	}
	return m
}

func TestWhichUndoNeedsAgreement(t *testing.T) {
	silent := hidden
	silent.Reveals = nil
	for name, test := range map[string]struct {
		rules game.Definition
		moves string
		asks  bool
	}{
		"a move that revealed something": {hidden, "a1 c1", true},
		"where all know the same":        {matchtest.Rules(2, game.HiddenFromAll), "c1", true},
		"a later, quiet move":            {hidden, "c1 a1", false},
		"where nothing is hidden":        {open, "c1", false},
		"the end, which showed all":      {hidden, "a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1 a1", true},
		"where the rules do not say":     {silent, "a1", true},
	} {
		emptyStore()
		m := play(t, start(test.rules), test.moves)
		end := m.Current()
		if m.Undo(); (m.Awaited() != nil) != test.asks || (m.Current() == end) != test.asks || m.Assisted() {
			t.Errorf("%s: waiting for %v at move %d", name, m.Awaited(), m.Current().Ply())
		}
		if agreeAll(m); m.Current() != end.Before() || reload(t, test.rules, m.ID()).Assisted() != test.asks {
			t.Errorf("%s: at move %d, assisted %v", name, m.Current().Ply(), m.Assisted())
		}
	}
}

func TestEveryPersonAgreesUnderTheCover(t *testing.T) {
	emptyStore()
	m := play(t, start(matchtest.Rules(4, game.HiddenBySeat), person, person, computer, person), "c1")
	m.Uncover(m.Current())
	m.Undo()
	for _, seat := range []game.Seat{0, 0, 2, 3} {
		m.Agree(seat)
	}
	if m.Uncover(m.Current()); !slices.Equal(m.Awaited(), []game.Seat{1}) || viewer(m.Current()) != game.Nobody || m.CanMove() {
		t.Fatalf("waiting for %v, and showing the view of %d", m.Awaited(), viewer(m.Current()))
	}
	m.Decline()
	if m.Agree(1); m.Assisted() || m.Current().Ply() != 1 || !m.Covered() {
		t.Fatalf("after a refusal the game is at move %d", m.Current().Ply())
	}
	if m.Undo(); len(m.Awaited()) != 3 {
		t.Errorf("consent outlived its question: waiting for %v", m.Awaited())
	}
}

func TestLookingBackIsFreeAndPlayingOnIsATakeBack(t *testing.T) {
	emptyStore()
	m := play(t, start(hidden), "a1 c1 a1")
	m.Show(m.Line()[1])
	m.Uncover(m.Current())
	if err := m.Play("z9"); !errors.Is(err, diag.New("game.no-such-point")) || m.Awaited() != nil || m.Assisted() {
		t.Fatalf("an illegal move gives %v, and waits for %v", err, m.Awaited())
	}
	if play(t, m, "b1"); m.Awaited() == nil || m.Current().Ply() != 1 || m.End().Ply() != 3 {
		t.Fatalf("the move was made unasked: %s", lineTo(m.End()))
	}
	if m = reload(t, hidden, agreeAll(m).ID()); lineTo(m.Current()) != ".a1.b1" || !m.Assisted() {
		t.Errorf("the game is %s, assisted %v", lineTo(m.Current()), m.Assisted())
	}
}

func TestAnOldVariationIsNoWayRoundTheQuestion(t *testing.T) {
	for name, goOn := range map[string]func(*match.Match) error{
		"a move":    func(m *match.Match) error { return m.Play("a1") },
		"resigning": (*match.Match).Resign,
	} {
		emptyStore()
		m := play(t, start(hidden), "a1")
		m.Undo()
		m.Show(play(t, m, "c1").Current().Variations()[1])
		m.Uncover(m.Current())
		if err := goOn(m); err != nil || m.Awaited() == nil || lineTo(m.Current()) != ".a1" {
			t.Errorf("%s leads to %s, %v", name, lineTo(m.Current()), err)
		}
	}
}

func TestPeopleAgreeOnceToEachTakeBack(t *testing.T) {
	emptyStore()
	m := play(t, start(hidden), "c1 c1")
	m.Undo()
	m = reload(t, hidden, agreeAll(m).ID())
	m.Undo()
	if m.Awaited() == nil {
		t.Fatal("agreeing to one take-back allowed another")
	}
	m = reload(t, hidden, agreeAll(m).ID())
	if play(t, m, "c1 a1"); lineTo(m.Current()) != ".c1.a1" {
		t.Fatalf("they are asked again at %s", lineTo(m.Current()))
	}
	m.Undo()
	if m.Undo(); m.Awaited() == nil || m.Current().Ply() != 1 {
		t.Error("a move that was made again does not stand")
	}
}

func TestTheComputerTakesNothingBackUnasked(t *testing.T) {
	emptyStore()
	var host matchtest.Host
	m := play(t, host.Run(start(hidden, person, computer)), "a1")
	m.Undo()
	play(t, m, "c1")
	if m.Undo(); m.Thinking() || !slices.Equal(m.Awaited(), []game.Seat{0}) {
		t.Fatalf("thinking %v, waiting for %v", m.Thinking(), m.Awaited())
	}
	if m.Decline(); !m.Thinking() {
		t.Fatal("it does not go on after the question")
	}
	m.Show(m.Current().Variations()[1])
	if m.Resume(); m.Thinking() || m.Awaited() == nil {
		t.Fatal("it goes on in the old variation")
	}
	agreeAll(m)
	host.Reply("c1")
	if m.Undo(); m.Awaited() != nil || m.Current().Ply() != 0 || !m.Assisted() {
		t.Errorf("one who plays alone is asked again, at move %d", m.Current().Ply())
	}
}

func TestALinkKeepsTheMarkAndCanBeExploredUnasked(t *testing.T) {
	emptyStore()
	m := play(t, start(hidden, person, computer), "c1")
	m.Undo()
	_ = agreeAll(m).Resign()
	linked, err := match.FromRoute(hidden, m.Link("/"))
	if err != nil || !linked.Assisted() {
		t.Fatalf("%s gives %v", m.Link("/"), err)
	}
	if linked.Undo(); linked.Awaited() != nil || linked.Current().Ply() != 0 {
		t.Errorf("waiting for %v", linked.Awaited())
	}
}

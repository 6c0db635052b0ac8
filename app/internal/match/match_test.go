package match_test

import (
	"errors"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

func TestUndoGoesBackToAPersonsLastMove(t *testing.T) {
	emptyStore()
	var host matchtest.Host
	m := host.Run(start(open, computer, person))
	if host.Reply("a1"); m.CanUndo() || !m.CanMove() {
		t.Error("the computer's opening move cannot be taken back")
	}
	play(t, m, "a1")
	host.Reply("b1") // which gives it another
	host.Reply("a1")
	if m.Undo(); m.Current().Ply() != 1 || m.End().Ply() != 4 {
		t.Errorf("undid to move %d of %d", m.Current().Ply(), m.End().Ply())
	}
	if got := movesOf(play(t, m, "b1")); got != "a1.b1.B1.a1.b1.a1" {
		t.Errorf("the new move should lead and the old ones stay: %s", got)
	}
}

func TestPlayersKeepTheirSeatsWhenSidesAreSwapped(t *testing.T) {
	emptyStore()
	var host matchtest.Host
	m := play(t, host.Run(start(open, person, computer)), "c1")
	if now := m.Current(); !m.ComputersTurn() || now.Seating().Sides[1] != game.First || now.Mover() != 0 {
		t.Fatalf("after the swap the seating is %+v", now.Seating())
	}
	if err := m.Resign(); err != nil || m.Current().Result().Winner != game.First || m.Current().Mover() != 0 {
		t.Errorf("the person gave up for the wrong side: %+v, %v", m.Current().Result(), err)
	}
	if m.Undo(); m.Current().Ply() != 1 {
		t.Errorf("undoing the resignation leads to move %d", m.Current().Ply())
	}
}

func TestAPersonMovesOnlyInTurnAndResignsOnlyByResign(t *testing.T) {
	emptyStore()
	m := start(open, person, computer)
	for _, move := range []string{game.Resign(game.First), game.Resign(game.Second)} {
		if err := m.Play(move); !errors.Is(err, match.ErrNotAllowed) {
			t.Errorf("%s: %v", move, err)
		}
	}
	if err := m.Play("z9"); !errors.Is(err, diag.New("game.no-such-point")) || m.ID() != "" {
		t.Errorf("an illegal move gives %v, and the ID %q", err, m.ID())
	}
	if err := play(t, m, "a1").Play("a1"); !errors.Is(err, match.ErrNotAllowed) || m.CanMove() {
		t.Errorf("on the computer's turn: %v", err)
	}
}

func TestWhatAMatchHandsOutCannotChangeIt(t *testing.T) {
	emptyStore()
	m := play(t, start(open), "a1 b1")
	exported, _ := m.Export()
	exported.Tree.Delete(exported.Tree.Current())
	m.Players()[0], m.Names()[0] = computer, "someone"
	m.Show(play(t, start(open), "c1").Start()) // a position of another match
	if movesOf(m) != "a1.b1" || m.HasComputer() || m.Names()[0] != "" {
		t.Errorf("the match is now %s, between %v", movesOf(m), m.Players())
	}
}

func TestAScratchMatchIsNeverStored(t *testing.T) {
	memory := emptyStore()
	m := play(t, match.Scratch(open, start(open).Start().State()), "a1 a1")
	if m.Undo(); len(memory) > 0 || m.ID() != "" {
		t.Errorf("stored: %v", memory)
	}
}

// outAlone is a game in which a seat that gives up leaves the others playing.
type outAlone struct {
	game.State
	out []game.Seat
}

func (s outAlone) Play(move string) (next game.State, err error) {
	if move == "event-out" {
		s.out = []game.Seat{2}
		return s, nil
	}
	s.State, err = s.State.Play(move)
	return s, err
}

func TestASeatCanGiveUpAloneAndOnlyOnce(t *testing.T) {
	emptyStore()
	plain := matchtest.Rules(4, game.NothingHidden)
	rules := plain
	rules.WriteStart = func(game.State) (rule, position string) { return "", "" }
	rules.Resignation = func(_ game.State, seat game.Seat) string { return [...]string{"no", "no", "event-out", "no"}[seat] }
	rules.Seating = func(s game.State) game.Seating {
		seating := plain.Seating(s.(outAlone).State)
		seating.Out = s.(outAlone).out
		return seating
	}
	m := match.New(rules, outAlone{State: start(plain).Start().State()}, match.Against(1, 4, 2)...)
	err := m.Resign()
	if now := m.Current(); err != nil || !now.Resigned() || now.Mover() != 2 || !m.ComputersTurn() || m.CanResign() {
		t.Fatalf("after %q by seat %d: %v", now.Move(), now.Mover(), err)
	}
	if m.Undo(); !m.CanResign() {
		t.Error("it cannot be taken back")
	}
}

package match_test

import (
	"errors"
	"testing"
	"time"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/rules/diag"
)

// thinking returns a match in which the computer has just been asked for move 2.
func thinking(t *testing.T) (*match.Match, *matchtest.Host) {
	emptyStore()
	host := new(matchtest.Host)
	return play(t, host.Run(start(open, person, computer)), "a1"), host
}

func TestAnInstantAnswerWaitsAndASlowOneDoesNot(t *testing.T) {
	m, host := thinking(t)
	host.Last().Answer("a1", nil)
	if host.Advance(299 * time.Millisecond); m.Current().Ply() != 1 || !m.Thinking() {
		t.Fatal("the answer came at once")
	}
	if host.Advance(time.Millisecond); m.Thinking() || reload(t, open, m.ID()).Current().Ply() != 2 {
		t.Fatal("the answer was not played and saved")
	}
	play(t, m, "a1")
	host.Advance(time.Second)
	host.Last().Answer("a1", nil)
	if host.Advance(0); m.Current().Ply() != 4 {
		t.Error("a slow answer was delayed")
	}
}

func TestAStaleAnswerIsNeverPlayed(t *testing.T) {
	for name, interrupt := range map[string]func(*match.Match){
		"undo":   (*match.Match).Undo,
		"pause":  (*match.Match).Pause,
		"stop":   (*match.Match).Stop,
		"resign": func(m *match.Match) { _ = m.Resign() },
		"reseat": func(m *match.Match) { _ = m.SetPlayers([]match.Player{person, person}) },
		"away and back": func(m *match.Match) {
			m.Show(m.Start())
			m.Show(m.End())
		},
	} {
		for _, answeredFirst := range []bool{false, true} {
			m, host := thinking(t)
			search := host.Last()
			if answeredFirst { // and waiting to be played
				search.Answer("c1", nil)
			}
			interrupt(m)
			before := movesOf(m)
			if !answeredFirst {
				search.Answer("c1", nil)
			}
			if host.Advance(time.Minute); movesOf(m) != before || !search.Stopped {
				t.Errorf("%s: %s became %s; stopped %v", name, before, movesOf(m), search.Stopped)
			}
		}
	}
}

func TestTheComputerWaitsWhileOneLooksBack(t *testing.T) {
	m, host := thinking(t)
	host.Reply("a1")
	m.Show(m.Line()[1])
	for _, m := range []*match.Match{m, host.Run(reload(t, open, m.ID()))} {
		if m.Thinking() || !m.Paused() {
			t.Fatal("it answers a move that is only looked at")
		}
	}
	first := host.Last().Question
	if m.Resume(); !m.Thinking() || len(host.Searches) != 2 || host.Last().Question != first {
		t.Errorf("it was asked %+v, and then %+v", first, host.Last().Question)
	}
}

func TestAFailureIsReportedAndCanBeTriedAgain(t *testing.T) {
	for code, answer := range map[string]func(*matchtest.Search){
		"play.engine-failed": func(s *matchtest.Search) { s.Answer("", errors.New("boom")) },
		"game.no-such-point": func(s *matchtest.Search) { s.Answer("z9", nil) },
	} {
		m, host := thinking(t)
		answer(host.Last())
		if host.Advance(time.Second); !errors.Is(m.Failure(), diag.New(code)) || !m.Paused() || m.Thinking() {
			t.Errorf("got %v, want %s", m.Failure(), code)
		}
		m.Resume()
		if host.Reply("a1"); m.Failure() != nil || m.Current().Ply() != 2 {
			t.Errorf("the second try gives %v", m.Failure())
		}
	}
}

func TestAHintLastsUntilTheBoardChanges(t *testing.T) {
	m, host := thinking(t)
	if m.AskForHint(7); len(host.Searches) != 1 || host.Last().Stopped {
		t.Fatal("a hint was given on the computer's turn")
	}
	host.Reply("a1")
	m.AskForHint(7)
	if host.Reply("c1"); m.Hint() != "c1" || host.Last().Level != 7 || m.Current().Ply() != 2 {
		t.Errorf("the hint is %q at move %d", m.Hint(), m.Current().Ply())
	}
	if m.Undo(); m.Hint() != "" {
		t.Error("the hint outlived its position")
	}
}

package match_test

import (
	"slices"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/rules/game"
)

func TestAFinishedGameStaysWithThoseWhoPlayedIt(t *testing.T) {
	played := []match.Player{person, computer}
	for _, others := range [][]match.Player{{person, person}, {computer, person}, match.Against(1, 2, 0)} {
		emptyStore()
		var host matchtest.Host
		m := play(t, host.Run(start(open, played...)), "a1")
		host.Reply("a1")
		_ = m.Resign()
		id, moves := m.ID(), movesOf(m)
		if err := m.SetPlayers(others); err != nil || !m.Reseated() || !slices.Equal(m.Players(), others) {
			t.Fatalf("the players are %v, %v", m.Players(), err)
		}
		m.Save()
		if m.Show(m.Start()); m.ComputersTurn() {
			m.Resume()
			host.Reply("b1")
		} else {
			play(t, m, "b1")
		}
		finished := reload(t, open, id)
		if finished.Show(finished.End()); !slices.Equal(finished.Players(), played) || movesOf(finished) != moves {
			t.Errorf("the finished game is now %s between %v", movesOf(finished), finished.Players())
		}
		if copied := reload(t, open, m.ID()); m.Reseated() || !slices.Equal(copied.Players(), others) || lineTo(copied.End()) != ".b1" {
			t.Errorf("they go on in %s between %v", movesOf(copied), copied.Players())
		}
	}
}

func TestRepeatingAFinishedGamesMovesMakesNoCopy(t *testing.T) {
	emptyStore()
	m := play(t, start(open, person, computer), "b1")
	_ = m.Resign()
	_ = m.SetPlayers([]match.Player{person, person})
	m.Show(m.Start())
	if games := list(open); len(games) != 1 || !play(t, m, "b1").Reseated() || len(list(open)) != 1 || !reload(t, open, m.ID()).HasComputer() {
		t.Errorf("the games are %v", list(open))
	}
}

func TestASeatTakenAfterTheEndShowsNothingOfAnUnfinishedBranch(t *testing.T) {
	emptyStore()
	m := play(t, start(hidden, person, computer), "b1")
	m.Undo()
	_ = m.Resign()
	_ = m.SetPlayers([]match.Player{computer, person})
	if m.Show(m.Current().Variations()[1]); viewer(m.Current()) != game.Seat(0) || m.Reseated() {
		t.Errorf("the person is shown the view of seat %d", viewer(m.Current()))
	}
}

func TestOnePersonCannotTakeBackTheEndOfAGameBetweenTwo(t *testing.T) {
	emptyStore()
	m := play(t, start(hidden), "c1")
	m.Uncover(m.Current())
	_ = m.Resign()
	id := m.ID()
	_ = m.SetPlayers([]match.Player{computer, person})
	m.Undo()
	if play(t, m, "a1"); m.ID() == id || !reload(t, hidden, m.ID()).Assisted() {
		t.Errorf("the copy is %s, assisted %v", lineTo(m.End()), m.Assisted())
	}
	finished := reload(t, hidden, id)
	finished.Uncover(finished.Current())
	if play(t, finished, "a1"); finished.Assisted() || len(finished.Awaited()) != 2 {
		t.Errorf("the finished game is assisted %v, and waits for %v", finished.Assisted(), finished.Awaited())
	}
}

func TestARecordsResultIsNotTheComputers(t *testing.T) {
	emptyStore()
	tree, _ := game.ParseTree(start(open).Start().State(), "b1.b1")
	m, _ := match.Import(open, match.Record{Tree: tree, Result: game.Result{Over: true, Drawn: true}})
	m.Save()
	id := m.ID()
	_ = m.SetPlayers([]match.Player{person, computer})
	m.Show(m.Line()[1])
	if play(t, m, "a1"); !m.HasComputer() || lineTo(m.PlayedLine()[2]) != ".b1.a1" || m.ID() == id {
		t.Errorf("the game against the computer is %s", movesOf(m))
	}
	if record := reload(t, open, id); record.HasComputer() || !record.StatedResult().Drawn || len(record.End().Variations()) > 0 {
		t.Errorf("the record is %s between %v", movesOf(record), record.Players())
	}
}

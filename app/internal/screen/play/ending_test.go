package play

import (
	"testing"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/rules/game"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

// playOut makes moves until the first side has won.
func playOut(v visit) {
	for range tabletest.Length {
		if v.Client.ComputersTurn() {
			v.world.Reply("a1")
		} else {
			v.Type("a1")
		}
	}
}

func TestTheEndingIsToldFromTheUsersSide(t *testing.T) {
	resign := func(v visit) { v.Resign() }
	waitForTheFlag := func(v visit) {
		v.begin("", table.Against(1, 2, 0), table.TimeControl{Base: time.Minute})
		v.Type("a1")
		v.world.Reply("a1")
		for range 70 {
			v.world.Advance(time.Second)
		}
	}
	agree := func(v visit) {
		v.OfferDraw()
		v.world.Reply(job.DrawAnswer(true))
	}
	for name, c := range map[string]struct {
		seats, level int
		people       []game.Seat
		play         func(visit)
		want         Ending
	}{
		"a win":           {2, 2, []game.Seat{0}, playOut, Ending{Mood: Won, Title: "You won!", Detail: "Four in a row · You beat Medium"}},
		"a loss":          {2, 2, []game.Seat{1}, playOut, Ending{Mood: Lost, Title: "You lost", Detail: "Four in a row · Medium won"}},
		"resigning":       {2, 1, []game.Seat{0}, resign, Ending{Mood: Lost, Title: "You lost", Detail: "You resigned · Easy won"}},
		"time":            {2, 1, []game.Seat{0}, waitForTheFlag, Ending{Mood: Lost, Title: "You lost", Detail: "You ran out of time · Easy won"}},
		"an agreed draw":  {2, 1, []game.Seat{0}, agree, Ending{Mood: Drawn, Title: "Draw", Detail: "By agreement"}},
		"two people":      {2, 0, nil, resign, Ending{Mood: Decided, Title: "South wins", Detail: "North resigned"}},
		"partners":        {4, 1, []game.Seat{0, 2}, playOut, Ending{Mood: Won, Title: "You won!", Detail: "Four in a row · You beat Easy"}},
		"people each way": {4, 1, []game.Seat{0, 1}, playOut, Ending{Mood: Decided, Title: "North wins", Detail: "Four in a row"}},
		"a swap after the end": {
			2, 1, []game.Seat{0}, func(v visit) { v.Resign(); v.SwapSeats() }, Ending{Mood: Lost, Title: "You lost", Detail: "You resigned · Easy won"},
		},
	} {
		v := visitTo(tabletest.Rules(c.seats, game.NothingHidden), "")
		v.newGame(c.level, c.people...)
		c.play(v)
		if EndingOf(i18n.English, v.game, v.Client, v.Client.Here()) != c.want {
			t.Errorf("%s: got %+v, want %+v", name, EndingOf(i18n.English, v.game, v.Client, v.Client.Here()), c.want)
		}
	}
}

func TestASideWithNoMoveIsNamed(t *testing.T) {
	g := newVisit(game.NothingHidden, "").game
	if why := g.Why(i18n.English, nil, game.Result{Over: true, Winner: game.First, Reason: "result.no-move"}); why != "South has no move left" {
		t.Errorf("got %q", why)
	}
}

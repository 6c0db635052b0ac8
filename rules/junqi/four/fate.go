package four

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Fate says whether an army is in the game, or else why not.
type Fate uint8

// The fates.
const (
	Playing Fate = iota
	FlagTaken
	NoMove
	Resigned
	OutOfTime
	Left   // its player has gone, or it is out for a cause that is not known
	Absent // it has no player, in a game of two armies
)

var fateNames = []string{"playing", "flag", "no-move", "resigned", "time", "left", "absent"}

// String returns a word such as "flag" or "no-move".
func (f Fate) String() string { return fateNames[f] }

// Fates holds the Fate of each army, and so who is at the table. Where only two
// armies are, they are enemies wherever they sit.
type Fates [Armies]Fate

// Seats returns the army of each seat. With four armies, an army's number is its seat.
// With two, seat 0 has the one that moves first.
func (f Fates) Seats() []Army {
	if !f.isDuel() {
		return []Army{Red, Green, Purple, Blue}
	}
	return slices.DeleteFunc([]Army{Red, Blue, Purple, Green}, func(a Army) bool { return f[a] == Absent })
}

func (f Fates) isDuel() bool { return slices.Contains(f[:], Absent) }

// Side returns the side of an army that is not Absent.
func (f Fates) Side(a Army) game.Side {
	if f.isDuel() && a != f.Seats()[0] {
		return game.Second
	} else if f.isDuel() {
		return game.First
	}
	return game.Side(a % 2)
}

// Team returns the armies of a side, in the game or not.
func (f Fates) Team(side game.Side) []Army {
	return slices.DeleteFunc(f.Seats(), func(a Army) bool { return f.Side(a) != side })
}

// Friends reports whether two armies are one and the same, or partners.
func (f Fates) Friends(a, b Army) bool { return a == b || a == b.Opposite() && !f.isDuel() }

// result is that of a game that nothing but the loss of armies has ended.
func (f Fates) result() game.Result {
	var plays [2]bool
	for a := range Armies {
		if f[a] == Playing {
			plays[f.Side(a)] = true
		}
	}
	switch {
	case plays[game.First] && plays[game.Second]:
		return game.Result{}
	case plays[game.First]:
		return game.Result{Over: true, Winner: game.First, Reason: reasonOut}
	case plays[game.Second]:
		return game.Result{Over: true, Winner: game.Second, Reason: reasonOut}
	}
	return game.Result{Over: true, Drawn: true, Reason: "result.neither-moves"}
}

const reasonOut = "four.result-out"

// Name returns the name of a side as a message: that of its army, or of both.
func (f Fates) Name(side game.Side) *diag.Diagnostic {
	team := f.Team(side)
	if len(team) == 1 {
		return diag.New(string(team[0].term()))
	}
	return diag.New([...]string{"four.first-team", "four.second-team"}[side])
}

// Tell returns the message that says why an army is out.
func (f Fates) Tell(a Army) *diag.Diagnostic { return diag.New("four.fate."+f[a].String(), a.term()) }

// Why returns the message that says why a game has a result: what became of each loser.
func (f Fates) Why(r game.Result) *diag.Diagnostic {
	if r.Reason != reasonOut {
		return diag.New(r.Reason)
	}
	losers := f.Team(r.Winner.Other())
	if len(losers) == 1 {
		return f.Tell(losers[0])
	}
	return diag.New("four.both", f.Tell(losers[0]), f.Tell(losers[1]))
}

package junqi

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
	LostFlag
	NoMove
	Resigned
	OutOfTime
	Left   // its player has gone, or it is out for a cause that is not known
	Absent // it has never been in the game
)

var fateNames = []string{"playing", "flag", "no-move", "resigned", "time", "left", "absent"}

// String returns a word such as "flag" or "no-move".
func (f Fate) String() string { return fateNames[f] }

// Fates holds the Fate of each army, and so who is at the table. Where only two
// armies are, they are enemies wherever they sit.
type Fates [Colours]Fate

// Seats returns the army of each seat. Four are seated clockwise from Red, as QQ's
// client numbers them. Of two, seat 0 has the one that moves first.
func (f Fates) Seats() []Colour {
	if !f.IsDuel() {
		return []Colour{Red, Green, Purple, Blue}
	}
	return slices.DeleteFunc([]Colour{Red, Blue, Purple, Green}, func(a Colour) bool { return f[a] == Absent })
}

// IsDuel reports whether only two armies have ever been in the game.
func (f Fates) IsDuel() bool { return slices.Contains(f[:], Absent) }

// Side returns the side of an army that is not Absent.
func (f Fates) Side(a Colour) game.Side {
	switch {
	case !f.IsDuel():
		return game.Side(a % 2)
	case slices.ContainsFunc(f[:a], func(earlier Fate) bool { return earlier != Absent }):
		return game.Second
	}
	return game.First
}

// Team returns the armies of a side, in the game or not.
func (f Fates) Team(side game.Side) []Colour {
	return slices.DeleteFunc(f.Seats(), func(a Colour) bool { return f.Side(a) != side })
}

// Playing returns the armies that are in the game, in the order of their seats.
func (f Fates) Playing() []Colour {
	return slices.DeleteFunc(f.Seats(), func(a Colour) bool { return f[a] != Playing })
}

// Friends reports whether two armies are one and the same, or partners.
func (f Fates) Friends(a, b Colour) bool { return a == b || a == b.Opposite() && !f.IsDuel() }

// result is that of a game that nothing but the loss of armies has ended.
func (f Fates) result() game.Result {
	var plays [2]bool
	for a := range Colours {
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
	return neitherMoves
}

const reasonOut = "four.result-out"

// Name returns the name of a side as a message: that of its army, or of both.
func (f Fates) Name(side game.Side) *diag.Diagnostic {
	team := f.Team(side)
	if len(team) == 1 {
		return diag.New(string(team[0].Term()))
	}
	return diag.New([...]string{"four.first-team", "four.second-team"}[side])
}

// Tell returns the message that says why an army is out.
func (f Fates) Tell(a Colour) *diag.Diagnostic { return diag.New("four.fate."+f[a].String(), a.Term()) }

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

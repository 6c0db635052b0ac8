package conformance

import (
	"slices"
	"testing"

	"sanqi/rules/game"
)

// checkStart writes the start, reads it back, and replays the game from that.
func checkStart(t *testing.T, d game.Definition, tree *game.Tree) {
	t.Helper()
	rule, position := d.WriteStart(tree.Root().State())
	start, err := d.ReadStart(rule, position)
	if err != nil {
		t.Fatalf("the start %q %q does not read back: %v", rule, position, err)
	}
	if rule2, position2 := d.WriteStart(start); rule2 != rule || position2 != position {
		t.Fatalf("the start %q %q reads back as %q %q", rule, position, rule2, position2)
	}
	again, err := game.ParseTree(start, tree.String())
	if got, want := describe(again.Current().State()), describe(tree.Current().State()); err != nil || got != want {
		t.Fatalf("from %q %q the game ends as %s and not %s: %v", rule, position, got, want, err)
	}
}

// checkSeats checks the seats in every position of a finished game.
func checkSeats(t *testing.T, d game.Definition, tree *game.Tree) {
	t.Helper()
	start := tree.Root().State()
	seats, secrecy := len(d.Seating(start).Sides), d.Secrecy(start)
	for ply, n := range tree.Line() {
		state := n.State()
		seating := d.Seating(state)
		switch {
		case len(seating.Sides) != seats || d.Secrecy(state) != secrecy:
			t.Fatalf("move %d changes the number of seats or the secrecy", ply)
		case !slices.Contains(seating.Sides, game.First) || slices.Max(seating.Sides) != game.Second:
			t.Fatalf("after move %d the seats play for %v, and not for the two sides", ply, seating.Sides)
		case seating.ToAct < 0 || int(seating.ToAct) >= seats || slices.Contains(seating.Out, seating.ToAct) && !n.Result().Over:
			t.Fatalf("after move %d seat %d of %d is to act", ply, seating.ToAct, seats)
		case !n.Result().Over:
			checkResignation(t, d, state)
		}
	}
}

// checkResignation lets the seat to act give up. Unless that loses the game, the seat must be out.
// Only its partner can then still win, as it does if the next enemy has no move.
func checkResignation(t *testing.T, d game.Definition, state game.State) {
	t.Helper()
	seating, tree := d.Seating(state), game.NewTree(state)
	move := d.Resign(state, seating.ToAct)
	if err := tree.Play(move); err != nil || !moveForm.MatchString(move) {
		t.Fatalf("%s: seat %d cannot give up with %q: %v", describe(state), seating.ToAct, move, err)
	}
	result, side := tree.Current().Result(), seating.Sides[seating.ToAct]
	if result.Over && !result.Drawn && result.Winner != side {
		return
	}
	switch after := d.Seating(tree.Current().State()); {
	case result.Over && !playsOn(after, side):
		t.Fatalf("%s: seat %d gives up and does not lose", describe(state), seating.ToAct)
	case !slices.Contains(after.Out, seating.ToAct):
		t.Fatalf("%s: seat %d gives up and is not out", describe(state), seating.ToAct)
	}
}

// playsOn reports whether a side has a seat that is not out.
func playsOn(seating game.Seating, side game.Side) bool {
	for seat, seatsSide := range seating.Sides {
		if seatsSide == side && !slices.Contains(seating.Out, game.Seat(seat)) {
			return true
		}
	}
	return false
}

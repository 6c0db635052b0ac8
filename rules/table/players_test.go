package table

import (
	"slices"
	"testing"

	"sanqi/rules/game"
)

func TestOnlyAComputerOnTheSideOfAllThePeopleIsAPartner(t *testing.T) {
	sides := []game.Side{game.First, game.Second, game.First, game.Second}
	for _, c := range []struct {
		people []game.Seat
		want   []int
	}{
		{[]game.Seat{0}, []int{0, 1, 3, 1}},
		{[]game.Seat{3}, []int{1, 3, 1, 0}},
		{[]game.Seat{0, 2}, []int{0, 1, 0, 1}},
		{[]game.Seat{0, 1}, []int{0, 0, 1, 1}},
		{nil, []int{1, 1, 1, 1}},
	} {
		players := Against(1, 4, c.people...).WithPartnerLevel(sides, 3)
		if !slices.Equal(players.Levels(), c.want) || players.Level(sides) != 1 {
			t.Errorf("with people at %v the levels are %v, and the opponents' is %d", c.people, players.Levels(), players.Level(sides))
		}
		if got := players.PartnerLevel(sides); (got == 3) != slices.Contains(c.want, 3) {
			t.Errorf("with people at %v the partner's level is %d", c.people, got)
		}
	}
}

package progress

import (
	"slices"
	"testing"

	"sanqi/app/internal/saved"
)

func TestALadderKeepsAssistedGamesApart(t *testing.T) {
	var games []saved.Counted
	for _, score := range []saved.Score{
		{Game: "a", Level: 1}, {Game: "a", Level: 1, Outcome: saved.Lost}, {Game: "b", Level: 2},
		{Game: "a", Level: 2, Helped: true}, {Game: "a", Level: 9, Outcome: saved.Drawn},
	} {
		games = append(games, saved.Counted{Score: score})
	}
	got := resultsByLevel("a", 3, games)
	want := gameResults{{plain: results{1, 0, 1}}, {assisted: results{1, 0, 0}}, {plain: results{0, 1, 0}}}
	if !slices.Equal(got, want) || got.games() != 4 {
		t.Errorf("got %v, of %d games", got, got.games())
	}
}

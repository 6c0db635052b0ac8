package progress

import (
	"slices"
	"testing"

	"sanqi/app/internal/saved"
)

func TestALadderKeepsAssistedGamesApart(t *testing.T) {
	got := resultsByLevel("a", 3, []saved.Score{
		{Game: "a", Level: 1}, {Game: "a", Level: 1, Outcome: saved.Lost}, {Game: "b", Level: 2},
		{Game: "a", Level: 2, Helped: true}, {Game: "a", Level: 9, Outcome: saved.Drawn},
	})
	want := gameResults{{plain: results{1, 0, 1}}, {assisted: results{1, 0, 0}}, {plain: results{0, 1, 0}}}
	if !slices.Equal(got, want) || got.best() != 1 || got.games() != 4 {
		t.Errorf("got %v, with the best win at %d of %d games", got, got.best(), got.games())
	}
}

package puzzles

import (
	"strings"
	"testing"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/rules/gomoku/puzzle"
)

func TestTheDailyPictureHasOnlyTheStonesThatAreSet(t *testing.T) {
	nav.UseMemory("#/")
	p := puzzle.Daily(time.Date(2031, 5, 17, 0, 0, 0, 0, time.UTC))
	markup := dailyCard(i18n.English, p, "2031-05-17", 1).Board.Markup
	stones, set := p.Start.Board(), map[string]int{}
	for _, stone := range stones.All() {
		set[stone.String()]++
	}
	for code, shape := range look.Paints.Pieces {
		if got := strings.Count(markup, shape); got != set[code] {
			t.Errorf("it has %d stones of %s, and the puzzle %d", got, code, set[code])
		}
	}
	if strings.Contains(markup, look.Paints.Label) || strings.Contains(markup, "<polyline") {
		t.Error("it has numbers or a line")
	}
}

package junqi_test

import (
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func TestBadPositions(t *testing.T) {
	rows := strings.Repeat("...../", 11)
	for text, want := range map[string]string{
		"..... red":          "1:1: position.row-count 1 12",
		rows + "..K.. red":   "1:69: position.bad-cell K",
		rows + ".... red":    "1:71: position.row-length 4 12 5",
		rows + ".....":       "1:73: junqi.bad-turn",
		rows + "..... green": "1:73: junqi.bad-turn",
	} {
		if _, err := junqi.ParsePosition(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParseStart(f *testing.F) {
	for _, rules := range allRules {
		name, text := rules.Board.Definition().WriteStart(junqi.RandomStart(rules, seeded(1)))
		f.Add(name, text, "a6-a7")
		f.Add(name, text, junqi.Leave(junqi.Red, junqi.Resigned))
	}
	f.Fuzz(func(t *testing.T, rules, text, move string) {
		for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
			s, err := board.ParseStart(rules, text)
			if err != nil {
				continue
			}
			if name, again := board.Definition().WriteStart(s); name != rules || !strings.EqualFold(again, text) {
				t.Errorf("reads back as %s %s", name, again)
			}
			next, err := s.Play(move)
			if (err == nil) != slices.Contains(s.Moves(), move) && !game.IsEvent(move) {
				t.Errorf("%s: %v", move, err)
			}
			if err == nil {
				board.Definition().View(next, 0)
			}
		}
	})
}

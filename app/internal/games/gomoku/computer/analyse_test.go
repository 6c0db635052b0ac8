package computer

import (
	"slices"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/puzzle"
)

func toAnalyse(s gomoku.State, leftOut ...string) job.Request {
	return job.About("gomoku", job.Analyse, s.Rule().String(), s.String(), leftOut...)
}

func TestAnalysisPutsALongWinFirstAndDrawsItWhole(t *testing.T) {
	p := puzzle.WinsByFours()[len(puzzle.WinsByFours())-1]
	found := analysed(t, 3, toAnalyse(p.Start))
	best := found.Values[0]
	if best.WinIn <= 0 || best.WinIn > len(p.Solution)+2 || len(found.Values) > usualLines || !playLine(t, p.Start, best.Line).Result().Over {
		t.Errorf("got %+v", found)
	}
}

func TestAnalysisShowsAWinByThreatsThatTheSearchHasNoTimeFor(t *testing.T) {
	s := slowThreat(game.First)
	win := analysed(t, 1, toAnalyse(s)).Values[0]
	if win.WinIn != 5 || win.Move() != "f5" || !playLine(t, s, win.Line).Result().Over {
		t.Errorf("got %+v", win)
	}
	for _, other := range analysed(t, 6, toAnalyse(s, "f5")).Values {
		if other.Move() == "f5" {
			t.Errorf("f5 was left out, but got %+v", other)
		}
	}
}

func TestEveryReportHasDifferentLegalLinesBestFirst(t *testing.T) {
	s, r := opened(t, "renju", "h8 i9 j8 g8 h7 h9")
	r.Level = 5
	var depths []int
	check := func(text string) {
		found := findingsOf(t, text)
		depths = append(depths, found.Reached)
		moves := map[string]bool{}
		for i, v := range found.Values {
			playLine(t, s, v.Line)
			moves[v.Move()] = true
			if i > 0 && v.Better(found.Values[i-1]) {
				t.Errorf("out of order: %+v", found)
			}
		}
		if len(moves) != r.Level {
			t.Errorf("want %d moves: %+v", r.Level, found)
		}
	}
	text, err := analyseTo(9, r, alone(check))
	check(text)
	if err != nil || !slices.IsSorted(depths) || depths[0] != firstLook.Depth || depths[len(depths)-1] != 9 {
		t.Errorf("depths %v, %v", depths, err)
	}
}

// In these puzzles one move alone does not lose. A line that turns out to must give way before it is reported.
func TestAMoveThatTheFirstLookMissedTakesThePlaceOfALine(t *testing.T) {
	for _, p := range puzzle.Collection() {
		r := toAnalyse(p.Start)
		r.Level = 1
		if p.Kind != puzzle.Defence || analysed(t, firstLook.Depth, r).Values[0].Move() == p.Solution[0] {
			continue
		}
		text, err := analyseTo(12, r, alone(func(text string) {
			if best := findingsOf(t, text).Values[0]; best.WinIn < 0 {
				t.Errorf("puzzle %s passes for lost: %+v", p.ID, best)
			}
		}))
		if err == nil && findingsOf(t, text).Values[0].Move() == p.Solution[0] {
			return
		}
	}
	t.Error("the search always keeps its first choice")
}

package computer

import (
	"strings"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/puzzle"
)

func TestAnalysisPutsALongWinFirstAndDrawsItWhole(t *testing.T) {
	p := puzzle.WinsByFours()[len(puzzle.WinsByFours())-1]
	rounds := 0
	check := func(text string) {
		rounds++
		found, err := job.ParseFindings(job.Reply{Text: text})
		if err != nil {
			t.Fatal(err)
		}
		best := found.Values[0]
		if best.WinIn <= 0 || best.WinIn > len(p.Solution)+2 || len(found.Values) > usualLines {
			t.Errorf("round %d: %+v", rounds, found)
		}
		if played, err := game.ParseTree(p.Start, strings.Join(best.Line, ".")); rounds == 1 && (err != nil || !played.Current().Result().Over) {
			t.Errorf("%v stops short of five", best.Line)
		}
	}
	check((&analysis{state: p.Start, lines: usualLines}).run(engine.Limits{Depth: 3}, check))
	if rounds < 2 {
		t.Error("no progress was reported")
	}
}

func TestAnalysisShowsAWinByThreatsThatTheSearchHasNoTimeFor(t *testing.T) {
	s := slowThreat(game.First)
	best := func(leftOut ...string) coach.Value {
		found, err := job.ParseFindings(job.Reply{Text: (&analysis{state: s, lines: usualLines, leftOut: leftOut}).run(engine.Limits{Nodes: 1}, func(string) {})})
		if err != nil || len(found.Values) == 0 {
			t.Fatal(found, err)
		}
		return found.Values[0]
	}
	win := best()
	played, err := game.ParseTree(s, strings.Join(win.Line, "."))
	if err != nil || win.WinIn != 5 || win.Move() != "f5" || !played.Current().Result().Over {
		t.Errorf("got %+v, %v", win, err)
	}
	if other := best("f5"); other.Move() == "f5" {
		t.Errorf("f5 was left out, but got %+v", other)
	}
}

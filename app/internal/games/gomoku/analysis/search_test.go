package analysis_test

import (
	"strconv"
	"testing"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/games/gomoku/analysis"
)

func TestTheSearchDeepensAndALineIsAdded(t *testing.T) {
	v := arrive(t, "?moves=j10.k11.k9.i11")
	v.timer.Advance(analysis.Pause)
	depths := map[string]bool{}
	v.worker.WorkUntil(func() bool {
		depths[v.Attr(".status", "data-depth")] = true
		return len(depths) > 1 && len(v.Found().Values[0].Line) > 2
	})
	v.WantCount(".status[data-thinking]", 1)
	v.WantCount(".candidate", 3)
	v.ToggleLine(v.Found().Values[0])
	v.Line().ShowFirst(2)
	v.WantCount(".plan", 2)
	v.AddLine()
	v.AddLine()
	v.wantMoves(6)
	load(t).wantMoves(6)
}

func TestAnEngineThatIsOffStaysOff(t *testing.T) {
	v := arrive(t, "?moves=j10.k11")
	v.searchUntil(".candidate")
	v.SetEngine(false)
	for _, v := range []visit{v, load(t)} {
		v.timer.Advance(time.Second)
		v.WantCount(".candidate, .plan, [data-thinking], .engine-lines", 0)
		if v.worker.Running() {
			t.Error("it searches")
		}
	}
}

func TestOnlyThePositionAtWhichTheUserStaysIsSearched(t *testing.T) {
	v := arrive(t, "?moves=h8.i9.j10")
	v.showPly(2)
	v.showPly(1)
	v.timer.Advance(time.Second)
	v.showPly(0)
	v.Stop()
	v.timer.Advance(time.Second)
	if len(v.worker.Asked) != 1 || v.worker.Running() {
		t.Errorf("the worker was asked %v, and runs: %v", v.worker.Asked, v.worker.Running())
	}
}

func TestAThreatAndAForcedWinAreDrawn(t *testing.T) {
	v := arrive(t, "?start=15&moves=h8.a1.i8.a15.j8")
	v.ToggleQuestion(analysis.Threat)
	v.searchUntil(".plan")
	v.WantText(".verdict-sentence", "If White passes: Black wins in 3 moves")
	v.WantCount(".plan", 3)
	v.pick("o1")
	v.searchUntil(".plan")
	v.WantText(".verdict-sentence", "Black wins in 3 moves")
	v.WantCount(".plan-first", 2)
	v.WantAttr(`[data-action="threat"]`, "aria-pressed", "false")
}

func TestTheLinesAndTheTimeAreChosen(t *testing.T) {
	v := arrive(t, renju+"h8.h9.i9")
	v.SetLineCount("8")
	v.searchUntil(`[data-line="8"]`)
	v.WantCount("[data-line]", 8)
	v.WantContains("[data-speed]", "positions a second")
	v.SetSeconds("soon")
	v.WantContains(errorNotice, "from 0.1 to 86400")
	v.SetSeconds("0,3")
	v.searchUntil(`.status[aria-busy="false"]`)
	if budget := v.worker.Last().Budget; budget != 300*time.Millisecond {
		t.Errorf("the engine has %v", budget)
	}
	v.SetLineCount("1")
	v.SetUnlimited(true)

	v = load(t)
	v.searchUntil("[data-line]")
	v.WantCount("[data-line]", 1)
	v.WantCount(`[name="seconds"]`, 0)
	if budget := v.worker.Last().Budget; budget < 24*time.Hour {
		t.Errorf("without a limit, the engine has %v", budget)
	}
}

func TestAMoveIsLeftOutOfTheSearch(t *testing.T) {
	v := arrive(t, renju+"h8.a1.i8.a3.j8")
	v.searchUntil(at("g8") + ".candidate")
	v.OpenTool(analysis.Leaving)
	v.pick("g8 h8")
	v.searchUntil(at("k8") + ".candidate-1")
	v.WantCount(at("g8")+".left-out:not(.candidate)", 1)
	v.WantCount(".left-out", 1)
	v.WantPiece("g8", ".")
	v.pick("g8")
	v.searchUntil(at("g8") + ".candidate:not(.left-out)")
}

func TestAllDefencesAreShown(t *testing.T) {
	v := arrive(t, renju+"h8.a1.i8.a3.j8")
	v.ToggleQuestion(analysis.Defences)
	v.searchUntil(`.status[aria-busy="false"]`)
	v.WantContains(".status", "White has 2 defences against the win by fours.")
	v.WantCount(at("g8")+".defence, "+at("k8")+".defence", 2)
	v.showPly(4)
	v.WantCount(".defence", 0)
}

func TestASearchThatFailsSaysSo(t *testing.T) {
	v := arrive(t, renju+"h8")
	v.ToggleQuestion(analysis.Defences)
	v.timer.Advance(analysis.Pause)
	v.worker.Reply(job.Reply{Stage: job.Failed})
	v.WantCount(errorNotice, 1)
	v.WantCount(`[data-thinking], [data-action="defences"][aria-pressed="true"]`, 0)
}

func TestDefencesOfALostPositionSayThatItIsLost(t *testing.T) {
	v := arrive(t, "?start=15&moves=So-xh8-xi8-xj8-xc12-xd12-xe13-xe14-xl2-xm2-xk3-xk4-oj9-oh7")
	v.ToggleQuestion(analysis.Defences)
	v.searchUntil(`.status[aria-busy="false"]`)
	v.WantContains(".status", "White is lost, though 2 moves stop the win by fours.")
}

func TestUnderProOnlyAllowedPointsAreAdvised(t *testing.T) {
	v := arrive(t, "?rule=freestyle.pro&start=15&moves=h8.h9")
	v.searchUntil(".candidate")
	v.WantCount(".candidate", 3)
	for _, col := range "fghij" {
		for row := 6; row <= 10; row++ {
			v.WantCount(at(string(col)+strconv.Itoa(row))+".candidate", 0)
		}
	}
	v.WantCount(`[data-action="threat"]`, 0)
}

func TestWhiteIsAdvisedWhichOfferToKeep(t *testing.T) {
	v := arrive(t, "?rule=renju.rif&start=15&moves=h8.h9.i9.choose-stay.g7.choose-i8.choose-a1")
	v.WantText(at("a1"), "B")
	v.searchUntil(".candidate")
	v.WantContains(".status", "White’s best: B (a1)")
	v.WantCount(at("a1")+".candidate-1, "+at("i8")+".candidate-2", 2)
	v.WantText(at("a1")+" span", "B")
	v.WantContains(at("a1")+" small", "%")
	v.Type("b")
	v.WantPiece("a1", "x")
}

func TestNoChanceIsGivenWhileALaterStoneSetsTheBalance(t *testing.T) {
	v := arrive(t, "?rule=renju.rif&start=15&moves=h8")
	v.searchUntil(".candidate")
	v.WantContains(".status", "Any allowed choice will do")
	v.WantCount(".candidate:not(.candidate-1)", 2)
	v.WantText(at("h9"), "=")
}

func TestAColourIsAdvisedAndItsLineAdded(t *testing.T) {
	v := arrive(t, "?rule=standard.swap2&start=15&moves=h8.a1.h9")
	v.searchUntil("[data-line]")
	v.WantContains(".status", "Best: Take Black")
	v.WantCount(`[data-action="choose-swap"].primary`, 1)
	v.WantCount("[data-line]", 3)
	v.ToggleLine(v.Found().Values[0])
	v.AddLine()
	v.WantCount(errorNotice, 0)
	if line := v.Study().Line(); line[4].Move() != "choose-swap" || len(line) < 6 {
		t.Errorf("the line has %d moves, and the fourth is %s", len(line)-1, line[4].Move())
	}
}

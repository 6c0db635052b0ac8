package replay

import (
	"os"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/screentest"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
)

func TestMain(m *testing.M) {
	i18n.AddMessages(os.DirFS(".."))
	m.Run()
}

var twoArmies = &page.Game{
	Rules: junqi.Two.Definition(), Screens: []page.Entry{TwoArmies()}, Computer: page.Computer{Levels: []string{"junqi-level.easy"}},
	Look: page.Look{Side: func(_ i18n.Lang, _ game.View, side game.Side) page.Figure {
		return page.Figure{Name: [...]string{"Red", "Blue"}[side]}
	}},
}

// A visit is the screen of a hidden game that Red has given up, whose review has been asked for.
type visit struct {
	screentest.View
	*Replay
	screen *Screen
	worker *screentest.Worker
}

func open(t *testing.T) visit {
	t.Helper()
	stored(t, "hidden", "a6-a7 b7-b8 e6-e7 "+game.Resign(game.First))
	last.request = job.Request{}
	nav.UseMemory("#/junqi/review?id=a")
	return reopen(t)
}

func reopen(t *testing.T) visit {
	t.Helper()
	s, worker := screentest.Build(t, twoArmies).(*Screen), &screentest.Worker{}
	s.run(worker)
	return visit{screentest.Of(t, s.Render), s.replay, s, worker}
}

var found = coach.Review{Done: 100, Chances: []int{500, 400, 400, 620}, Points: []coach.TurningPoint{
	{
		Ply: 1, Verdict: coach.Mistake, Army: junqi.Red, Played: 40, Possible: 52,
		Better: junqi.Move{From: screentest.Point("e6"), To: screentest.Point("e7")},
		Reason: coach.Reason{Cause: coach.Beats, At: screentest.Point("e7"), Kind: junqi.Marshal, Percent: 88},
	},
	{Ply: 3, Verdict: coach.BadLuck, Army: junqi.Blue, Risk: 12},
}}

func (v visit) reviewed() visit {
	v.worker.Reply(job.Reply{Stage: job.Done, Text: found.String()})
	return v
}

func (v visit) tap(points ...string) {
	for _, name := range points {
		v.pick(screentest.Point(name))
	}
}

func TestTheGameCanBeSteppedThroughWhileTheWorkerReviewsIt(t *testing.T) {
	v := open(t)
	v.ShowPly(2)
	v.WantText(".verdict-sentence", "Move 2 of 3")
	v.worker.Reply(job.Reply{Stage: job.Progress, Text: coach.Review{Done: 40, Chances: found.Chances}.String()})
	v.WantText(".verdict-sentence", "Move 2 of 3 · Blue 60%")
	v.WantText(`[data-action="next-turning-point"]`, "Reviewing… 40%")
	v.WantCount(".turning-points", 0)

	v.worker.Finish()
	v.WantAttr(".chances", "data-reviewed", "100")
	if chances := v.chances(); len(chances) != 5 || chances[4] != 0 || v.Ply() != 2 {
		t.Errorf("the chances are %v, and ply %d is shown", chances, v.Ply())
	}
	if again := reopen(t); len(again.worker.Asked) > 0 || !again.isReviewed() {
		t.Error("the same game is reviewed twice")
	}
}

func TestAReviewThatFailsCanBeStartedAgainAndLeavingStopsIt(t *testing.T) {
	v := open(t)
	v.worker.Reply(job.Reply{Stage: job.Failed, Text: "boom"})
	v.WantCount(`[data-action="start-review"]`, 1)
	v.WantCount("progress", 0)
	v.Restart()
	v.WantCount(`[data-action="start-review"]`, 0)
	wasRunning := v.worker.Running()
	v.screen.OnDismount()
	if !wasRunning || v.worker.Running() {
		t.Error("the worker does not follow the screen")
	}
}

func TestTheTurningPointsAreToldInTurn(t *testing.T) {
	v := open(t).reviewed()
	for _, want := range []string{
		"e6-e7 was better, by what Red knew: 52% against 40%. The Marshal probably beats the piece on e7 (88%).",
		"By what Blue knew, the risk was only 12%.",
		"A mistake by Red: a6-a7",
	} {
		next, _ := v.nextPoint()
		v.ShowPly(next)
		v.WantContains(".status", want)
	}
	v.WantCount(".point.hint", 2)
}

func TestAViewHidesTheOtherArmyAndOutlastsAReload(t *testing.T) {
	v := open(t).reviewed()
	v.screen.watch(junqi.Blue, false)
	if v.screen.address.Changed() {
		t.Error("the screen takes its own address for the user's")
	}
	v = reopen(t)
	v.WantCount(".point.red.concealed", 25)
	v.WantCount("[data-note]", 1)
}

func TestASecondTryShowsOnlyWhatWasKnownAndValuesAMove(t *testing.T) {
	v := open(t).reviewed()
	v.tryAgain(found.Points[0], false)
	v.WantCount(".point.blue.concealed", 25)
	v.WantCount(".point.hint", 0)
	v.tap("b1")
	v.WantContains(".status", "Mines and the flag never move.")
	v.tap("a6", "a7")
	v.WantAttr(".status", "data-outcome", "wrong")
	v.tap("e6", "e7")
	v.WantAttr(".status", "data-outcome", "right")
	if len(v.worker.Asked) != 1 {
		t.Error("the worker is asked about a move that the review has valued")
	}

	v.tap("a6", "b5")
	v.WantAttr(".status", "data-outcome", "checking")
	v.worker.Finish()
	v.WantContains(".status", "a6-b5 gives")
	v.WantCount(".strokes .advice", 0)
	v.showBetter()
	v.WantCount(".point.hint", 2)
	v.WantCount(".strokes .advice", 1)

	v.tap("c6", "b5")
	next, _ := v.nextPoint()
	v.ShowPly(next)
	if v.worker.Running() || v.Ply() != 3 {
		t.Errorf("at ply %d, the try goes on", v.Ply())
	}
	v.WantCount(".point.concealed", 0)
}

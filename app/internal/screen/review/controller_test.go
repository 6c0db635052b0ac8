package review_test

import (
	"strconv"
	"strings"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/tomek"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/review"
	"sanqi/app/internal/screen/screentest"
	"sanqi/app/internal/study"
	"sanqi/rules/gomoku/record"
)

func TestMain(m *testing.M) {
	screentest.AddMessages("../../games")
	m.Run()
}

// In blunders White ignores a three, Black lets the open four go and later
// passes up a five, and Black wins all the same.
const blunders = "h8.h9.i8.i9.j8.a1.a15.o1.k8.g8.o15.a8.l8"

// A visit is a running Controller, and what its screen draws.
type visit struct {
	*review.Controller
	screentest.View
	worker *screentest.Worker
}

// arrive opens a link in an empty browser. The worker has yet to answer.
func arrive(t *testing.T, g *page.Game, query string) visit {
	savedtest.Device(g.Rules)
	review.ForgetLast()
	nav.UseMemory(g.Path(page.Review) + query)
	return comeBack(t, g)
}

// comeBack builds the screen for the address, without a reload.
func comeBack(t *testing.T, g *page.Game) visit {
	s := screentest.Build(t, g).(*review.Screen)
	v := visit{s.Controller(), screentest.Of(t, s.Render), new(screentest.Worker)}
	v.Run(v.worker)
	return v
}

func reviewed(t *testing.T, g *page.Game, query string) visit {
	v := arrive(t, g, query)
	v.worker.Finish()
	return v
}

func (v visit) follow(address string) {
	nav.Go(nav.Parse(address))
	v.FollowAddress()
	v.worker.Finish()
}

func (v visit) try(point, outcome string) {
	v.Try(screentest.Point(point))
	v.worker.Finish()
	v.WantAttr(".status", "data-outcome", outcome)
}

func TestEachBadMoveHasItsReason(t *testing.T) {
	v := reviewed(t, gomoku.Game, "?moves="+blunders)
	v.Open(v.NoteOn(6))
	v.WantAttr(".status", "data-moves", "6")
	v.WantContains(".status", "This leaves an open three at h8–j8 unanswered.")
	v.WantCount(".point.hint", 1)
	v.WantCount(`[data-kind="losing"]`, 1)
	v.Open(v.NoteOn(11))
	v.WantContains(".status", "l8 wins: it makes five, h8–l8.")
}

func TestABadMoveIsTriedAgain(t *testing.T) {
	v := reviewed(t, gomoku.Game, "?moves="+blunders)
	v.TryAgain(v.NoteOn(6))
	v.WantPiece("a1", ".")
	v.try("b2", "wrong")
	v.WantContains(".status", "open three")
	v.try("h8", "open")
	v.WantContains(`[data-notice="error"]`, "already taken")
	v.TryAgain(v.NoteOn(11))
	v.try("l8", "right")
}

func TestTheUnblockedThreeComesFirst(t *testing.T) {
	v := reviewed(t, gomoku.Game, "?moves=g8.j10.h7.k10.f7.k11.g7.i9.i7.l9.e7")
	v.WantContains("[data-summary]", "move 8. This leaves an open three at f7–h7 unanswered.")
	v.WantAttr(".notes li:first-child [data-note]", "data-note", "8")
	v.WantCount(`[data-action="show-losing"]`, 1)
	v.Open(v.NoteOn(8))
	v.WantContains(".status", "blocks the open three at f7–h7")
	v.TryAgain(v.NoteOn(8))
	v.try("l12", "wrong")
}

func TestAWinByThreatsIsShownFromBothSides(t *testing.T) {
	// Black allows White's win that begins at f4, and White allows Black's at d12.
	v := reviewed(t, gomoku.Game, "?start=15&moves=b5.c5.b12.d5.o1.e5.a15.f3.c12.h4.d13.i4.d14.o8")
	n := v.NoteOn(14)
	v.Open(n)
	v.WantContains(".status", "wins: it starts an attack that leads to")
	v.ToggleLine(n, false)
	v.Line().ShowFirst(1)
	v.WantCount(".plan", 1)
	v.WantCount(`[data-action="losing-line"]`, 1)
	v.ToggleLine(n, true)
	v.Line().ShowFirst(1)
	v.WantPiece("o8", ".")
	v.WantContains("[data-line-step]", "o8")
	v.ToggleLine(n, true)
	v.WantPiece("o8", "o")
}

func TestTheMovesOfARenjuOpeningAreExcused(t *testing.T) {
	// The fourth and fifth stones are as bad as can be, and Black then leaves a three unblocked.
	const rest = ".c2.o1.d2.o15.e2"
	for fifth, link := range map[string]string{
		"White picked it": "?rule=renju.rif&moves=h8.h9.j6.choose-swap.b2.choose-a15.choose-i7.a15",
		"in a tournament": "?rule=renju&moves=h8.h9.j6.b2.a15",
	} {
		v := reviewed(t, gomoku.Game, link+rest)
		v.WantContains("[data-summary]", "move 9. This leaves an open three at b2–d2 unanswered.")
		v.WantContains("[data-opening]", "D13 Yusei")
		for ply := 1; ply <= 5; ply++ {
			v.WantCount(`[data-note="`+strconv.Itoa(ply)+`"]`, 0)
		}
		v.WantCount("[data-swapped]", strings.Count(link, "swap"))
		v.Show(5)
		v.WantContains(".status", fifth)
	}
}

func TestAnOpeningThatIsNotOver(t *testing.T) {
	v := reviewed(t, gomoku.Game, "?rule=standard.swap2&moves=a1.h8.o15.choose-add.h9")
	v.WantContains("[data-summary]", "no serious mistake")
	v.WantAttr("[data-graph]", "aria-valuemax", "4")
}

const tomekGame = "?moves=a1.a2.b1.b2.c1.c2.d4.d2"

func TestARightTryLeadsToTheNextBadMove(t *testing.T) {
	v := reviewed(t, tomek.Game, tomekGame)
	v.WantContains("[data-summary]", "X lost the game at move 7.")
	v.Show(4)
	v.WantContains(".status", "A draw with best play")
	v.Show(6)
	v.WantAttr(".status", "data-better", "d1")
	v.TryAgain(v.NoteOn(6))
	v.try("a4", "wrong")
	v.WantCount(`[data-action="next-note"]`, 0)
	v.try("d1", "right")
	v.WantCount(`[data-action="next-note"]`, 1)
	v.TryAgain(v.NoteOn(7))
	v.try("d1", "right")
	v.WantContains(".status", "completes the line a1–d1")
	v.WantCount(`[data-action="next-note"]`, 0)
}

func TestSteppingAwayEndsTheCheckOfATry(t *testing.T) {
	v := reviewed(t, tomek.Game, tomekGame)
	v.TryAgain(v.NoteOn(6))
	v.Try(screentest.Point("a4"))
	v.WantAttr(".status", "data-outcome", "checking")
	v.Show(2)
	v.WantAttr(".status", "data-moves", "2")
	if v.worker.Running() {
		t.Error("the check goes on")
	}
}

func TestAReviewIsCancelledAndStartedAgain(t *testing.T) {
	v := arrive(t, tomek.Game, tomekGame)
	v.worker.Reply(job.Reply{Stage: job.Progress, Text: "40"})
	v.Show(2)
	v.WantAttr("progress", "value", "40")
	v.WantCount(`[data-action="cancel-review"]`, 1)
	v.Stop()
	if v.worker.Running() {
		t.Error("the review goes on")
	}
	v.WantCount(`[data-action="start-review"]`, 1)
	v.Restart()
	v.worker.Finish()
	v.WantCount("[data-graph]", 1)
}

func TestAReviewThatFailsSaysSoUntilItIsStartedAgain(t *testing.T) {
	v := arrive(t, tomek.Game, tomekGame)
	v.worker.Reply(job.Reply{Stage: job.Failed})
	v.WantCount(`[data-notice="error"], [data-action="start-review"]`, 2)
	v.Restart()
	v.WantCount(`[data-notice="error"], [data-action="start-review"]`, 0)
}

func TestComingBackAsksTheWorkerNothing(t *testing.T) {
	reviewed(t, tomek.Game, tomekGame)
	v := comeBack(t, tomek.Game)
	v.WantCount("[data-graph]", 1)
	if len(v.worker.Asked) > 0 {
		t.Errorf("it was asked %v", v.worker.Asked)
	}
}

func TestARecordThatStopsShortOfItsWinIsLost(t *testing.T) {
	reviewed(t, tomek.Game, "?moves=a1.a2.b1.b2.c1.c2").WantContains("[data-summary]", "O lost the game at move 6.")
}

func TestNoOpenGameIsCalledLost(t *testing.T) {
	if summary := reviewed(t, gomoku.Game, "?moves=j10.a1.k10").Text("[data-summary]"); strings.Contains(summary, "lost") {
		t.Error(summary)
	}
}

func TestAnAddressWithoutAWholeGame(t *testing.T) {
	v := reviewed(t, gomoku.Game, "")
	v.WantContains(`[data-notice="info"]`, "no game to review")
	v.follow("#/gomoku/review?id=gone")
	v.WantCount(`[data-notice="error"]`, 1)
	v.follow("#/gomoku/review?moves=h8.h9.h9")
	v.WantContains(`[data-notice="error"]`, "Move 3 (h9) is illegal")
	v.WantAttr("[data-graph]", "aria-valuemax", "2")
}

// reviewedFile stores a record, and reviews it.
func reviewedFile(t *testing.T, sgf string) (visit, *saved.Game) {
	v := reviewed(t, gomoku.Game, "")
	games, err := record.Read([]byte(sgf), record.Options{})
	savedtest.Check(t, err)
	kept := savedtest.Keep(t, gomoku.Game.Rules, saved.File{Tree: games[0].Tree})
	v.follow(kept.Route("/gomoku/review").String())
	return v, kept
}

func TestAProblemIsReviewedFromItsSetUp(t *testing.T) {
	v, _ := reviewedFile(t, `(;GM[4](;AB[hh][ih]PL[W];W[jh])(;AW[gg]PL[B]))`)
	v.WantCount("[data-graph]", 1)
	v.WantPiece("i8", "x")
}

func TestAnalysingAReviewedGameLeavesItsMovesAlone(t *testing.T) {
	v := reviewed(t, gomoku.Game, "?moves="+blunders)
	kept := savedtest.Follow(t, gomoku.Game.Rules, nav.Current())
	kept.Keep()
	v.follow(kept.Route("/gomoku/review").String())
	v.Open(v.NoteOn(6))
	v.WantAttr(`[data-action="leave"]`, "href", kept.Route("/gomoku/play").String())
	link := nav.Parse(v.Attr(`[data-action="analyse"]`, "href"))
	if link.Path != "/gomoku/analysis" || link.Get("ply") != "6" || link.Get("back") != nav.Current().String() {
		t.Errorf("the link to the analysis is %s", link)
	}
	analysis, err := study.Open(savedtest.Follow(t, gomoku.Game.Rules, link), 6, "")
	savedtest.Check(t, err)
	savedtest.Check(t, analysis.Play("c3"))
	comeBack(t, gomoku.Game).WantCount(`[data-note="11"]`, 1)
	if listed := savedtest.List()[0].Game; listed.End().Number() != 13 || !listed.Result().Over {
		t.Errorf("the game has become %s", savedtest.Text(listed))
	}
}

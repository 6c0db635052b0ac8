package worker

import (
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Every test here rests on what the rules prove, and none on how the engine values a position.

// arranged returns a position of 15×15 with Black to move.
func arranged(rule gomoku.Rule, black, white string) game.State {
	b := gomoku.NewBoard(15)
	for side, names := range []string{black, white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := game.ParsePoint(name)
			b.Set(p, gomoku.StoneOf(game.Side(side)))
		}
	}
	s, _ := gomoku.NewState(b, game.First, rule)
	return s
}

func TestTheLastChanceIsTheThreeThatWasLeftUnblocked(t *testing.T) {
	for _, start := range []game.State{
		gomoku.NewGame(19, gomoku.Freestyle, gomoku.FreeOpening), gomoku.NewGame(15, gomoku.Standard, gomoku.FreeOpening), gomoku.NewGame(15, gomoku.Renju, gomoku.FreeOpening),
	} {
		notes := notesOf(t, start, "g8 j10 h7 k10 f7 k11 g7 i9 i7 l9 e7")
		n := notes[8]
		if n.Kind != coach.Losing || n.Fault().Error() != "why.ignores-three f7–h7" || !slices.Contains([]string{"e7", "i7"}, n.Best.Move()) {
			t.Errorf("move 8: %+v", n)
		}
		if n, ok := notes[10]; ok {
			t.Errorf("nothing stops an open four, but %+v", n)
		}
	}
}

func TestTheLastChanceAgainstEachPlainLoss(t *testing.T) {
	const corners = "a1 o1 a15"
	for _, c := range []struct {
		rule                 gomoku.Rule
		black, white, record string
		ply                  int
		fault                string
	}{
		{gomoku.Freestyle, "g8", "h8 i8 j8 k8", "b2 l8", 1, "why.ignores-four h8–k8"},
		{gomoku.Freestyle, "b5 e4 g3", "c5 d5 e5 f3 f4", "o15 f5 g5 f6 f7 f2", 1, "why.loses f5 deed.four-three c5–f5 f3–f5 5"},
		{gomoku.Standard, corners, "h8 i8 j9 j10", "o15 j8 k8 j11 j12 j7", 1, "why.loses j8 deed.double-three"},
		// A block after which the game is lost all the same, to a four and a three at f5.
		{gomoku.Freestyle, "b5", "c5 d5 e5 f3 f4 k12 l12 m12", "a15 j12 i12 n12", 1, "why.ignores-three k12–m12"},
		// Black's fours put the loss off, and the three can be blocked until they have run out.
		{gomoku.Freestyle, "b2 c2 d2", "a2 h8 i8 j8", "e2 f2 o15 k8 l8 g8", 3, "why.ignores-three h8–j8"},
	} {
		n := notesOf(t, arranged(c.rule, c.black, c.white), c.record)[c.ply]
		if n.Kind != coach.Losing || !strings.HasPrefix(n.Fault().Error(), c.fault) {
			t.Errorf("%s: %+v, want %s", c.record, n, c.fault)
		}
	}
}

func TestAFourThatOnlyPutsTheLossOffIsNoBetterMove(t *testing.T) {
	const fours, ends = "b2 c2 d2 b14 c14 d14", "a2 a14 "
	// Two threes cannot both be blocked, however many fours come first.
	if notes := notesOf(t, arranged(gomoku.Freestyle, fours, ends+"h8 i8 j8 j9 j10"), "k8 j11 j12 j7"); len(notes) > 0 {
		t.Errorf("%+v", notes)
	}
	// One can, and that is the move to learn.
	n := notesOf(t, arranged(gomoku.Freestyle, fours, ends+"h8 i8 j8 l11 l12 m11 m12"), "o1 k8 l8 g8")[1]
	if n.Kind != coach.Losing || coach.Describe(n.Before, n.Best.Move()).Error() != "deed.block-three h8–j8" {
		t.Errorf("%+v", n)
	}
}

func TestAWinByThreatsIsProvedAndShownToItsFive(t *testing.T) {
	// White has no win by fours and no double threat, but the three at f4 leads to one at f5.
	// Black lets that be, and White in turn lets Black make two threes at d12.
	start := arranged(gomoku.Freestyle, "b5 b12 c12 d13 d14", "c5 d5 e5 f3 h4 i4")
	notes := notesOf(t, start, "o15 o8")
	allowed, missed := notes[1].Played, notes[2].Best
	if end := playOut(t, start, allowed.Line).Result(); allowed.WinIn != -len(allowed.Line) || end.Winner != game.Second {
		t.Errorf("o15 allows %+v", allowed)
	}
	before := playOut(t, start, []string{"o15"})
	if end := playOut(t, before, missed.Line).Result(); missed.WinIn != len(missed.Line) || missed.WinIn < 7 || end.Winner != game.Second {
		t.Errorf("o8 misses %+v", missed)
	}
	if tried := ask(t, job.Try, before, "f4")[0]; !notes[2].IsFixedBy(tried) {
		t.Errorf("a second try at the win: %+v", tried)
	}
}

func TestTheBetterMoveIsOneThatTheOpeningRuleAllows(t *testing.T) {
	for _, rule := range []string{"standard.pro", "freestyle.long-pro"} {
		start, _ := gomoku.Definition().ReadStart(rule, "15")
		start = playOut(t, start, []string{"h8", "h9"})
		request := job.About("gomoku", job.Review, rule, job.WithMoves("15", []string{"h8", "h9"}), "a1", "i9")
		found, err := job.ParseFindings(lastReply(request.String()))
		if err != nil || len(found.Values) != 3 || len(found.Values[0].Line) == 0 {
			t.Fatalf("%s: %+v, %v", rule, found, err)
		}
		playOut(t, start, found.Values[0].Line)
	}
}

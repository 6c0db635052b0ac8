package coach

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/junqi"
)

func play(t *testing.T, state junqi.State, moves string) junqi.State {
	t.Helper()
	for m := range strings.FieldsSeq(moves) {
		next, err := state.Play(m)
		if err != nil {
			t.Fatalf("%s: %v", m, err)
		}
		state = next.(junqi.State)
	}
	return state
}

func points(t *testing.T, o Oracle, start junqi.State, moves string) string {
	t.Helper()
	review, err := o.Review(start, strings.Fields(moves), func(Review) {})
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	for _, p := range review.Points {
		text := fmt.Sprint(p.Ply, " ", p.Verdict, " ", p.Army)
		switch p.Verdict {
		case Mistake:
			text += fmt.Sprint(" ", p.Better, " ", p.Possible, ">", p.Played, " ", p.Reason.Cause)
		case BadLuck:
			text += fmt.Sprint(" ", p.Risk)
		}
		told = append(told, strings.TrimSpace(text))
	}
	return strings.Join(told, ", ")
}

func TestTheSameLossIsAMistakeOrBadLuckByWhatWasKnown(t *testing.T) {
	start := position(t, junqi.Hidden, "Bc6 Ge2 ac7 ga10")
	for _, test := range []struct {
		risk, score float64
		moves, want string
	}{
		{0.1, 0.5, "c6-c7", "1 bad-luck red 10"},
		{0.8, 0.5, "c6-c7", "1 loss red"},
		{0.8, 0.3, "c6-c7", "1 mistake red e2-e1 50>30"},
		{0.1, 0.5, "e2-e3 c7-c6", "2 bad-luck red 10"},
		{0.8, 0.3, "e2-e3 c7-c6", "1 mistake red e2-e1 50>30"},
	} {
		o := scoring(map[string]float64{test.moves[:5]: test.score}).believing("c7", junqi.Marshal, test.risk)
		if got := points(t, o, start, test.moves); got != test.want {
			t.Errorf("%+v: %q", test, got)
		}
	}
}

func TestNothingIsLuckWhenEveryPieceIsShown(t *testing.T) {
	if got := points(t, scoring(nil), position(t, junqi.Open, "Bc6 Ge2 ac7 ga10"), "c6-c7"); got != "1 loss red" {
		t.Error(got)
	}
}

func TestAMoveThatIsOverlookedTwiceIsOneMistake(t *testing.T) {
	o, start := scoring(map[string]float64{"d11-d12": 1}), position(t, junqi.Open, "Gd11 Ge2 ga10")
	const want = "1 mistake red d11-d12 99>50 flag, 5 flag-taken red"
	if got := points(t, o, start, "e2-e3 a10-a9 e3-e4 a9-a8 d11-d12"); got != want {
		t.Error(got)
	}
}

func TestAMistakeThatOtherLayoutsDoNotConfirmIsDropped(t *testing.T) {
	o := scoring(map[string]float64{"e2-e4": 0.9})
	noisy := o.Prospects
	o.Prospects = func(view *junqi.View, moves []junqi.Move, seed uint64) []float64 {
		if seed == Seed(1) {
			return scoring(nil).Prospects(view, moves, seed)
		}
		return noisy(view, moves, seed)
	}
	if got := points(t, o, position(t, junqi.Hidden, "Ge2 ga10"), "e2-e3"); got != "" {
		t.Error(got)
	}
}

func randomGame(start junqi.State, random *rand.Rand) (moves []string) {
	for state := start; !state.Result().Over && len(moves) < 300; {
		legal := state.Moves()
		moves = append(moves, legal[random.IntN(len(legal))])
		next, _ := state.Play(moves[len(moves)-1])
		state = next.(junqi.State)
	}
	return moves
}

func TestAnyGameIsJudgedFromViewsWithBoundedWork(t *testing.T) {
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		for _, mode := range board.Modes {
			random := rand.New(rand.NewPCG(1, 0))
			start := junqi.RandomStart(junqi.Rules{Board: board, Mode: mode}, random)
			moves, o, searches := randomGame(start, random), scoring(nil), 0
			o.Prospects = func(view *junqi.View, moves []junqi.Move, _ uint64) (scores []float64) {
				searches++
				if view.Rules.Mode != mode || view.Viewer != view.Turn {
					t.Fatalf("%s is asked about the view of %s in %s", view.Turn, view.Viewer, view.Rules)
				}
				for _, m := range moves {
					scores = append(scores, float64(m.To.Row)/float64(board.Rows))
				}
				return scores
			}
			var done []int
			review, err := o.Review(start, moves, func(r Review) { done = append(done, r.Done) })
			inOrder := slices.IsSortedFunc(review.Points, func(a, b TurningPoint) int { return a.Ply - b.Ply })
			if err != nil || len(review.Chances) != len(moves)+1 || !inOrder || len(review.Points) > 16 || searches > 3*mostSuspects {
				t.Errorf("%s %s: %v after %d searches: %v", board.Name, mode, err, searches, review.Points)
			}
			if !slices.IsSorted(done) || len(done) < 10 || slices.Max(done) >= review.Done {
				t.Errorf("%s %s: the progress is %v", board.Name, mode, done)
			}
			if again, err := ParseReview(review.String()); err != nil || !reflect.DeepEqual(again, review) {
				t.Errorf("%s %s: %v, reading %s", board.Name, mode, err, review)
			}
		}
	}
}

func TestARecordIsJudgedAsHiddenAndTellsWhoGoesOut(t *testing.T) {
	start := junqi.RandomStart(junqi.Rules{Board: junqi.Four, Mode: junqi.Recorded}, rand.New(rand.NewPCG(1, 0)))
	if view := Known(start, junqi.Red); view.Sees(junqi.Blue) || view.Sees(junqi.Purple) {
		t.Error("Red sees another army")
	}
	moves := start.Moves()[0] + " " + junqi.MissedTurn + " " + junqi.Leave(junqi.Green, junqi.Left)
	if got := points(t, scoring(nil), start, moves); !strings.HasSuffix(got, "3 out green") {
		t.Error(got)
	}
}

func TestAMoveThatCannotBePlayedIsAnError(t *testing.T) {
	if _, err := scoring(nil).Review(position(t, junqi.Open, "Ge2 ga10"), []string{"a1-a2"}, func(Review) {}); err == nil {
		t.Error("it is taken")
	}
}

func TestATryMendsAMistakeIfItIsAboutAsGoodAsTheBetterMove(t *testing.T) {
	view := position(t, junqi.Open, "Ge2 ga10").View(junqi.Red)
	o := scoring(map[string]float64{"e2-e3": 0.7, "e2-e4": 0.69, "e2-e5": 0.8})
	for tried, want := range map[string]Trial{"e2-e4": {69, true}, "e2-e5": {80, true}, "e2-e6": {50, false}} {
		if got, err := ParseTrial(o.Try(&view, move(tried), move("e2-e3"), 1).String()); got != want || err != nil {
			t.Errorf("%s: %v, %v", tried, got, err)
		}
	}
}

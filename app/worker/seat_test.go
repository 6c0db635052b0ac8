package worker

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
)

func gomokuAfter(t *testing.T, rule, moves string) game.State {
	start, _ := gomoku.Definition().ReadStart(rule, "15")
	return playOut(t, start, strings.Fields(moves))
}

func TestTheComputerTakesADrawByItsJudgement(t *testing.T) {
	// Blue is asked, with Red to move.
	blueSees := func(position string) string {
		state, err := junqi.Two.ParseStart("hidden", position+" red")
		if err != nil {
			t.Fatal(err)
		}
		view := state.View(junqi.Blue)
		return view.String()
	}
	gap := strings.Repeat("/.....", 8)
	opening := junqi.RandomStart(junqi.Rules{Board: junqi.Two}, rand.New(rand.NewPCG(1, 2))).View(junqi.Blue)
	for _, c := range []struct {
		game, position string
		accepts        bool
	}{
		{"tomek", "..../..../..../....", false},
		{"tomek", "XXX./OO../O.../....", true},
		{"tomek", "OOO./O.../O.XX/.XX. X", false},
		{"tomek", "XOXO/OXOX/..../....", true},
		{"gomoku", "15", false},
		{"gomoku", gomokuAfter(t, "", "h8 a1 i8 a15 j8 o1").String(), true},
		{"gomoku", gomokuAfter(t, "", "a1 h8 a15 i8 o1 j8 o15 k8").String(), false},
		{"junqi", opening.String(), false},
		{"junqi", blueSees(".z.../....h" + gap + "/ABCDD/.Z..."), true},
		{"junqi", blueSees(".z.../abcdd" + gap + "/....H/.Z..."), false},
		{"junqi", blueSees(".z.../ABCDD" + gap + "/.h.../.Z..."), false}, // it can take the flag
	} {
		got := lastReply(job.Request{Game: c.game, Task: job.Draw, Level: 1, Position: c.position}.String())
		if got != (job.Reply{Stage: job.Done, Text: job.DrawAnswer(c.accepts)}) {
			t.Errorf("%s %s: got %v", c.game, c.position, got)
		}
	}
}

func TestEveryComputerAnswersDrawOffers(t *testing.T) {
	for name, tasks := range games {
		if tasks[job.Draw] == nil {
			t.Errorf("%s does not", name)
		}
	}
}

func TestABudgetChangesAMoveOnlyByRunningOut(t *testing.T) {
	state := gomokuAfter(t, "", "h8 i9 i7 g9")
	move := func(level int, budget time.Duration) string {
		return lastReply(job.Request{Game: "gomoku", Task: job.Move, Level: level, Position: state.String(), Budget: budget}.String()).Text
	}
	if free, timed := move(5, 0), move(5, time.Hour); free != timed {
		t.Errorf("%s became %s", free, timed)
	}
	if _, err := state.Play(move(7, time.Nanosecond)); err != nil {
		t.Errorf("with no time: %v", err)
	}
}

func TestNobodyIsToldToPlayAForbiddenBlock(t *testing.T) {
	state := gomokuAfter(t, "renju", "g8 j7 h8 k6 i9 l5 i10 a1 n3 m4")
	for _, level := range []int{1, 4, 7} {
		hint := lastReply(job.Request{Game: "gomoku", Task: job.Move, Rule: "renju", Level: level, Position: state.String()}.String())
		if _, err := state.Play(hint.Text); err != nil {
			t.Errorf("level %d: %v", level, err)
		}
	}
	for _, v := range ask(t, job.Analyse, state) {
		playOut(t, state, v.Line)
	}
	why := coach.Refute(state, ask(t, job.Try, state, "o15")[0])
	if got, want := i18n.English.Cause(why.Diagnostic), "Black cannot block j7–m4, because the block is forbidden."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFailureIsToldInPlainWords(t *testing.T) {
	for text, want := range map[string]string{
		job.NotLoaded + "TypeError: Failed to fetch": "It could not be loaded. Check the connection and try again.",
		"undefined": "It stopped unexpectedly. Try again.",
	} {
		if _, err := job.ParseFindings(job.Reply{Stage: job.Failed, Text: text}); i18n.English.Cause(err) != want {
			t.Errorf("%q became %q", text, i18n.English.Cause(err))
		}
	}
}

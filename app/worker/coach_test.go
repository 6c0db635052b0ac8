package worker

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/puzzle"
	"sanqi/rules/tomek"
)

func emptyGomoku() game.State {
	s, _ := gomoku.NewState(gomoku.NewBoard(15), game.First, gomoku.Freestyle)
	return s
}

func playOut(t *testing.T, s game.State, moves []string) game.State {
	for _, move := range moves {
		var err error
		s, err = s.Play(move)
		if err != nil {
			t.Fatalf("%v: %v", moves, err)
		}
	}
	return s
}

func about(task job.Task, s game.State, moves ...string) job.Request {
	rules := tomek.Definition()
	if _, ok := s.(gomoku.State); ok {
		rules = gomoku.Definition()
	}
	rule, position := rules.WriteStart(s)
	return job.About(rules.Name, task, rule, position, moves...)
}

func ask(t *testing.T, task job.Task, s game.State, moves ...string) []coach.Value {
	found, err := job.ParseFindings(lastReply(about(task, s, moves...).String()))
	if err != nil {
		t.Fatal(err)
	}
	return found.Values
}

func notesOf(t *testing.T, start game.State, record string) map[int]coach.Note {
	moves, byPly := strings.Fields(record), map[int]coach.Note{}
	found, err := job.ParseFindings(lastReply(about(job.Review, start, moves...).String()))
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range (coach.Review{Values: found.Values, Rescues: found.Rescues}).Notes(start, moves, playOut(t, start, moves).Result()) {
		byPly[n.Ply] = n
	}
	return byPly
}

func TestReviewOfTomek(t *testing.T) {
	notes := notesOf(t, tomek.State{}, "a1 a2 b1 b2 c1 c2 d4 d2")
	if n := notes[6]; n.Kind != coach.Mistake || n.Best.Move() != "d1" || n.Fault().Error() != "why.ignores-line a1–d1" {
		t.Errorf("move 6: %+v", n)
	}
	if n := notes[7]; n.Kind != coach.Losing || n.Merit().Error() != "why.wins d1 deed.line a1–d1" || len(notes) != 2 {
		t.Errorf("move 7: %+v, of %d notes", n, len(notes))
	}
}

func TestReviewOfGomoku(t *testing.T) {
	// White ignores a three, Black passes up the open four and then a five.
	notes := notesOf(t, emptyGomoku(), "h8 h9 i8 i9 j8 a1 a15 g8 k8 o1 o15 l8")
	for ply, want := range map[int]string{6: "why.ignores-three h8–j8", 10: "why.ignores-four h8–k8", 11: "why.missed-win 1"} {
		if n, ok := notes[ply]; !ok || n.Fault().Error() != want {
			t.Errorf("move %d: %+v, want %s", ply, n, want)
		}
	}
	if n := notes[7]; n.Kind != coach.MissedWin || n.Best.WinIn != 3 || !playOut(t, n.Before, n.Best.Line).Result().Over {
		t.Errorf("move 7: %+v", n)
	}
}

// Random play on a small board is dense with threats, fouls and blunders.
func TestEveryNoteOfARandomGameHasLegalLinesAndWholeSentences(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for rule := range gomoku.Renju + 1 {
		start, _ := gomoku.NewState(gomoku.NewBoard(gomoku.MinSize), game.First, rule)
		var moves []string
		for s := game.State(start); !s.Result().Over; s = playOut(t, s, moves[len(moves)-1:]) {
			moves = append(moves, s.Moves()[random.IntN(len(s.Moves()))])
		}
		notes := notesOf(t, start, strings.Join(moves, " "))
		if len(notes) == 0 {
			t.Errorf("%v: %v is flawless", rule, moves)
		}
		for _, n := range notes {
			playOut(t, n.Before, n.Best.Line)
			playOut(t, n.Before, n.Played.Line)
			words := i18n.English.Cause(n.Fault().Diagnostic) + i18n.Chinese.Cause(n.Merit().Diagnostic)
			if strings.Contains(words, "{") || strings.Contains(words, "deed.") || strings.Contains(words, "why.") || strings.Contains(words, "double.") || n.Best.Move() == n.Played.Move() {
				t.Errorf("%v, move %d: %s", moves, n.Ply, words)
			}
		}
	}
}

func TestReviewTakesPassesAndReportsProgress(t *testing.T) {
	var percents []int
	Handle(about(job.Review, emptyGomoku(), "h8", "pass", "pass").String(), func(text string) {
		found, err := job.ParseFindings(job.ParseReply(text))
		percents = append(percents, found.Reached)
		if err != nil || found.Reached == 100 && len(found.Values) > 0 && found.Values[3].Chance != coach.Certain/2 {
			t.Errorf("%q: %v", text, err)
		}
	})
	if len(percents) < 2 || !slices.IsSorted(percents) || percents[len(percents)-1] != 100 {
		t.Errorf("progress went %v", percents)
	}
}

// Whatever the engine's weights, it must see every four of a solution win.
func TestTryAcceptsEveryStepOfASolution(t *testing.T) {
	for i := 0; i < len(puzzle.WinsByFours()); i += 29 {
		p := puzzle.WinsByFours()[i]
		for step := 0; step < len(p.Solution); step += 2 {
			s := playOut(t, p.Start, p.Solution[:step])
			v := ask(t, job.Try, s, p.Solution[step])[0]
			if end := playOut(t, s, v.Line).Result(); v.WinIn <= 0 || !end.Over || end.Winner != s.Turn() {
				t.Errorf("puzzle %s, move %d: %+v", p.ID, step+1, v)
			}
		}
	}
}

func TestTryRefutesAMoveThatIgnoresAThree(t *testing.T) {
	s := playOut(t, emptyGomoku(), strings.Fields("h8 a1 i8 a15 j8"))
	if v := ask(t, job.Try, s, "o1")[0]; v.WinIn != -4 || len(v.Line) != 4 || v.Chance != 0 {
		t.Errorf("got %+v", v)
	}
}

func TestCoachRefusesBadRequests(t *testing.T) {
	for _, r := range []job.Request{
		about(job.Review, emptyGomoku(), "h8", "h8"),
		about(job.Try, emptyGomoku()),
		about(job.Try, tomek.State{}, "z9"),
		about(job.Analyse, tomek.State{}),
		{Game: "gomoku", Task: job.Analyse, Rule: "renju", Position: "nonsense;"},
	} {
		if reply := lastReply(r.String()); reply.Stage != job.Failed || reply.Text == "" {
			t.Errorf("%+v: %+v", r, reply)
		}
	}
}

func TestTryLooksPastAForcedReply(t *testing.T) {
	// After m8 and its block, the win needs a move that is no four.
	i := slices.IndexFunc(puzzle.WinsByFours(), func(p *puzzle.Puzzle) bool { return p.ID == "45ca1597" })
	if v := ask(t, job.Try, puzzle.WinsByFours()[i].Start, "m8")[0]; v.WinIn <= 0 {
		t.Errorf("m8 was refused: %+v", v)
	}
}

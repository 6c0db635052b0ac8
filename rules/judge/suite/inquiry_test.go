package suite

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"sanqi/rules/judge"
)

// commonMistakes holds the ends of the keys of their causes.
var commonMistakes = map[judge.Game][]string{
	judge.Gomoku: strings.Fields(`edge diagonal-end last-stone blocked colours from-zero transposed gap three mixed misread border one-end both-open
		end-before end-after rows columns down-right down-left diagonals white black bystanders no-line-found`),
	judge.Tomek: strings.Fields(`t diagonal-t rows columns down-right down-left diagonals x-wins o-wins winners
		full-board early-draw no-draw stray-t no-line one-line needs-t empty-first state no-line-found`),
	judge.Junqi: strings.Fields("bomb-flag flag immobile bomb engineer mine equals ranks"),
}

var seedOne = sync.OnceValue(func() map[judge.Game]Groups {
	all := map[judge.Game]Groups{}
	for _, game := range games {
		all[game] = Of(game).Groups(1)
	}
	return all
})

func named(findings []Finding) (names []string) {
	for _, f := range findings {
		names = append(names, f.Cause.Code[strings.LastIndex(f.Cause.Code, ".")+1:])
	}
	slices.Sort(names)
	return names
}

// examine runs all the tests, as the terminal does.
func examine(game judge.Game, solve func(input string) string) (findings []Finding, mark int) {
	p := Of(game)
	run := func(test Test) *Attempt { return p.Attempt(test, p.Input(test), solve(p.Input(test))) }
	q := Inquiry{Problem: p, Run: run}
	var passed []bool
	for _, test := range seedOne()[game].Tests() {
		a := run(test)
		passed = append(passed, a.IsRight())
		if !a.IsRight() {
			q.Look(a)
		}
	}
	mark, _ = p.Mark(seedOne()[game], passed)
	return q.Findings, mark
}

// takeQuiz answers until nothing more is asked, and counts the inputs that were chosen to find a cause.
func takeQuiz(game judge.Game, solve func(input string) string) (quiz Quiz, searches int) {
	var outputs []string
	for quiz = Of(game).Quiz(nil); quiz.Input != ""; quiz = Of(game).Quiz(outputs) {
		outputs = append(outputs, solve(quiz.Input))
		if quiz.Searching {
			searches++
		}
	}
	return quiz, searches
}

func (s student) solver(game judge.Game) func(string) string {
	return func(input string) string { return s.solve(game, input) }
}

func checkShown(t *testing.T, findings []Finding) {
	t.Helper()
	for _, f := range findings {
		checkPromises(t, f.Attempt.Test[0].Game, f.Attempt.Test)
		if f.Attempt.IsRight() || len(f.Attempt.Test) > 2 {
			t.Errorf("%s is shown by\n%s", f.Cause.Code, f.Attempt.Input)
		}
	}
}

func TestEachMistakeIsNamedAndNoOther(t *testing.T) {
	for game, mistakes := range commonMistakes {
		for _, mistake := range mistakes {
			findings, mark := examine(game, student{mistake}.solver(game))
			checkShown(t, findings)
			if got := named(findings); !slices.Equal(got, []string{mistake}) || mark > 90 {
				t.Errorf("%s, %s: got %v and %d points", game, mistake, got, mark)
			}
		}
	}
}

func TestTheQuizNamesEachMistakeInAFewMoreInputs(t *testing.T) {
	for game, mistakes := range commonMistakes {
		most := 0
		for _, mistake := range mistakes {
			quiz, searches := takeQuiz(game, student{mistake}.solver(game))
			checkShown(t, quiz.Findings)
			most = max(most, searches)
			if got := named(quiz.Findings); !slices.Equal(got, []string{mistake}) || searches > 9 {
				t.Errorf("%s, %s: got %v after %d more inputs", game, mistake, got, searches)
			}
			t.Logf("%s, %s: input %d, and %d more", game, mistake, quiz.Passed+1, searches)
		}
		t.Logf("%s: %d mistakes, at most %d more inputs", game, len(mistakes), most)
	}
}

func TestSeveralMistakesAreAllNamed(t *testing.T) {
	for game, students := range map[judge.Game][]string{
		judge.Gomoku: {
			"diagonals edge", "columns one-end", "edge from-zero", "colours from-zero transposed", "diagonal-end edge",
			"columns rows", "blocked down-left", "border diagonal-end", "down-left white", "bystanders colours",
		},
		judge.Tomek: {"columns t", "down-left early-draw", "diagonal-t full-board", "diagonals no-draw", "down-right o-wins"},
		judge.Junqi: {"bomb-flag engineer", "equals immobile ranks", "engineer flag"},
	} {
		for _, mistakes := range students {
			s := student(strings.Fields(mistakes))
			findings, _ := examine(game, s.solver(game))
			if got := named(findings); !slices.Equal(got, s) {
				t.Errorf("%s, %v: got %v", game, s, got)
			}
		}
	}
}

func TestABoardReadByColumnsIsOneMistake(t *testing.T) {
	solve := func(input string) string { return student{}.gomoku(columnsFirst(input)) }
	findings, _ := examine(judge.Gomoku, solve)
	quiz, _ := takeQuiz(judge.Gomoku, solve)
	if got := slices.Concat(named(findings), named(quiz.Findings)); !slices.Equal(got, []string{"transposed", "transposed"}) {
		t.Errorf("got %v", got)
	}
}

func TestARightProgramPassesEverything(t *testing.T) {
	for _, game := range games {
		findings, mark := examine(game, student{}.solver(game))
		quiz, _ := takeQuiz(game, student{}.solver(game))
		if findings != nil || mark != 100 || quiz.Passed != quiz.Planned || quiz.Wrong != nil {
			t.Errorf("%s: %v, %d points, %+v", game, findings, mark, quiz)
		}
		for _, test := range Of(game).quiz() {
			checkPromises(t, game, test)
		}
	}
}

func TestTheFormOfAnOutputIsExplained(t *testing.T) {
	right := student{}.solver(judge.Junqi)
	for want, solve := range map[string]func(string) string{
		"silent":      func(string) string { return "" },
		"case":        func(in string) string { return strings.ToLower(right(in)) },
		"extra":       func(in string) string { return "Pieces?\n" + right(in) },
		"after-end":   func(in string) string { return right(in + in[len(in)-4:]) },
		"state":       func(in string) string { return right(in) + strings.Repeat("0\n", min(len(in)/8, 1)) },
		"stops-early": func(in string) string { return right(in[:4]) },
		"count":       func(in string) string { return right(in[:min(len(in), 400)]) },
	} {
		quiz, _ := takeQuiz(judge.Junqi, solve)
		if got := named(quiz.Findings); !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %v", want, got)
		}
	}
}

// Whatever a program prints, a quiz that it fails ends, and with a finding.
func FuzzAQuizEndsWithAFinding(f *testing.F) {
	for _, outputs := range []string{"No", "1:1,1|No|2:8,13", "0:0,0|9:99,99", "Case #1: X won|Draw", "1\n0\n|Bingo|", "\x00"} {
		f.Add(outputs)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, game := range games {
			outputs, n := strings.Split(text, "|"), 0
			quiz, searches := takeQuiz(game, func(string) string {
				n++
				return outputs[n%len(outputs)]
			})
			if quiz.Wrong != nil && len(quiz.Findings) == 0 || searches > 60 {
				t.Errorf("%s: %d findings after %d inputs", game, len(quiz.Findings), searches)
			}
		}
	})
}

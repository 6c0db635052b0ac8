package suite

import (
	"slices"
	"strings"
	"testing"

	"sanqi/rules/judge"
)

var games = []judge.Game{judge.Tomek, judge.Gomoku, judge.Junqi}

// An example is a test's input and its output.
type example struct{ input, want string }

func exampleOf(game judge.Game, test Test) example {
	input := Of(game).Input(test)
	return example{input, Of(game).Attempt(test, input, "").Expected()}
}

func examples(game judge.Game, seed int64) (all []example) {
	for _, test := range Of(game).Groups(seed).Tests() {
		all = append(all, exampleOf(game, test))
	}
	return all
}

// fixedExamples returns the tests that do not depend on the seed.
func fixedExamples(game judge.Game) []example {
	other := examples(game, 2)
	return slices.DeleteFunc(examples(game, 1), func(e example) bool { return !slices.Contains(other, e) })
}

func fails(all []example, solve func(input string) string) bool {
	return slices.ContainsFunc(all, func(e example) bool { return solve(e.input) != e.want })
}

// checkPromises checks that the reader has nothing to say of a test, and that a Gomoku test is one board with one answer.
func checkPromises(t *testing.T, game judge.Game, test Test) {
	input := Of(game).Input(test)
	batch := judge.Read(game, input, nil)
	if len(batch.Notes()) > 0 || batch.Len() != len(test) || game == judge.Tomek && len(test) > 1000 ||
		game == judge.Gomoku && (len(test) != 1 || len(batch.Case(0).Gomoku.Danger().Fours) > 1) {
		t.Fatalf("this breaks the statement: %v\n%s", batch.Notes(), input)
	}
}

func TestEveryTestKeepsToTheStatement(t *testing.T) {
	for _, game := range games {
		for seed := range int64(4) {
			for _, test := range Of(game).Groups(seed).Tests() {
				checkPromises(t, game, test)
			}
		}
	}
}

func TestTheSeedChoosesOnlyAFewTests(t *testing.T) {
	for _, game := range games {
		all, fixed := examples(game, 1), fixedExamples(game)
		if !slices.Equal(all, examples(game, 1)) || len(fixed) == len(all) || len(fixed) < len(all)*9/10 {
			t.Errorf("%s: %d of %d tests are fixed", game, len(fixed), len(all))
		}
	}
}

func TestSimplerCasesAreValidAndHaveLessInThem(t *testing.T) {
	weight := func(c judge.Case) int {
		return len(strings.NewReplacer(".", "", "0", "").Replace(c.String()))
	}
	for _, game := range games {
		checkPromises(t, game, Test{Of(game).Simplest})
		all := slices.Concat(Of(game).Groups(1).Tests()...)
		for i := 0; i < len(all); i += len(all) / 20 {
			for _, simpler := range Of(game).Simpler(all[i]) {
				checkPromises(t, game, Test{simpler})
				if weight(simpler) >= weight(all[i]) {
					t.Fatalf("%s is no simpler than\n%s", simpler.String(), all[i].String())
				}
			}
		}
	}
}

func TestJunqiHasEveryPairAndALongInput(t *testing.T) {
	pairs, longest := map[string]bool{}, 0
	for _, e := range fixedExamples(judge.Junqi) {
		for line := range strings.Lines(e.input) {
			pairs[line] = true
		}
		longest = max(longest, strings.Count(e.input, "\n"))
	}
	if len(pairs) != 144 || longest <= 5000 {
		t.Errorf("%d pairs, and %d in the longest input", len(pairs), longest)
	}
}

func BenchmarkTests(b *testing.B) {
	for _, game := range games {
		b.Run(string(game), func(b *testing.B) {
			for b.Loop() {
				Of(game).Groups(1)
			}
		})
	}
}

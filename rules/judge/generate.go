package judge

import (
	"math/rand/v2"
	"strconv"

	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/progress"
	"sanqi/rules/junqi"
)

// MaxCases returns the most cases that Generate makes, a round number of them
// that fits in MaxInput.
func MaxCases(game Game) int {
	switch game {
	case Tomek:
		return 500_000
	case Gomoku:
		return 20_000
	}
	return 4_000_000
}

// Generate returns an input of n valid cases, which Read answers with no note.
// The same seed gives the same cases, and a larger n only adds to them.
//
// Cases are made in shuffled rounds of a dozen or two, each with every kind of
// case that trips solutions up. Generate fails if n is not from 1 to MaxCases,
// and returns "" if report abandons the work.
func Generate(game Game, n int, seed int64, report Progress) (string, error) {
	if n < 1 || n > MaxCases(game) {
		return "", diag.New("judge.case-count", MaxCases(game))
	}
	random, m := rand.New(rand.NewPCG(uint64(seed), 0)), progress.Meter{Report: report}
	m.Stage(1)
	var text []byte
	var recipes int
	var add func(recipe int)
	switch game {
	case Tomek:
		text, recipes = []byte(strconv.Itoa(n)+"\n"), len(tomekPlans)
		add = func(recipe int) { text = append(appendTomek(text, tomekPlans[recipe].make(random)), '\n') }
	case Gomoku:
		recipes = len(gomokuPlans)
		add = func(recipe int) {
			if text != nil {
				text = append(text, '\n')
			}
			board := makeGomoku(random, gomokuPlans[recipe])
			text = appendGomoku(text, &board)
		}
	case Junqi:
		recipes = len(junqiRecipes) + junqiFreePairs
		add = junqiMaker(&text, random)
	}
	for made := 0; made < n; {
		for _, recipe := range random.Perm(recipes)[:min(recipes, n-made)] {
			add(recipe)
			if made++; !m.Step(made, n) {
				return "", nil
			}
		}
	}
	return string(text), nil
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// junqiRecipes holds the codes to draw an attacker and a defender from, where
// "=" is the attacker's.
var junqiRecipes = [...][2]string{
	{"B", "F"}, {"B", "M"}, {"9", "M"}, {"12345678", "M"}, {"123456789", "F"}, {"123456789", "B"},
	{"B", "123456789B"}, {"M", "BF"}, {"F", "BF"}, {"MF", "123456789M"}, {"123456789", "="},
	{"1234", "56789"}, {"56789", "1234"},
}

// junqiFreePairs is the number of cases in a round that follow no recipe. They
// are dealt from a shuffled pack of all pairs, so that a long input has them all.
const junqiFreePairs = 7

func junqiMaker(text *[]byte, random *rand.Rand) func(recipe int) {
	const kinds = int(junqi.Kinds)
	var pack []int
	draw := func(codes string) junqi.Kind { return pieceCodes[codes[random.IntN(len(codes))]] - 1 }
	return func(recipe int) {
		if recipe >= len(junqiRecipes) {
			if len(pack) == 0 {
				pack = random.Perm(kinds * kinds)
			}
			*text, pack = appendJunqi(*text, junqi.Kind(pack[0]/kinds), junqi.Kind(pack[0]%kinds)), pack[1:]
			return
		}
		attacker := draw(junqiRecipes[recipe][0])
		defender := attacker
		if codes := junqiRecipes[recipe][1]; codes != "=" {
			defender = draw(codes)
		}
		*text = appendJunqi(*text, attacker, defender)
	}
}

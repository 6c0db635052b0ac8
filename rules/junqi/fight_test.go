package junqi_test

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/rules/junqi"
)

func ExampleFight() {
	fmt.Println(junqi.Fight(junqi.Engineer, junqi.Mine).Outcome, junqi.Fight(junqi.Bomb, junqi.Flag).Outcome)
	// Output: 1 Bingo
}

// Each row is an attacker and each column a defender, in the order 1–9, M, B, F.
const outcomeTable = `
	 0  1  1  1  1  1  1  1  1 -1  0 Bingo
	-1  0  1  1  1  1  1  1  1 -1  0 Bingo
	-1 -1  0  1  1  1  1  1  1 -1  0 Bingo
	-1 -1 -1  0  1  1  1  1  1 -1  0 Bingo
	-1 -1 -1 -1  0  1  1  1  1 -1  0 Bingo
	-1 -1 -1 -1 -1  0  1  1  1 -1  0 Bingo
	-1 -1 -1 -1 -1 -1  0  1  1 -1  0 Bingo
	-1 -1 -1 -1 -1 -1 -1  0  1 -1  0 Bingo
	-1 -1 -1 -1 -1 -1 -1 -1  0  1  0 Bingo
	Error Error Error Error Error Error Error Error Error Error Error Error
	 0  0  0  0  0  0  0  0  0  0  0 Bingo
	Error Error Error Error Error Error Error Error Error Error Error Error`

func TestAll144Collisions(t *testing.T) {
	answers := strings.Fields(outcomeTable)
	for attacker := range junqi.Kinds {
		for defender := range junqi.Kinds {
			want := answers[int(attacker)*12+int(defender)]
			got := junqi.Fight(attacker, defender)
			attackerFalls := want == "0" || want == "-1" || want == "Bingo" && attacker == junqi.Bomb
			defenderFalls := want == "0" || want == "1" || want == "Bingo"
			if got.Outcome.String() != want || got.AttackerFalls != attackerFalls || got.DefenderFalls != defenderFalls {
				t.Errorf("%v on %v: got %+v, want %s", attacker, defender, got, want)
			}
		}
	}
}

func TestTheFirstRuleThatAppliesDecides(t *testing.T) {
	for pair, want := range map[string]junqi.Rule{
		"MF": junqi.ImmobileRule, "FB": junqi.ImmobileRule, "BF": junqi.FlagRule, "BM": junqi.BombRule,
		"9B": junqi.BombRule, "9M": junqi.MineRule, "1M": junqi.MineRule, "19": junqi.RankRule, "55": junqi.RankRule,
	} {
		attacker, _ := junqi.ParseKind(pair[:1])
		defender, _ := junqi.ParseKind(pair[1:])
		if got := junqi.Fight(attacker, defender).Rule; got != want {
			t.Errorf("%s: rule %d, want %d", pair, got, want)
		}
	}
}

func FuzzParseKind(f *testing.F) {
	for _, seed := range []string{"", "0", "1", "12", "M", "m"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if k, ok := junqi.ParseKind(s); ok && k.String() != s {
			t.Errorf("%q was read as %v", s, k)
		}
	})
}

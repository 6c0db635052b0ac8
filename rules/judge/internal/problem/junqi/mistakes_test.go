package junqi_test

import (
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

var solver = judgetest.Solver{
	Game:     judge.Junqi,
	Solve:    solve,
	Mistakes: "bomb-flag flag immobile bomb engineer mine equals ranks",
}

func TestTwentyCasesCatchEachMistake(t *testing.T) { solver.CheckCaught(t) }
func TestEachMistakeIsNamed(t *testing.T)          { solver.CheckNamed(t) }

func solve(pair, mistake string) string {
	attacker, defender := pair[0], pair[1]
	switch {
	case (attacker == 'M' || attacker == 'F') && mistake != "immobile":
		return "Error"
	case defender == 'F' && mistake != "flag" && (attacker != 'B' || mistake != "bomb-flag"):
		return "Bingo"
	case (attacker == 'B' || defender == 'B') && mistake != "bomb":
		return "0"
	case defender == 'M' && (attacker == '9' && mistake != "engineer" || mistake == "mine"):
		return "1"
	case defender == 'M':
		return "-1"
	case attacker == defender && mistake != "equals":
		return "0"
	case (attacker < defender) != (mistake == "ranks"):
		return "1"
	}
	return "-1"
}

package tomek_test

import (
	"strings"
	"testing"

	"sanqi/rules/internal/outside"
	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

var solver = judgetest.Solver{
	Game:     judge.Tomek,
	Solve:    solve,
	Mistakes: "diagonal-t t down-left down-right diagonals columns rows full-board early-draw no-draw winners",
}

func TestTwentyCasesCatchEachMistake(t *testing.T) { solver.CheckCaught(t) }
func TestEachMistakeIsNamed(t *testing.T)          { solver.CheckNamed(t) }

func TestAContestantsOutput(t *testing.T) {
	b := judge.Read(judge.Tomek, string(outside.Read(t, "tomek/contest-large.in")), nil)
	r := b.Check(string(outside.Read(t, "tomek/contest-large.wrong")), nil)
	if cause := r.Causes()[0]; r.Len() != 31 || r.Count(judge.Wrong) != 31 || cause.Message.Code != "judge.cause.diagonal-t" || cause.Count != 30 {
		t.Errorf("%v, %+v", r.Summary(), r.Causes())
	}
}

func TestTheOtherWinnerIsNoMissedLine(t *testing.T) {
	causes := judge.Read(judge.Tomek, "XXXT\n....\nOO..\n....", nil).Check("Case #1: O won", nil).Causes()
	if len(causes) != 1 || causes[0].Message.Code != "judge.cause.winners" {
		t.Errorf("got %+v", causes)
	}
}

func solve(cells, mistake string) string {
	full := !strings.Contains(cells, ".")
	if full && mistake == "full-board" {
		return "Draw"
	}
	for _, line := range []struct {
		name        string
		start, step int
	}{
		{"rows", 0, 1}, {"rows", 4, 1}, {"rows", 8, 1}, {"rows", 12, 1},
		{"columns", 0, 4}, {"columns", 1, 4}, {"columns", 2, 4}, {"columns", 3, 4},
		{"down-right", 0, 5}, {"down-left", 3, 3},
	} {
		diagonal := strings.HasPrefix(line.name, "down")
		count := map[byte]int{}
		for i := range 4 {
			count[cells[line.start+i*line.step]]++
		}
		if mistake == "t" || mistake == "diagonal-t" && diagonal {
			count['T'] = 0
		}
		switch xWins := count['X']+count['T'] == 4; {
		case mistake == line.name || mistake == "diagonals" && diagonal || !xWins && count['O']+count['T'] < 4:
		case xWins != (mistake == "winners"):
			return "X won"
		default:
			return "O won"
		}
	}
	if full && mistake != "no-draw" || mistake == "early-draw" {
		return "Draw"
	}
	return "Game has not completed"
}

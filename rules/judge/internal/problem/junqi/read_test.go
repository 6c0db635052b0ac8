package junqi_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestReadings(t *testing.T) {
	check := judgetest.ReadingChecker(t, judge.Junqi)
	check("empty", "", "", "W 1:1: no-cases judge.format.junqi")
	check("separators", "12\nb\tm\n9;1\nＢ，Ｆ\n1、f\nmb", "1|0|-1|Bingo|Bingo|Error", "")
	check("names", "司令军长\n工兵 地雷\n炸彈,軍旗\nbomb FLAG\nField marshal, 9\nEngineerMine", "1|1|Bingo|Bingo|1|1", "")
	check("major generals", "Major general Major\nMajor Major General\nmajor-general general\nMajor,General\nMajor\tGeneral",
		"1|-1|-1|-1|-1", "")
	check("major general alone", "Major General", "-1", "W 1:1: major-general")
	check("headings", "I Love Military Chess\nattacker,defender\n1 2\nSample Output\n1\n", "1",
		"W 1:1: skipped-text 1 I Love Military Chess; R 2:1: skipped attacker,defender; "+
			"R 4:1: skipped Sample Output; R 5:1: skipped-output 1")
	check("after the fence", "```\n1 2\n```\nThanks!", "1", "R 1:1: skipped ```; R 3:1: skipped ```; W 4:1: skipped-text 1 Thanks!")

	check("bad first line", "x y\n1 2", "Invalid|1", "E 1:1: bad-piece x")
	check("unknown name", "Spy 1\n1 2", "Invalid|1", "E 1:1: bad-piece Spy")
	check("mistyped name", "司另军长\n1 2", "Invalid|1", "E 1:1: bad-piece 司另军长")
	check("two headings", "Example 1: Input: 1 2", "1", "R 1:1: skipped Example 1: Input:")
	check("count", "2\n1 2\n2 1", "Invalid|1|-1", "E 1:1: pair-count 2")
	check("faults", "1 2\n10 2\n1\n12 3\nBombb\nno pieces\n1 2 # test\n2 1", "1|"+strings.Repeat("Invalid|", 6)+"-1",
		"E 2:1: bad-piece 10; E 3:2: one-piece; E 4:4: many-pieces 3; E 5:1: bad-piece Bombb; "+
			"E 6:1: bad-piece no; E 7:5: bad-piece #")
}

func FuzzRead(f *testing.F) { judgetest.FuzzReader(f, judge.Junqi) }

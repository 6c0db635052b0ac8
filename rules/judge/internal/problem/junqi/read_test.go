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

	const sample = "1|0|-1|Bingo|Bingo|Error|Error"
	check("line breaks lost", "1 2B M9 1B F1 FM 1F 1", sample, "W 1:1: joined-pairs 7")
	check("line breaks made spaces", "1 2 B M 9 1 B F 1 F M 1 F 1", sample, "W 1:1: joined-pairs 7")
	check("one line break lost", "1 2\n工兵 地雷bomb flag\n2 1", "1|1|Bingo|-1", "W 2:1: joined-pairs 2")
	check("line breaks lost in the output too", "Sample Input\n1 2B M9 1B F1 FM 1F 1\nSample Output\n10-1BingoBingoErrorError", sample,
		"R 1:1: skipped Sample Input; W 2:1: joined-pairs 7; R 3:1: skipped Sample Output; R 4:1: skipped-output 1")
	check("output like a pair", "1 2\n1 3\n输出\n11\n输入\n11", "1|1|0", "R 3:1: skipped 输出; R 4:1: skipped-output 1; R 5:1: skipped 输入")
	check("output of a bad line", "1 2 3\nOutput\n1\n0", "Invalid", "E 1:5: many-pieces 3; R 2:1: skipped Output; R 3:1: skipped-output 2")
	check("no one way to part them", "1 2B M9\n1 2 3 4\n1 23 45\n1234", "Invalid|Invalid|Invalid|Invalid",
		"E 1:4: many-pieces 5; E 2:5: many-pieces 4; E 3:4: many-pieces 5; E 4:3: many-pieces 4")
	twelve := strings.Repeat("\n2 1", 12)
	check("a pair or a count", "12"+twelve, "1"+strings.Repeat("|-1", 12), "W 1:1: maybe-count 12 piece.1 piece.2")
	check("not their number", "13"+twelve, "1"+strings.Repeat("|-1", 12), "")
	check("not a number", "1 2"+twelve, "1"+strings.Repeat("|-1", 12), "")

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

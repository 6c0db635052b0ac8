package gomoku_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestReadings(t *testing.T) {
	four, calm := judgetest.Four, judgetest.Calm
	withRow, squeeze := judgetest.WithRow, judgetest.Squeeze
	oneLine, zeros := strings.ReplaceAll(four, "\n", " "), strings.Repeat(" 0", 17)
	check := judgetest.ReadingChecker(t, judge.Gomoku)
	check("on one line", oneLine+"\n"+calm+squeeze(four)+squeeze(calm), "1:9,8|No|1:9,8|No", "")
	check("line breaks lost", strings.ReplaceAll(four+calm, "\n", ""), "1:9,8|No", "W 1:1: joined-rows 38")
	check("array", "[["+strings.NewReplacer(" ", ", ", "\n", "], [").Replace(strings.TrimSpace(four))+"]]", "1:9,8", "")
	check("whole statement", "【输入样例1】"+four+"【输出样例1】\n1:9,8\n【输入样例2】\n"+calm+"【输出样例2】No", "1:9,8|No",
		"R 1:1: skipped 【输入样例1】; R 20:1: skipped 【输出样例1】; R 21:1: skipped-output 1; "+
			"R 22:1: skipped 【输入样例2】; R 42:1: skipped 【输出样例2】; R 42:8: skipped-output 1")
	check("floats", strings.NewReplacer(" ", ".0,", "\n", ".000e+00\n").Replace(four), "1:9,8", "")
	check("size line", "19 19\n"+four, "1:9,8", "W 1:1: skipped-text 1 19 19")
	check("column letters", "abcdefghijklmnopqrs\n"+four, "1:9,8", "W 1:1: skipped-text 1 abcdefghijklmnopqrs")

	check("letter O", withRow(four, 1, "0 o"+zeros)+calm, "Invalid|No", "E 2:3: alike.gomoku")
	check("three", withRow(four, 0, "3 0"+zeros)+calm, "Invalid|No", "E 1:1: bad-cell.gomoku 3")
	check("two digits", withRow(four, 1, "10"+zeros), "Invalid", "E 2:1: bad-cell.gomoku 10")
	check("a half", withRow(four, 1, "0 0.5"+zeros), "Invalid", "E 2:3: bad-cell.gomoku 0.5")
	check("minus one", withRow(four, 1, "0 -1"+zeros), "Invalid", "E 2:3: bad-cell.gomoku -1")
	check("short row", withRow(four, 18, "0"+zeros)+calm, "Invalid|No", "E 19:36: short-row 18 19")
	check("eighteen rows", withRow(four, 0), "Invalid", "E 1:1: row-count 18 19")
	check("twenty rows", four+"0 0"+zeros, "Invalid", "E 1:1: row-count 20 19")
	check("eighteen rows and twenty", withRow(four, 0)+"\n"+calm+"0 0"+zeros+"\n\n"+four, "Invalid|Invalid|1:9,8",
		"E 1:1: row-count 18 19; E 20:1: row-count 20 19")
	check("other sizes", square(15)+four+square(20)+calm, "Invalid|1:9,8|Invalid|No",
		"E 1:1: board-size 15 15 19; E 35:1: board-size 20 20 19")
	check("short line", oneLine[2:]+"\n"+oneLine, "Invalid|1:9,8", "E 1:1: board-line 360 361")
	check("ragged line", strings.Repeat("0", 18)+"/"+strings.Repeat("0", 343), "Invalid", "E 1:1: ragged-line 19")
	check("five", withRow(calm, 1, "0 2 2 2 2 2"+zeros[8:]), "2:2,2", "W 2:3: gomoku.has-five 2,2 2,6")
	check("prose", "hello", "", "W 1:1: skipped-text 1 hello; E 1:1: no-cases judge.format.gomoku")
}

func square(size int) string { return strings.Repeat(strings.Repeat("0 ", size)+"\n", size) }

func FuzzRead(f *testing.F) { judgetest.FuzzReader(f, judge.Gomoku) }

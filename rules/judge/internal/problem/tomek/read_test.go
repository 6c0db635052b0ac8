package tomek_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func TestReadings(t *testing.T) {
	xWon, drawn, oWon := judgetest.XWon, judgetest.Drawn, judgetest.OWon
	withRow := judgetest.WithRow
	check := judgetest.ReadingChecker(t, judge.Tomek)
	check("no count", xWon+drawn, "X won|Draw", "")
	check("no cases", "0\n", "", "")
	check("empty", " \n", "", "E 1:1: no-cases judge.format.tomek")
	check("Word", "1\vx x x t\v….\voo．．\v.…\x1a", "X won", "")
	check("spreadsheet", "1,,,\nX,X,X,T\n,,,\n\".\",.,.,.\nO\tO\t.\t.\n.;.;.;.\n^Z\n", "X won", "")
	check("positions", "XXXT/..../OO../....\nXOXT XXOO OXOX XXOO\n", "X won|Draw", "")
	check("heading and fence", "**Sample Input**\n```text\n1\n"+xWon+"```\n", "X won",
		"R 1:1: skipped **Sample Input**; R 2:1: skipped ```text; R 8:1: skipped ```")
	check("fence on the data", "```1\n"+strings.TrimSpace(xWon)+"```", "X won", "")
	check("count after a heading", "输入：1\n"+xWon, "X won", "R 1:1: skipped 输入：")
	check("whole sample", "Input\nOutput\n2\n"+xWon+drawn+"Sample Output\nCase #1: X won\nCase #2: Draw\n", "X won|Draw",
		"R 1:1: skipped Input; R 2:1: skipped Output; R 12:1: skipped Sample Output; R 13:1: skipped-output 2")
	check("answers below", "1\n"+xWon+"Case #1: X won", "X won", "R 6:1: skipped-output 1")
	check("titles", "Code Jam\n2013\nin.txt\n1\n"+xWon, "X won",
		"W 1:1: skipped-text 1 Code Jam; W 2:1: skipped-text 2 2013")
	check("labels", "Case 1:\n"+xWon+"Case 2:\n"+drawn, "X won|Draw", "R 1:1: skipped Case 1:; R 6:1: skipped Case 2:")
	check("rules", xWon+"----\n"+drawn+"----\n"+oWon, "X won|Draw|O won",
		"W 5:1: skipped-text 1 ----; W 10:1: skipped-text 1 ----")
	check("line breaks lost", "2"+judgetest.Squeeze(xWon+drawn)+"\nOutput\nCase #1: X wonCase #2: Draw", "X won|Draw",
		"W 1:2: joined-rows 8; R 2:1: skipped Output; R 3:1: skipped-output 1")
	check("line breaks made spaces", "3 "+strings.ReplaceAll(xWon+"\n"+drawn, "\n", " "), "X won|Draw", "E 1:1: count 2 3; W 1:3: joined-rows 8")

	check("zero", "2\n"+withRow(xWon, 2, " O0..")+drawn, "Invalid|Draw", "E 4:3: alike.tomek")
	check("zeros first", withRow(xWon, 0, "0000")+drawn, "Invalid|Draw", "E 1:1: alike.tomek")
	check("short row", "2\n"+withRow(xWon, 0, "XXX")+drawn, "Invalid|Draw", "E 2:4: short-row 3 4")
	check("long row", "2\n"+withRow(xWon, 3, "……")+drawn, "Invalid|Draw", "E 5:2: long-row 6 4")
	check("comma for a dot", withRow(xWon, 2, "OO,.."), "Invalid", "E 3:3: bad-cell.tomek ,")
	check("control character", withRow(xWon, 1, ".\x1b.."), "Invalid", `E 2:2: bad-cell.tomek \x1b`)
	check("prose for a row", xWon+withRow(drawn, 0, "hello")+oWon, "X won|Invalid|O won", "E 5:1: bad-cell.tomek h")
	check("letters for a board", "3\n"+xWon+strings.Repeat("ABCD\n", 4)+oWon, "X won|Invalid|O won", "E 6:1: bad-cell.tomek A")
	check("split row", withRow(xWon, 0, "XX", "XT")+drawn+oWon, "Invalid|Draw|O won", "E 1:1: row-count 5 4")
	check("joined rows", "XXXT....\nOO..\n....\n"+drawn+oWon, "Invalid|Draw|O won", "E 1:1: row-count 3 4")
	check("three rows and five", "2\n"+withRow(xWon, 3)+"\n"+drawn+"....\n", "Invalid|Invalid",
		"E 2:1: row-count 3 4; E 6:1: row-count 5 4")
	check("three rows twice", "3\n"+withRow(xWon, 3)+"\n"+withRow(xWon, 3)+"\n"+oWon, "Invalid|Invalid|O won",
		"E 2:1: row-count 3 4; E 6:1: row-count 3 4")
	check("stray blank line", "2\n"+withRow(xWon, 3, "", "....")+drawn, "X won|Draw", "W 2:1: straddles 4")
	check("3×3 and 5×5", "XOX\nOXO\nXOX\n"+drawn+strings.Repeat(".....\n", 5), "Invalid|Draw|Invalid",
		"E 1:1: board-size 3 3 4; E 8:1: board-size 5 5 4")
	check("cut short", "2\n"+xWon+"XOXT\n", "X won|Invalid", "E 6:1: row-count 1 4; W 6:1: unparted")
	check("count too large", "3\n"+xWon+drawn, "X won|Draw", "E 1:1: count 2 3")
	check("count too small", "1\n"+xWon+drawn, "X won|Draw", "E 1:1: count 2 1")
	check("huge count", "99999999999999999999\n"+xWon, "X won", "E 1:1: count 1 99999999999999999999")
	check("two Ts", withRow(xWon, 3, ". . T ."), "Invalid", "E 4:5: tomek.several-t 2")
	check("two winners", "XXXX\nOOOO\n....\n....\n"+drawn, "Invalid|Draw", "E 1:1: tomek.two-winners")
	check("unreachable", "XXXX\n....\n....\n....\n", "X won", "W 1:1: tomek.counts 4 0")
}

func FuzzRead(f *testing.F) { judgetest.FuzzReader(f, judge.Tomek) }

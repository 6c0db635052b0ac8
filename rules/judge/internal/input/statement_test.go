package input_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

// statements are laid out as the problems' own sites lay theirs out. INPUT and OUTPUT stand for the sample.
var statements = map[string]string{
	"with a table": `1176: I Love Military Chess
时间限制: 1000 MS 内存限制: 65536 KB
题目描述
陆战棋是一种两人对弈的棋，每一方都有二十五枚棋子，见下表。
代号	棋子	数量	说明
1	司令	1	被吃掉以后要亮出军旗
2	军长	1
4	旅长
9	工兵	3	可以挖地雷
M	地雷	3	不能移动
司令>军长>师长>旅长>团长>营长>连长>排长>工兵
输入
每行两个字符，表示进攻的棋子和被进攻的棋子。
输出
每行输出一个结果，棋子不能移动时输出 Error。
样例输入
INPUT
样例输出
OUTPUT
提示
司令比军长大，所以第一组的答案是 1。
Source
XTU
1176`,
	"side by side": `Problem
Two players take turns on a small board, and one of them may have won.
Input
The first line of the input gives the number of test cases, T.
Output
For each test case, output one line containing "Case #x: y".
Limits
1 ≤ T ≤ 1000.
Sample

Input

Output

INPUT
OUTPUT
Note
Although your browser might not show it, there is a blank line after each case.`,
	"with files": "【问题描述】\n两个人轮流在棋盘上落子，请判断现在的局面。\n每组数据输出一行，格式见下面的样例。\n" +
		"【输入输出样例】\ngame.in\nINPUTgame.out\nOUTPUT【数据范围】\n一半的数据不超过十组，其余不超过一百一十组。",
	"in Markdown, with a solution": "# 题目\n### 问题描述\n读入某一时刻的棋盘，判断是否有人即将获胜。\n### 输入形式\n每行输入 19 个数字，各数字之间以一个空格分隔。\n" +
		"### 输入样例1\n```\nINPUT```\n### 输出样例1\n```\nOUTPUT```\n### 样例1说明\n第 9 行第 8 列起有四枚白子连成一线。\n" +
		"```c\n#include <stdio.h>\nint main() {\n}\n```",
}

func TestOnlyTheSampleOfAStatementIsRead(t *testing.T) {
	for _, game := range judge.Games() {
		sample := judge.Sample(game)
		want := judgetest.Output(judge.Read(game, sample, nil))
		for name, statement := range statements {
			if name == "side by side" && game != judge.Tomek {
				continue // only its output can be told from its input without a heading
			}
			b := judge.Read(game, strings.NewReplacer("INPUT", sample, "OUTPUT", want).Replace(statement), nil)
			if judgetest.Output(b) != want || b.Count(judge.Error) > 0 || b.Count(judge.Warning) != 1 {
				t.Errorf("%s, %s: %s with %s", game, name, judgetest.Answers(b), judgetest.Notes(b))
			}
		}
	}
}

func TestFaultsInAStatementsSampleAreStillErrors(t *testing.T) {
	check := judgetest.ReadingChecker(t, judge.Junqi)
	const prose = "One piece attacks another, and you say how it ends.\nThe ranks run from the Marshal down to the Engineer.\n"
	check("two samples", prose+"Input\n1 2\n1 X\nOutput\n1\nInput: 2 1", "1|Invalid|-1",
		"W 1:1: statement; R 3:1: skipped Input; E 5:3: bad-piece X; R 8:1: skipped Input:")
	check("no statement", "1 X\n2 1\nInput\n1 2", "Invalid|-1|1", "E 1:3: bad-piece X; R 3:1: skipped Input")
}

func TestDataOutsideTheSampleIsRead(t *testing.T) {
	const comment = "These are the pairs on which my program went wrong.\n"
	for text, want := range map[string]string{
		comment + comment + "1 2\n3 4\n输入\n5 6\n" + comment + "B M":          "1|1|1|0",
		comment + comment + "1 X\n军长 司令\n输入\n5 6\n":                          "Invalid|-1|1",
		comment + comment + "2 1\n输入\n5 6\n输出\n1\n" + comment + "b m\n9 F\n": "-1|1|0|Bingo",
	} {
		if got := judgetest.Answers(judge.Read(judge.Junqi, text, nil)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAFilesNameIsAHeading(t *testing.T) {
	for _, game := range judge.Games() {
		sample := judge.Sample(game)
		want := judgetest.Output(judge.Read(game, sample, nil))
		b := judge.Read(game, "【输入输出样例】\ngame.in\n"+sample+"game.out\n"+want, nil)
		if judgetest.Output(b) != want || b.Count(judge.Error)+b.Count(judge.Warning) > 0 {
			t.Errorf("%s: %s with %s", game, judgetest.Answers(b), judgetest.Notes(b))
		}
	}
}

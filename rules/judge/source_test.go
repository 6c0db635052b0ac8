package judge_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

var programs = map[string]string{
	"C":      "#include <stdio.h>\nint main()\n{\n  int a[2] =\n  {1, 2};\n  puts(\"No\");\n}\n",
	"C++":    "#include<bits/stdc++.h>\nusing namespace std;\nsigned main () { char a, b; while (cin >> a >> b) cout << 0; }",
	"Java":   "import java.util.*;\npublic class Main {\n  public static void main(String[] a) {\n    System.out.println(0);\n  }\n}\n",
	"Python": "rows = [input() for _ in range(19)]\nprint('No')\n",
	"Pascal": "VAR a, b: Char;\nBEGIN\n  ReadLn(a, b);\n  WriteLn(0)\nEND.\n",
	"Go":     "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(0)\n}\n",
}

func TestSourceCodeIsNamedInPlaceOfItsErrors(t *testing.T) {
	for language, source := range programs {
		if !judge.IsSourceCode(source) || !judge.IsSourceCode(strings.ReplaceAll(source, "\n", " ")) {
			t.Errorf("%s is not recognised", language)
		}
		for _, game := range judge.Games() {
			judgetest.ReadingChecker(t, game)(language, source, "", "E 1:1: source-as-input")
		}
	}
}

func TestDataIsNotSourceCode(t *testing.T) {
	texts := []string{
		"", "Read with scanf().", "Segmentation fault (core dumped)",
		"Traceback (most recent call last):\n  File \"a.py\", line 1\n    a, b = input().split()\nEOFError",
	}
	for _, game := range judge.Games() {
		texts = append(texts, judge.Sample(game), judgetest.Output(judge.Read(game, judge.Sample(game), nil)))
	}
	for _, text := range texts {
		if judge.IsSourceCode(text) {
			t.Errorf("%q is taken for source code", text)
		}
	}
}

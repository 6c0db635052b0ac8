package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"sanqi/rules/charset/tables"
	"sanqi/rules/judge"
	"sanqi/rules/judge/suite"
)

// Right answers to the Junqi problem, for the sources below to wrap in their faults.
const (
	cAnswer = `const char *answer(char a, char b) {
	if (a == 'M' || a == 'F') return "Error";
	if (b == 'F') return "Bingo";
	if (a == 'B' || b == 'B' || a == b) return "0";
	return (b == 'M' ? a == '9' : a < b) ? "1" : "-1";
}
`
	cLoop = `{ char a, b; while (scanf(" %c %c", &a, &b) == 2) printf("%s\n", answer(a, b)); }`

	pythonAnswer = `def answer(line):
    a, b = line.split()
    if a in "MF": return "Error"
    if b == "F": return "Bingo"
    if "B" in (a, b) or a == b: return "0"
    return "1" if (a == "9" if b == "M" else a < b) else "-1"
`
	pythonProgram = "import sys\n" + pythonAnswer + "for line in sys.stdin: print(answer(line))\n"
)

// cProgram returns a right program with some lines before it, and some statements at the start of main.
func cProgram(before, first string) string {
	return before + "\n#include <stdio.h>\n" + cAnswer + "int main() {\n" + first + "\n" + cLoop + "\nreturn 0;\n}\n"
}

func encoded(text, encoding string) string {
	data, _ := tables.Encode(text, encoding)
	return string(data)
}

// A handedIn is a source, and what its row must say.
type handedIn struct{ name, text, verdict, cause string }

var toolFor = map[string]string{".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac", ".pas": "fpc"}

func need(t *testing.T, tool string) {
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip("no", tool)
	}
}

// onlyTheSample cuts Junqi's tests down to its sample, which is enough to show how a source is built and how it ends.
func onlyTheSample(t *testing.T) {
	problem := suite.Of(judge.Junqi)
	all := problem.Groups
	problem.Groups = func(int64) suite.Groups { return suite.Groups{problem.Sample()} }
	t.Cleanup(func() { problem.Groups = all })
}

func checkRows(t *testing.T, sources []handedIn, flags ...string) {
	onlyTheSample(t)
	for _, source := range sources {
		t.Run(source.name, func(t *testing.T) {
			need(t, toolFor[filepath.Ext(source.name)])
			workIn(t)
			write(t, source.name, source.text)
			stdout, stderr, _ := sanqi("", append([]string{"test", "junqi", "-time", "1m", "-csv", source.name}, flags...)...)
			if !strings.Contains(stdout, ","+source.verdict) || !strings.Contains(stdout, source.cause) {
				t.Errorf("want %q and %q in:\n%s%s", source.verdict, source.cause, stdout, stderr)
			}
		})
	}
}

func TestWhatOldJudgesBuiltIsAccepted(t *testing.T) {
	const byGets = "int main() { char s[99]; while (gets(s) != NULL) puts(answer(s[0], s[2])); return 0; }\n"
	checkRows(t, []handedIn{
		{"gets.c", "#include <stdio.h>\n" + cAnswer + byGets, "Accepted", ""},
		{"gets.cpp", "#include <cstdio>\nauto twice(int n) { return 2 * n; }\n" + cAnswer + byGets, "Accepted", ""},
		{"void-main.c", "#include <stdio.h>\n" + cAnswer + "int seven() { return 7; }\nvoid main() {" + cLoop + " printf(\" \"); seven(); }", "Accepted", ""},
		{"implicit.c", cAnswer + "count;\nmain() {" + cLoop + "; return; }", "Accepted", ""},
		{"own-bool.c", cProgram("typedef enum { false, true } bool;", ""), "Accepted", ""},
		{"own-getline.c", cProgram("int getline(char s[], int n) { return 0; }", ""), "Accepted", ""},
		{"data.cpp", cProgram("#include <vector>\nusing namespace std;\nint data[9], size;", "auto n = size; data[n] = 1;"), "Accepted", ""},
		{"next.cpp", cProgram("#include <vector>\nusing namespace std;\nint next[9], hash;", "next[hash] = 1;"), "Accepted", ""},
		{"no-return.cpp", cProgram("int n;\nint clear() { n = 0; }", "clear();"), "Accepted", ""},
		{"gbk.c", encoded(cProgram("/* 陆战棋 */", ""), "gbk"), "Accepted", ""},
		{"gbk.py", encoded("# coding: gbk\n# 陆战棋\n"+pythonProgram, "gbk"), "Accepted", ""},
		{"random.py", "import random\nrandom.seed(1)\n" + pythonProgram, "Accepted", ""},
		{"either.py", "try: input = raw_input\nexcept NameError: pass\nprint(end='')\n" + pythonProgram, "Accepted", ""},
	})
}

func TestWhatOnlyWindowsHasIsExplained(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("these build here")
	}
	checkRows(t, []handedIn{
		{"scanf_s.c", cProgram("", `int n; scanf_s("%d", &n);`), "Compile error", "scanf_s is Visual Studio’s own"},
		{"scanf_s.cpp", cProgram("", `int n; scanf_s("%d", &n);`), "Compile error", "scanf_s is Visual Studio’s own"},
		{"gets_s.cpp", cProgram("", `char s[9]; gets_s(s, 9);`), "Compile error", "For gets_s, use fgets"},
		{"conio.c", cProgram("#include <conio.h>", ""), "Compile error", "conio.h exists only on Windows"},
		{"windows.cpp", cProgram("#include <Windows.h>", ""), "Compile error", "Windows.h exists only on Windows"},
		{"stdafx.cpp", cProgram(`#include "stdafx.h"`, ""), "Compile error", "stdafx.h belongs to a Visual Studio project"},
		{"getch.c", cProgram("", "getch();"), "Compile error", "getch reads the keyboard"},
		{"int64.cpp", cProgram("__int64 n;", ""), "Compile error", "Write long long"},
		{"strrev.c", cProgram("", "char s[1] = {0}; strrev(s);"), "Compile error", "strrev exists only on Windows"},
		{"msvcrt.py", "import msvcrt\n" + pythonProgram, "Run-time error", "msvcrt exists only on Windows"},
		{"pause.c", cProgram("#include <stdlib.h>", `system("pause");`), "Accepted", ""},
	})
}

func TestARefusalIsExplained(t *testing.T) {
	checkRows(t, []handedIn{
		{"void-main.cpp", "void main() {}", "Compile error", "Write int main()"},
		{"iostream.c", cProgram("#include <iostream>", ""), "Compile error", "ends in .cpp"},
		{"iostream-h.cpp", cProgram("#include <iostream.h>", ""), "Compile error", "Leave out the .h"},
		{"header.c", cProgram(`#include "board.h"`, ""), "Compile error", "The header board.h was not found"},
		{"y1.cpp", cProgram("#include <cmath>\nint y1;", ""), "Compile error", "The name y1 is already taken"},
		{"own-fault.cpp", cProgram("#include <vector>\nusing namespace std;\nint next;", "next = 1;\nlost = 1;"), "Compile error", "lost"},
		{"utf-16.c", "\xff\xfe" + encoded(cProgram("", ""), "utf-16le"), "Compile error", "saved as UTF-16"},
		{"utf-16.py", encoded(pythonProgram, "utf-16le"), "Compile error", "saved as UTF-16"},
		{"gbk.py", encoded("# 陆战棋\n"+pythonProgram, "gbk"), "Compile error", "not UTF-8"},
		{"gbk.java", encoded("class Main { char c = '黑'; int n = '棋' + '白'；}", "gbk"), "Compile error", "Line 1 has a character"},
		{"semicolon.c", cProgram("// 注释，\nchar *s = \"；\";\nint n；", ""), "Compile error", "Line 3 has the full-width or typographic ； where the compiler needs ;"},
		{"gbk-semicolon.c", encoded(cProgram("\nint n；", ""), "gbk"), "Compile error", "Line 2 has a character"},
		{"space.py", "n\u3000= 1", "Compile error", "Line 1 has a full-width or non-breaking space"},
		{"bracket.py", "print（1)", "Compile error", "（ where the compiler needs ("},
		{"quotes.java", "class Main { String s = “a”; }", "Compile error", "typographic “"},
		{"pragma.c", "#pragma region 输入（主程序）\n" + cProgram("", "lost = 1;"), "Compile error", "lost"},
		{"empty.c", "", "Compile error", "no function main"},
		{"mian.cpp", "int mian() { return 0; }", "Compile error", "no function main"},
		{"no-main.java", "class Main {}", "Compile error", "public static void main"},
		{"not-static.java", "class Main { private void main(int n) {} }", "Run-time error", "public static void main"},
		{"big5.c", encoded("#include <stdio.h>\nint main() { // 成功\nputs(\"1\");\nreturn 0; }", "big5"), "Wrong answer", "comment on line 2"},
		{"big5.cpp", encoded("// 成功\nint n;\nint main() { return n; }", "big5"), "Compile error", "comment on line 1"},
		{"document.c", "PK\x03\x04\x14\x00\x00\x00\x08\x00", "Compile error", "not plain text"},
		{"end.py", pythonAnswer + "while True: print(answer(input()))\n", "Run-time error", "after the input has ended"},
	})
}

func TestALeftoverFileIsExplained(t *testing.T) {
	const guarded = "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"
	checkRows(t, []handedIn{
		{"in.c", cProgram("", `freopen("in.txt", "r", stdin);`), "Wrong answer", "Line 10 takes the input from “in.txt”"},
		{"both.cpp", cProgram("", `freopen("D:\\out.txt", "w", stdout); freopen("D:\\我的\\a", "r", stdin);`), "Wrong answer", `from “D:\我的\a”`},
		{"out.c", cProgram("", `freopen("out.txt", "w", stdout);`), "Wrong answer", "The answers go to “out.txt”"},
		{"fopen.c", cProgram("", `FILE *f = fopen("data.in", "r"); fgetc(f);`), "Run-time error", "from “data.in”"},
		{"local.c", cProgram("#define LOCAL", "#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\n#endif"), "Wrong answer", "from “in.txt”"},
		{"guarded.c", cProgram("", guarded), "Accepted", ""},
		{"guarded-crash.c", cProgram("", guarded+"*(volatile int *)0 = 0;"), "Run-time error", "memory that is not its own"},
		{"open.py", "import sys\nsys.stdin = open('in.txt')\n" + pythonProgram, "Run-time error", "Line 2 takes the input from “in.txt”"},
		{"file.java", `class A { public static void main(String[] a) throws Exception { new java.io.FileReader("a.in"); } }`, "Run-time error", "from “a.in”"},
		{"assign.pas", "begin assign(input, 'a.in'); reset(input); end.", "Run-time error", "from “a.in”"},
	})
}

func TestPython2(t *testing.T) {
	sources := []handedIn{
		{"print.py", "import sys\n" + pythonAnswer + "for line in sys.stdin: print answer(line)\n", "No compiler", "This is a Python 2 program"},
		{"xrange.py", "for i in xrange(1): pass\n" + pythonProgram, "Run-time error", "xrange belongs to Python 2"},
	}
	if exec.Command("python2", "-V").Run() == nil {
		for i := range sources {
			sources[i].verdict, sources[i].cause = "Accepted", ""
		}
	}
	checkRows(t, sources)
}

func TestMemoryIsLimited(t *testing.T) {
	const (
		table    = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\nvolatile char table[1 << 30];"
		use100   = "for (long i = 0; i < 100 << 20; i += 4096) table[i] = 1;"
		exceeded = "Memory limit exceeded"
		javaMain = "class A { static Object kept; public static void main(String[] a) { "
	)
	checkRows(t, []handedIn{
		{"untouched.c", cProgram(table, "table[9] = 1;"), "Accepted", ""},
		{"used.c", cProgram(table, use100+"pause();"), exceeded, "more than 65536 KB"},
		{"endless.py", "a = []\nfor i in range(2000): a.append(b'x' * 2**20)\nwhile True: pass", exceeded, "more than 98304 KB"},
		{"garbage.java", javaMain + "for (int i = 0; i < 5000; i++) kept = new byte[60000]; } }", "Wrong answer", "printed nothing"},
		{"array.java", javaMain + "kept = new int[60_000_000]; } }", exceeded, "more than 196608 KB"},
	})
	checkRows(t, []handedIn{{"allowed.c", cProgram(table, use100), "Accepted", ""}}, "-memory", "120MB")
	if runtime.GOOS != "linux" {
		return
	}
	const half = "for (long i = 0; i < 40 << 20; i += 4096) table[i] = 1;"
	checkRows(t, []handedIn{
		{"child.c", cProgram(table, "if (!fork()) {"+use100+"} pause();"), exceeded, ""},
		{"detached.c", cProgram(table, "if (!fork()) { setsid();"+use100+"} pause();"), exceeded, ""},
		{"together.c", cProgram(table, "fork();"+half+"pause();"), exceeded, ""},
	})
}

// Linux begins a child's peak of memory at its parent's.
func TestOurOwnMemoryIsNotTheProgramsFault(t *testing.T) {
	ballast := []byte(strings.Repeat("x", 100<<20))
	checkRows(t, []handedIn{{"small.c", cProgram("", ""), "Accepted", ""}})
	runtime.KeepAlive(ballast)
}

func TestASourceNamedAloneHasItsHeadersButNoClassmatesModule(t *testing.T) {
	need(t, "gcc")
	need(t, "python3")
	workIn(t)
	write(t, "answer.h", cAnswer)
	write(t, "main.c", "#include <stdio.h>\n#include \"answer.h\"\nint main() "+cLoop)
	write(t, "random.py", "raise SystemExit(1)\n")
	write(t, "main.py", "import random\n"+pythonProgram)
	if stdout, stderr, status := sanqi("", "test", "junqi", "-time", "1m", "main.c", "main.py"); status != exitDone {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}

func TestAProjectsHeadersAreFoundInTheirOwnFolder(t *testing.T) {
	need(t, "gcc")
	workIn(t)
	if err := errors.Join(os.MkdirAll("26371234_张三/include", 0o700), os.MkdirAll("26371234_张三/src", 0o700)); err != nil {
		t.Fatal(err)
	}
	write(t, "26371234_张三/include/answer.h", cAnswer)
	write(t, "26371234_张三/src/main.c", "#include <stdio.h>\n#include \"answer.h\"\nint main() "+cLoop)
	if stdout, stderr, status := sanqi("", "test", "junqi", "-time", "1m", "."); status != exitDone {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}

func TestADropWithoutACompilerSaysSoFirst(t *testing.T) {
	workIn(t)
	t.Setenv("PATH", "")
	write(t, "main.c", cProgram("", ""))
	if stdout, stderr, status := sanqi("", "main.c"); status != exitBadInput || stdout != "" || !strings.Contains(stderr, "gcc, clang, cc. Install") {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}

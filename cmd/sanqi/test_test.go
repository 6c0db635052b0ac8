package main

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"sanqi/app/i18n"
)

// workIn moves to a new folder, and checks at the end that no temporary file was left.
func workIn(t *testing.T) {
	temp := t.TempDir()
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	t.Cleanup(func() {
		if left, _ := os.ReadDir(temp); len(left) > 0 {
			t.Errorf("%v was left behind", left)
		}
	})
}

func write(t *testing.T, name, text string) {
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// try tests the testProgram as it behaves in some manner. Only one that hangs meets the time limit.
func try(game, manner string, args ...string) (stdout, stderr string, status int) {
	limit := "1m"
	if strings.Contains(manner, "hang") {
		limit = "250ms"
	}
	return sanqi("", append([]string{"test", game, "-time", limit, "--", testProgram, game, manner}, args...)...)
}

func TestVerdicts(t *testing.T) {
	// go test keeps a result until a file that the test has looked at changes.
	if _, err := os.ReadDir("internal/testprogram"); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		game, manner string
		want         []string // the first begins the report
	}{
		{"junqi", "right", []string{"Accepted. All 24 tests passed"}},
		{"junqi", "crlf", []string{"Accepted"}},
		{"junqi", "chatter", []string{"Accepted"}},
		{"junqi", "litter", []string{"Accepted"}},
		{"junqi", "lower", []string{"Wrong format", "Upper and lower case differ"}},
		{"junqi", "double-spaced", []string{"Wrong format", "one answer on each line"}},
		{"junqi", "one-line", []string{"Wrong format", "The line break after the answer is missing"}},
		{"junqi", "prompt", []string{"Wrong answer", "Remove prompts"}},
		{"junqi", "prompt-on-line", []string{"Wrong answer", "Remove prompts"}},
		{"junqi", "last-twice", []string{"Wrong answer", "feof"}},
		{"junqi", "nul", []string{"Wrong format", `Yours: \x001`, "bytes of value 0"}},
		{"junqi", "silent", []string{"Wrong answer", "Yours: (nothing)", "printed nothing"}},
		{"junqi", "close", []string{"Wrong answer", "printed nothing"}},
		{"junqi", "escapes", []string{"Wrong answer", `Yours: \x1b]0;title\a`}},
		{"junqi", "first-only", []string{"Wrong answer", "these 2 cases", "may read only the first"}},
		{"junqi", "bomb-flag", []string{"Wrong answer", "\n  B F\n\nExpected: Bingo\nYours: 0\n", "flag before the bomb", "#/junqi?a=B&d=F\n"}},
		{"junqi", "hang", []string{"Time limit exceeded on test 1. Passed 0", "tests were not run", "after 250ms"}},
		{"junqi", "hang-on-mine", []string{"Time limit exceeded", "fails:\n\n  9 M\n"}},
		{"junqi", "flood", []string{"Too much output", "tests were not run"}},
		{"junqi", "crash", []string{"Run-time error (exit status 3)", "  early\n  \\x1b[2Jlast words\n", "fresh folder"}},
		{"junqi", "status", []string{"Run-time error (exit status 7)", "return 0"}},
		{"tomek", "files", []string{"Accepted", "answers in game.out"}},
		{"tomek", "reads-file", []string{"Wrong answer on test 1. Passed 0 ", "reads game.in but prints to the screen"}},
		{"tomek", "writes-file", []string{"Wrong answer on test 1. Passed 0 ", "reads standard input but writes to game.out"}},
		{"tomek", "writes-both", []string{"Accepted"}},
		{"junqi", "writes-file", []string{"Wrong answer", "The answers go to “game.out”"}},
		{"junqi", "reads-file", []string{"Wrong answer", "does not seem to read standard input"}},
		{"tomek", "silent", []string{"Wrong answer", "nothing to game.out"}},
		{"tomek", "three-win", []string{"Wrong answer", "no line is complete"}},
		{"gomoku", "one-open-end", []string{"Wrong answer", "two empty ends counts too"}},
		{"tomek", "files-room-for-110", []string{"Accepted"}},
		{"tomek", "room-for-110", []string{"Wrong answer", "It fails on these 111 cases"}},
		{"tomek", "flood-file", []string{"Too much output"}},
		{"tomek", "needs-blank-line", []string{"Accepted", "no blank line follows the last case"}},
		{"tomek", "stale", []string{"Wrong answer", "these 2 cases", "left over from the case before"}},
		{"tomek", "no-o", []string{"Wrong answer", "[O]", "A win of O’s is missed", "#/tomek?p="}},
		{"gomoku", "short-loop", []string{"Wrong answer", "\n  17 ", "[2][2][2][2]", "Yours: No\n", "in the middle of the board", "#/gomoku?p=", ".%2E\n"}},
	} {
		t.Run(test.game+"-"+test.manner, func(t *testing.T) {
			workIn(t)
			stdout, stderr, status := try(test.game, test.manner)
			if !strings.HasPrefix(stdout, test.want[0]) || stderr != "" || (status == exitDone) != strings.HasPrefix(stdout, "Accepted") ||
				strings.Contains(stdout, "\x1b") || slices.ContainsFunc(test.want, func(s string) bool { return !strings.Contains(stdout, s) }) {
				t.Errorf("status %d, stderr %q, want %q in:\n%s", status, stderr, test.want, stdout)
			}
			if saved, _ := filepath.Glob("*"); len(saved) != status {
				t.Errorf("status %d, and the folder holds %q", status, saved)
			}
		})
	}
}

func TestTheSmallCaseIsSaved(t *testing.T) {
	workIn(t)
	stdout, _, _ := try("junqi", "bomb-flag")
	if saved, err := os.ReadFile(regexp.MustCompile(`failed-\S+`).FindString(stdout)); string(saved) != "B F\n" {
		t.Errorf("%q, %v, after:\n%s", saved, err, stdout)
	}
}

func TestRelativePathsStillWork(t *testing.T) {
	workIn(t)
	write(t, "我的 data.txt", "")
	binary, err := os.ReadFile(testProgram)
	if err != nil || os.WriteFile("我的 程序.exe", binary, 0o700) != nil {
		t.Fatal("the program was not copied:", err)
	}
	for program, arg := range map[string]string{"./我的 程序.exe": "我的 data.txt", "我的 程序.exe": "-file=./我的 data.txt"} {
		if stdout, stderr, status := sanqi("", "test", "junqi", "-time", "1m", "--", program, "junqi", "read-file", arg); status != exitDone {
			t.Errorf("%s %s: status %d, stderr %q, stdout:\n%s", program, arg, status, stderr, stdout)
		}
	}
}

func TestAProgramThatCannotStart(t *testing.T) {
	workIn(t)
	write(t, "01.c", "")
	for program, want := range map[string]string{"./gone": "“./gone” was not found.", "\x1b[2J": `“\x1b[2J” was not found.`, "01.c": "A source file goes without --"} {
		if stdout, stderr, status := sanqi("", "test", "junqi", "--", program); status != exitBadInput || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, stdout %q, stderr %q", program, status, stdout, stderr)
		}
	}
}

func TestTestRefusesWrongCalls(t *testing.T) {
	for _, line := range []string{"", "junqi", "junqi --", "chess -- a", "-- a", "junqi a.c -- b", "junqi -time 0s -- a", "junqi -time 2 -- a", "junqi -memory 0 -- a", "junqi -memory much -- a", "junqi -site example.org -- a"} {
		if stdout, stderr, status := sanqi("", strings.Fields("test "+line)...); status != exitWrongCall || stdout != "" || stderr == "" {
			t.Errorf("%s: status %d, stdout %q, stderr %q", line, status, stdout, stderr)
		}
	}
}

const panicking = `package main

func main() {
	panic("no idea")
}
`

func TestTheTableHasARowForEachFile(t *testing.T) {
	workIn(t)
	write(t, "张三_test.go", panicking)
	write(t, "02.go", "package main\n\nfunc main() { x }\n")
	stdout, stderr, status := sanqi("", "test", "junqi", "张三_test.go", "02.go", "03.go", "-time", "1m")
	want := regexp.MustCompile(`^File {10}Verdict +Mark  Passed  First cause
张三_test.go  Run-time error \(exit status 2\)  0     0/24    panic: no idea
02.go {9}Compile error +0     0/24    02.go:3:15: undefined: x
03.go {9}Not run +0/24    “03.go” was not found.
$`)
	if !want.MatchString(stdout) || stderr != "" || status != exitBadInput {
		t.Errorf("status %d, stderr %q, stdout:\n%s", status, stderr, stdout)
	}
}

func TestCSVKeepsNamesAsText(t *testing.T) {
	workIn(t)
	t.Setenv("PATH", "")
	names := []string{"=1+1.c", "@a,b.cpp", "+1.pas", "＝1.java", "01.py", "007"}
	for _, name := range names[:5] {
		write(t, name, "")
	}
	var stdout strings.Builder
	status := run(append([]string{"test", "junqi", "-csv"}, names...), i18n.Chinese, nil, &stdout, &stdout)
	text, marked := strings.CutPrefix(stdout.String(), "\uFEFF")
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || status != exitBadInput || len(records) != 7 {
		t.Fatalf("status %d, %v:\n%s", status, err, text)
	}
	for i, want := range []string{"'=1+1.c", "'@a,b.cpp", "'+1.pas", "'＝1.java", "01.py", "'007"} {
		if got := records[i+1]; got[0] != want || i < 5 && got[1] != "缺少编译器" || got[2] != "0" || got[3] != "24" {
			t.Errorf("got %q for %s", got, want)
		}
	}
}

func TestTheProgressLineWritesOverItself(t *testing.T) {
	var out strings.Builder
	line := &progressLine{out: &out, room: 8}
	for _, text := range []string{"测试 1", "a\nlong name", ""} {
		line.show(text)
	}
	if want := "\r测试 1\r" + "\ra\\nlong…\r" + "\r        \r"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func FuzzSomeoneElsesTextStaysText(f *testing.F) {
	for _, text := range []string{"a\x1b[0m\xff\u202e", "\t=1", " -2", "中文 name.c"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		shown := printable(text)
		if !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) || printable(shown) != shown || columns(shorten(shown, 10)) > 10 {
			t.Errorf("%q is shown as %q", text, shown)
		}
		if cell := asText(shown); strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@") == 0 {
			t.Errorf("%q is a formula", cell)
		}
	})
}

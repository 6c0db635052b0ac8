package build

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"sanqi/rules/diag"
)

func TestArgumentsThatNameFilesBecomeAbsolute(t *testing.T) {
	t.Chdir(t.TempDir())
	here, _ := os.Getwd()
	self, _ := os.Executable()
	if err := errors.Join(os.Mkdir("lib", 0o700), os.WriteFile("a b.py", nil, 0o600), os.WriteFile("game.in", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	list := string(filepath.ListSeparator)
	for arg, want := range map[string]string{
		"a b.py": filepath.Join(here, "a b.py"), ".": here, "-cp=lib": "-cp=" + filepath.Join(here, "lib"),
		"." + list + "lib/*": here + list + filepath.Join(here, "lib", "*"),
		"game.in":            "game.in", "Main": "Main", "": "", "-O=2": "-O=2", "lib" + list + "x": "lib" + list + "x", "*": "*",
	} {
		if program, err := FromCommand([]string{self, arg}, "game.in"); err != nil || program.Command[1] != want {
			t.Errorf("%q: got %q, %v, want %q", arg, program.Command, err, want)
		}
	}
}

func TestAShellsScriptKeepsItsFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.out", "my data.txt", "game.in", "cat"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	quoted := func(name string) string { return "'" + absolute(name) + "'" }
	want := "cat game.in|" + quoted("a.out") + " " + quoted("my data.txt") + " >out.txt; . x"
	if got := absoluteScript(`cat game.in|./a.out "my data.txt" >out.txt; . x`, []string{"game.in"}); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALargeSourceIsRefused(t *testing.T) {
	name := filepath.Join(t.TempDir(), "large.c")
	if err := os.WriteFile(name, make([]byte, MaxSource+1), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := FromFile(t.Context(), name, "", t.TempDir()); !errors.Is(err, diag.New("test.large-source")) {
		t.Errorf("got %v", err)
	}
}

func TestASourceIsKnownByItsEnding(t *testing.T) {
	for name, want := range map[string]bool{
		"a.c": true, "张三.CPP": true, "chess.c.txt": true, "Main.JAVA.TXT": true,
		"a.txt": false, "a.h": false, "a.c.docx": false, "c": false, "a.c/notes": false,
	} {
		if got := IsSource(name); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestTheFirstErrorIsFound(t *testing.T) {
	for said, want := range map[string]string{
		"a.c: In function 'main':\na.c:3:1: error: expected ';'\na.c:4:1: error: more\n": "a.c:3:1: error: expected ';'",
		"ld: in function `_start':\nundefined reference to `main'\nerror: ld failed\n":   "undefined reference to `main'",
		"# command-line-arguments\n./a.go:3:8: \"os\" imported and not used\n":           `./a.go:3:8: "os" imported and not used`,
		"a.pas(2,1) Fatal: Syntax error\n":                                               "a.pas(2,1) Fatal: Syntax error",
	} {
		if got := (CompileError{Said: said}).FirstError(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

var javaSources = map[string]string{
	"class A {}": "Main.java",
	"// public class Old\npublic final class 五子棋 { String s = \"}\"; }": "五子棋.java",
	"class A { public static class Inner {} }\npublic class B<T> { }":   "B.java",
	"/* public class X { */ class A { char c = '{'; public enum E {} }": "Main.java",
}

func TestAJavaFileIsNamedForItsPublicClass(t *testing.T) {
	for source, want := range javaSources {
		if got := javaFileName(source); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func FuzzJavaFileName(f *testing.F) {
	for source := range javaSources {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if name := javaFileName(source); !strings.HasSuffix(name, ".java") || strings.ContainsAny(name, `/\-@ `) {
			t.Errorf("%q is not a plain name", name)
		}
	})
}

func TestTheMainClassIsFound(t *testing.T) {
	withMain := &fstest.MapFile{Data: []byte("\x01\x00\x04main")}
	classes := fstest.MapFS{"A.class": {Data: []byte("\x00\x06domain")}, "hw/B.class": withMain, "hw/C.class": withMain, "C.java": withMain}
	for preferred, want := range map[string]string{"A": "hw.B", "C": "hw.C"} {
		if got, err := mainClass(classes, preferred); got != want {
			t.Errorf("%s: got %q, %v", preferred, got, err)
		}
	}
	_, err := mainClass(fstest.MapFS{}, "Main")
	if refusal, ok := errors.AsType[CompileError](err); !ok || refusal.Advice.Code != "test.no-main" {
		t.Errorf("got %v", err)
	}
}

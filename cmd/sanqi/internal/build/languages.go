package build

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"sanqi/rules/diag"
)

// A language builds a source file, and returns the command that runs it.
type language func(b *builder) (command []string, err error)

var (
	buildC   = cFamily("c", "gcc", "clang", "cc")
	buildCPP = cFamily("c++", "g++", "clang++", "c++")
)

var languages = map[string]language{
	".c": buildC, ".cpp": buildCPP, ".cc": buildCPP, ".cxx": buildCPP,
	".pas": buildPascal, ".pp": buildPascal, ".go": buildGo, ".java": buildJava, ".py": buildPython,
}

func cFamily(name string, compilers ...string) language {
	return func(b *builder) ([]string, error) {
		_, err := b.run(compilers, "-O2", "-w", "-DONLINE_JUDGE", "-o", b.program(), "-x", name, b.source, "-lm")
		return []string{b.program()}, err
	}
}

func buildPascal(b *builder) ([]string, error) {
	source, err := b.copyAs(func(string) string { return "solution.pas" })
	if err == nil {
		_, err = b.run([]string{"fpc"}, "-O2", "-l-", "-v0e", "-dONLINE_JUDGE", "-o"+filepath.Base(b.program()), source)
	}
	return []string{b.program()}, err
}

func buildGo(b *builder) ([]string, error) {
	source, err := b.copyAs(func(string) string { return "solution.go" })
	if err == nil {
		_, err = b.run([]string{"go"}, "build", "-o", b.program(), source)
	}
	return []string{b.program()}, err
}

// checkPython compiles a script, and prints the interpreter's own path. What is
// on the PATH is often a launcher, which takes longer than a test does.
const checkPython = `
import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except SyntaxError as e:
    sys.exit("%s:%s: error: %s" % (sys.argv[1], e.lineno, e.msg))
print(sys.executable)`

func buildPython(b *builder) ([]string, error) {
	printed, err := b.run([]string{"python3", "python", "py"}, "-W", "ignore", "-c", checkPython, b.source)
	return []string{strings.TrimSpace(printed), "-B", b.source}, err
}

func buildJava(b *builder) ([]string, error) {
	source, err := b.copyAs(javaFileName)
	if err == nil {
		_, err = b.run([]string{"javac"}, "-encoding", "UTF-8", "-nowarn", "-J-XX:-UsePerfData", "-d", ".", source)
	}
	if err != nil {
		return nil, err
	}
	class, err := mainClass(os.DirFS(b.dir), strings.TrimSuffix(source, ".java"))
	if err != nil {
		return nil, err
	}
	java, err := find("java")
	// The options shorten the start, which is most of a test's time.
	return []string{java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", b.dir, class}, err
}

var (
	javaProse       = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`)
	javaBlock       = regexp.MustCompile(`\{[^{}]*\}`)
	javaPublicClass = regexp.MustCompile(`\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\pL\pN_$]+)`)
)

// javaFileName returns the name that javac demands for a source: that of its outermost public class.
func javaFileName(text string) string {
	text = javaProse.ReplaceAllString(text, " ")
	for depth := 0; depth < 100 && javaBlock.MatchString(text); depth++ {
		text = javaBlock.ReplaceAllString(text, ";")
	}
	if match := javaPublicClass.FindStringSubmatch(text); match != nil {
		return match[1] + ".java"
	}
	return "Main.java"
}

// mainClass returns the full name of a compiled class that has a main method, the preferred one if it has.
func mainClass(classes fs.FS, preferred string) (class string, err error) {
	err = fs.WalkDir(classes, ".", func(path string, entry fs.DirEntry, err error) error {
		name, isClass := strings.CutSuffix(path, ".class")
		if err != nil || !isClass {
			return err
		}
		data, err := fs.ReadFile(classes, path)
		// A class file holds each of its names after its length.
		if bytes.Contains(data, []byte("\x00\x04main")) && (class == "" || entry.Name() == preferred+".class") {
			class = strings.ReplaceAll(name, "/", ".")
		}
		return err
	})
	if err == nil && class == "" {
		err = diag.New("test.no-main")
	}
	return class, err
}

package build

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sanqi/rules/diag"
)

// A cFamily is C or C++.
type cFamily struct {
	name      string // as -x has it
	compilers []string
	// older lists the flags that bring back what older compilers allowed, the most
	// recent first. A flag that the compiler does not know is left out.
	older [][]string
}

// oldC turns off the errors that were warnings until gcc 14 and clang 16.
var oldC = []string{
	"-fcommon", "-fgnu89-inline", "-fpermissive", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion",
	"-Wno-incompatible-pointer-types", "-Wno-incompatible-function-pointer-types", "-Wno-return-type", "-Wno-return-mismatch",
}

// harmlessReturn lets a C++ function end without the return that its type asks for,
// as it could until gcc 8. Otherwise the program crashes there, or runs on into other code.
var harmlessReturn = []string{"-O0", "-fno-unreachable-traps", "-fno-strict-return"}

var (
	cCompilers = cFamily{name: "c", compilers: []string{"gcc", "clang", "cc"}, older: [][]string{
		slices.Concat([]string{"-std=gnu11"}, oldC),
		slices.Concat([]string{"-std=c99"}, oldC), // leaves the names getline, index and y1 free
	}}
	cppCompilers = cFamily{name: "c++", compilers: []string{"g++", "clang++", "c++"}, older: [][]string{
		slices.Concat([]string{"-std=gnu++11"}, harmlessReturn), // has gets, and leaves data, size and byte free
		// This leaves next, hash and end free. In its day, other headers brought these three with them.
		slices.Concat([]string{"-std=gnu++98", "-includecstdio", "-includecstdlib", "-includecstring"}, harmlessReturn),
	}}
)

var (
	callsGets = regexp.MustCompile(`\bgets\s*\(`)
	// oldMain matches a main that is void, or has no type.
	oldMain = regexp.MustCompile(`(\A|[;}]|\bvoid|(?m:^\s*#.*$))\s*main\s*\([^)]*\)\s*\{`)
)

// The exit status of an old main is whatever happens to be in a register, and the
// judges of its day did not look at it. This main calls it, and ends with 0.
const newMain = `#undef main
int old_main(int, char **);
int main(int count, char **arguments) { old_main(count, arguments); return 0; }
`

func buildC(b *builder) ([]string, error) {
	var extra []string
	if oldMain.MatchString(b.code.bare) {
		if err := os.WriteFile(filepath.Join(b.folder, "sanqi-main.c"), []byte(newMain), 0o600); err != nil {
			return nil, err
		}
		extra = []string{"-Dmain=old_main", "sanqi-main.c"}
		b.notes = append(b.notes, diag.New("running.note.old-main"))
	}
	_, err := cCompilers.compile(b, extra...)
	return b.built(), err
}

// The library still has gets, but since C++14 no header declares it.
const declareGets = `extern "C" char *gets(char *);
namespace std { using ::gets; }
`

var missingReturn = regexp.MustCompile(`(?m):(\d+):\d+: warning: .*non-void.*\[-Wreturn-type\]`)

func buildCPP(b *builder) ([]string, error) {
	var extra []string
	if callsGets.MatchString(b.code.bare) {
		if err := os.WriteFile(filepath.Join(b.folder, "sanqi-gets.h"), []byte(declareGets), 0o600); err != nil {
			return nil, err
		}
		extra = []string{"-include", "sanqi-gets.h"}
		b.notes = append(b.notes, diag.New("running.note.gets"))
	}
	warnings, err := cppCompilers.compile(b, extra...)
	if match := missingReturn.FindStringSubmatch(warnings); match != nil {
		b.notes = append(b.notes, diag.New("running.note.no-return", match[1]))
		_, err = cppCompilers.link(b, slices.Concat(cppCompilers.acceptedFlags(b, harmlessReturn), extra))
	}
	return b.built(), err
}

// compile builds by the compiler's own rules and returns its warnings, or else builds by older rules.
// If all fail, it gives the refusal with the fewest errors: those are the program's own, and not its age's.
func (f cFamily) compile(b *builder, extra ...string) (warnings string, err error) {
	warnings, err = f.link(b, slices.Concat([]string{"-Wreturn-type"}, extra))
	today, isRefused := errors.AsType[CompileError](err)
	if !isRefused {
		return warnings, err
	}
	best := today.fromFirstError()
	for _, flags := range f.older {
		_, err := f.link(b, slices.Concat([]string{"-w"}, f.acceptedFlags(b, flags), extra))
		refusal, isRefused := errors.AsType[CompileError](err)
		if !isRefused {
			b.notes = append(b.notes, diag.New("running.note.older-rules", today.FirstError()))
			return "", err
		}
		if errorCount(refusal) < errorCount(best) {
			best = refusal.fromFirstError()
		}
	}
	return "", best
}

var placedError = regexp.MustCompile(`:\d+: (fatal )?error: `)

// errorCount does not count the linker's errors, since a build that has those got further.
func errorCount(refusal CompileError) int {
	return len(placedError.FindAllString(refusal.ownWords(), -1))
}

func (f cFamily) link(b *builder, flags []string) (warnings string, err error) {
	for _, folder := range b.headerFolders {
		flags = append(slices.Clip(flags), "-iquote./"+folder)
	}
	return b.runWithParts(f.compilers, slices.Concat([]string{"-O2", "-DONLINE_JUDGE", "-o", programFile, "-x", f.name}, flags), "-lm")
}

// acceptedFlags returns flags without those that the compiler refuses. It passes over a -Wno- flag that it does not know.
func (f cFamily) acceptedFlags(b *builder, flags []string) []string {
	return slices.DeleteFunc(slices.Clone(flags), func(flag string) bool {
		if !strings.HasPrefix(flag, "-f") {
			return false
		}
		_, err := b.run(f.compilers, flag, "-E", "-x", f.name, "-")
		return err != nil
	})
}

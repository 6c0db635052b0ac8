package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A toolchain is the go command.
type toolchain struct {
	module  string // the folder of go.mod
	goroot  string
	version string
}

// A target is the environment that aims the go command at one system.
type target []string

var (
	browser = target{"GOOS=js", "GOARCH=wasm"}
	// The terminal programs link other modules on each system. Naming them all keeps the site the same wherever it is built.
	terminals = []target{{"GOOS=linux", "GOARCH=amd64"}, {"GOOS=darwin", "GOARCH=arm64"}, {"GOOS=windows", "GOARCH=amd64"}}
)

// browserPrograms are the page and its worker.
var browserPrograms = []string{"./cmd/wasm", "./cmd/worker"}

func findToolchain() (toolchain, error) {
	env, err := toolchain{}.run(browser, "env", "GOMOD", "GOROOT", "GOVERSION")
	if err != nil {
		return toolchain{}, err
	}
	if len(env) != 3 || filepath.Base(env[0]) != "go.mod" {
		return toolchain{}, errors.New("run this inside Sanqi's source folder")
	}
	return toolchain{module: filepath.Dir(env[0]), goroot: env[1], version: env[2]}, nil
}

// run runs the go command and returns the lines that it printed.
func (t toolchain) run(system target, args ...string) ([]string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = t.module
	cmd.Env = append(cmd.Environ(), system...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' }), nil
}

// cold lists the packages that are not hot. There inlining adds much code and saves little time.
var cold = []string{
	"sanqi/app/...", "sanqi/rules/table", "sanqi/rules/coach", "sanqi/rules/judge/suite",
	"sanqi/rules/judge/internal/generate", "sanqi/rules/judge/internal/output", "sanqi/rules/judge/internal/statement",
	"sanqi/rules/junqi/coach", "sanqi/rules/junqi/jgs", "sanqi/rules/junqi/lineup", "sanqi/rules/gomoku/puzzle", "sanqi/rules/rating",
	"github.com/...", "golang.org/...", "rsc.io/...", "vendor/...",
	"archive/...", "compress/...", "context", "crypto/...", "encoding/asn1", "encoding/json", "fmt", "html", "io/...",
	"log/...", "math/big", "mime/...", "net/...", "os", "reflect", "regexp/...", "syscall", "text/...", "time",
	"image/color", "internal/bisect", "internal/fmtsort", "internal/godebug", "internal/poll", "internal/reflectlite", "sort", "unique",
}

// coldIn adds, for one program, what is hot only in the other.
var coldIn = map[string][]string{"./cmd/wasm": {"sanqi/rules/junqi", "sanqi/rules/junqi/internal/...", "sanqi/rules/tomek"}}

func withoutInlining(packages []string) (flags []string) {
	for _, pattern := range packages {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

// compile returns the files that come from Go: the programs, the glue that
// runs them, and the notices of the libraries inside them.
func (t toolchain) compile() (files, error) {
	tmp, err := os.MkdirTemp("", "sanqi-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tmp) //nolint:errcheck // The system clears what is left.

	paths := map[string]string{
		pageWasm:       filepath.Join(tmp, "wasm"),
		workerWasm:     filepath.Join(tmp, "worker"),
		"wasm_exec.js": filepath.Join(t.goroot, "lib", "wasm", "wasm_exec.js"),
	}
	build := []string{"build", "-trimpath", "-buildvcs=false", "-tags=notables", "-ldflags=-s -w -buildid=", "-o", tmp}
	for _, program := range browserPrograms {
		flags := withoutInlining(slices.Concat(cold, coldIn[program]))
		if _, err := t.run(browser, slices.Concat(build, flags, []string{program})...); err != nil {
			return nil, err
		}
	}

	compiled := files{}
	for name, path := range paths {
		compiled[name], err = os.ReadFile(path)
		if err != nil {
			return nil, err
		}
	}
	compiled["notices.txt"], err = t.notices()
	return compiled, err
}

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

// A toolchain is the go command, aimed at js/wasm.
type toolchain struct {
	module  string // the folder of go.mod
	goroot  string
	version string
}

func findToolchain() (toolchain, error) {
	env, err := toolchain{}.run("env", "GOMOD", "GOROOT", "GOVERSION")
	if err != nil {
		return toolchain{}, err
	}
	if len(env) != 3 || filepath.Base(env[0]) != "go.mod" {
		return toolchain{}, errors.New("run this inside Sanqi's source folder")
	}
	return toolchain{module: filepath.Dir(env[0]), goroot: env[1], version: env[2]}, nil
}

// run runs the go command and returns the lines that it printed.
func (t toolchain) run(args ...string) ([]string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = t.module
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' }), nil
}

// compile returns the files that come from Go: the programs, the glue that
// runs them, and the notices of the libraries inside them.
func (t toolchain) compile() (files, error) {
	tmp, err := os.MkdirTemp("", "sanqi-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tmp) //nolint:errcheck // The system clears what is left.

	overlay, err := t.overlayGoApp(tmp)
	if err != nil {
		return nil, err
	}
	programs := []string{"./cmd/wasm", "./cmd/worker"}
	paths := map[string]string{
		pageWasm:       filepath.Join(tmp, "wasm"),
		workerWasm:     filepath.Join(tmp, "worker"),
		"wasm_exec.js": filepath.Join(t.goroot, "lib", "wasm", "wasm_exec.js"),
	}
	build := []string{
		"build", "-trimpath", "-buildvcs=false", "-tags=notables", "-overlay", overlay, "-ldflags=-s -w -buildid=", "-o", tmp,
	}
	for i, patterns := range [][]string{slices.Concat(notInlined, notInlinedInPage), notInlined} {
		args := slices.Clone(build)
		for _, pattern := range patterns {
			args = append(args, "-gcflags="+pattern+"=-l")
		}
		if _, err := t.run(append(args, programs[i])...); err != nil {
			return nil, err
		}
	}

	compiled := files{}
	for name, path := range paths {
		if compiled[name], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	// The release archives carry the same notices beside the terminal's program.
	compiled["notices.txt"], err = t.notices(append(programs, "./cmd/sanqi"))
	return compiled, err
}

// notInlined lists the packages that have no hot loops in either program, so that
// inlining only makes them larger.
var notInlined = []string{
	"sanqi/app/...", "sanqi/rules/gomoku/record", "sanqi/rules/gomoku/puzzle", "sanqi/rules/coach", "sanqi/rules/diag",
	"sanqi/rules/judge/internal/generate", "sanqi/rules/judge/internal/output", "github.com/...",
	"archive/zip", "bufio", "compress/flate", "context", "embed", "encoding/base64", "encoding/json", "fmt", "hash/...", "html",
	"internal/bisect", "internal/fmtsort", "internal/godebug", "internal/poll", "internal/strconv", "io/...", "log", "net/...",
	"os", "path", "reflect", "sort", "strconv", "syscall", "time", "unique",
}

// notInlinedInPage lists those whose hot loops run only in the worker.
var notInlinedInPage = []string{"sanqi/rules/junqi/..."}

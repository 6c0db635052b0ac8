package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// terminalPrograms are those in the release archives, which carry the site's notices.
var terminalPrograms = []string{"./cmd/sanqi", "./cmd/serve", "./cmd/relay"}

// notices returns the licences of Go and of each module that the programs import.
func (t toolchain) notices() ([]byte, error) {
	modules, err := t.modules(browser, browserPrograms)
	if err != nil {
		return nil, err
	}
	for _, terminal := range terminals {
		inTerminal, err := t.modules(terminal, terminalPrograms)
		if err != nil {
			return nil, err
		}
		modules = append(modules, inTerminal...)
	}
	slices.Sort(modules)

	// Some packagers move Go's licence out of GOROOT. Its vendored libraries bear the same one.
	goNotice, err := notice("The Go runtime and standard library, "+t.version,
		t.goroot, filepath.Dir(t.goroot), filepath.Join(t.goroot, "src", "vendor", "golang.org", "x", "text"))
	if err != nil {
		return nil, err
	}
	text := []byte("Sanqi's page and programs contain the following software.\n" + goNotice)
	for _, module := range slices.Compact(modules) {
		name, dir, _ := strings.Cut(module, "\t")
		next, err := notice(name, dir)
		if err != nil {
			return nil, err
		}
		text = append(text, next...)
	}
	return text, nil
}

// modules returns a line for each package that the programs import from another
// module: the module's path and version, a tab, and its folder.
func (t toolchain) modules(system target, programs []string) ([]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list := []string{"list", "-buildvcs=false", "-deps", "-f", format}
	return t.run(system, append(list, programs...)...)
}

// notice returns the first licence found in dirs, under a heading.
func notice(name string, dirs ...string) (string, error) {
	for _, dir := range dirs {
		for _, file := range []string{"LICENSE", "LICENSE.md", "LICENSE.txt", "COPYING"} {
			if text, err := os.ReadFile(filepath.Join(dir, file)); err == nil {
				return fmt.Sprintf("\n\n%s\n%s\n\n%s\n", name, strings.Repeat("=", len(name)), strings.TrimSpace(string(text))), nil
			}
		}
	}
	return "", fmt.Errorf("%s has no licence file in %s", name, dirs[0])
}

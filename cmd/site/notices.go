package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// notices returns the licences of Go and of each module that the programs import.
func (t toolchain) notices(programs []string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	modules, err := t.run(append([]string{"list", "-e", "-buildvcs=false", "-deps", "-f", format}, programs...)...)
	if err != nil {
		return nil, err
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

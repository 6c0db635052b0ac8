//go:build !embedded

package main

import (
	"io/fs"
	"os"
	"path/filepath"
)

// builtSite returns the dist/site of the tree whose bin/ holds this program,
// or else, as under go run, that of the working directory.
func builtSite() (fs.FS, error) {
	program, _ := os.Executable()
	if program, err := filepath.EvalSymlinks(program); err == nil {
		if site, err := openSite(filepath.Join(filepath.Dir(program), "..", "dist", "site")); err == nil {
			return site, nil
		}
	}
	return openSite(filepath.Join("dist", "site"))
}

//go:build embedded

package main

import (
	"archive/zip"
	_ "embed"
	"io/fs"
	"strings"
)

// The Makefile supplies site.zip when it builds sanqi-serve.
//
//go:embed site.zip
var archive string

// builtSite returns the site inside this program.
func builtSite() (fs.FS, error) {
	return zip.NewReader(strings.NewReader(archive), int64(len(archive)))
}

// Pack writes the files of a folder as a zip archive. It records no times or
// owners, so the same files always give the same archive.
//
//	go run ./cmd/pack DIR ARCHIVE
package main

import (
	"archive/zip"
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"time"
)

func main() {
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: pack DIR ARCHIVE\n  Write the files in DIR to the zip ARCHIVE. The same files always give the same bytes.")
	}
	flag.Parse()
	if flag.NArg() != 2 {
		flag.Usage()
		os.Exit(2)
	}
	archive, err := pack(os.DirFS(flag.Arg(0)))
	if err == nil {
		err = os.WriteFile(flag.Arg(1), archive, 0o644)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "pack %s: %v\n", flag.Arg(0), err)
		os.Exit(1)
	}
}

// epoch is the earliest time that a zip archive can state.
var epoch = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

func pack(dir fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return add(w, dir, name)
	})
	if err != nil {
		return nil, err
	}
	err = w.Close()
	return archive.Bytes(), err
}

func add(w *zip.Writer, dir fs.FS, name string) error {
	info, err := fs.Stat(dir, name)
	if err != nil {
		return err
	}
	content, err := fs.ReadFile(dir, name)
	if err != nil {
		return err
	}
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: epoch}
	header.SetMode(0o644)
	if info.Mode()&0o100 != 0 {
		header.SetMode(0o755)
	}
	file, err := w.CreateHeader(header)
	if err == nil {
		_, err = file.Write(content)
	}
	return err
}

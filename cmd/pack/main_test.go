package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
	"testing/fstest"
	"time"
)

func TestPackKeepsContentAndLeavesOutTheMachine(t *testing.T) {
	var archives [2][]byte
	for i, umask := range []fs.FileMode{0o022, 0o077} {
		var err error
		archives[i], err = pack(fstest.MapFS{
			"sanqi":     {Data: []byte("program"), Mode: 0o777 &^ umask, ModTime: time.Unix(int64(i)*1e9, 0)},
			"doc/a.txt": {Data: []byte("text"), Mode: 0o666 &^ umask},
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(archives[0], archives[1]) {
		t.Error("the same files gave two archives")
	}
	r, err := zip.NewReader(bytes.NewReader(archives[0]), int64(len(archives[0])))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(r, "doc/a.txt"); string(text) != "text" {
		t.Errorf("got %q, %v", text, err)
	}
	if info, err := fs.Stat(r, "sanqi"); err != nil || info.Mode() != 0o755 {
		t.Errorf("the program is %v, %v", info, err)
	}
}

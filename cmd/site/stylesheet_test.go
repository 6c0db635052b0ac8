package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func TestStylesheetsAreJoinedInOrder(t *testing.T) {
	games := fstest.MapFS{
		"go/css/stones.css":   {Data: []byte("go stones")},
		"go/css/board.css":    {Data: []byte("go board")},
		"chess/css/men.css":   {Data: []byte("chess men")},
		"chess/css/._men.css": {Data: []byte("a dot-file")},
		"chess/css/notes.txt": {Data: []byte("not a sheet")},
		"chess/chess.go":      {Data: []byte("not a sheet")},
		"game.go":             {Data: []byte("not a game")},
	}
	s, err := assemble(smallWeb(), games, stubs(""), hosting{})
	if err != nil {
		t.Fatal(err)
	}
	if got := string(s.files[s.inRelease(stylesheet)]); got != "a\nb\nchess men\ngo board\ngo stones\nboot\n" {
		t.Errorf("got %q", got)
	}
	for name := range s.files {
		if path.Ext(name) == ".css" && name != s.inRelease(stylesheet) {
			t.Errorf("%s is also shipped by itself", name)
		}
	}
	if s.version == mustAssemble(t, smallWeb(), stubs("")).version {
		t.Error("the games' sheets do not change the version")
	}
}

func TestSharedStylesheetsNameNoGame(t *testing.T) {
	folders, _ := fs.Glob(os.DirFS(filepath.Join("../..", gamesFolder)), "*/css")
	if len(folders) == 0 {
		t.Fatalf("no game in %s has stylesheets", gamesFolder)
	}
	shared, err := joinSheets(realWeb, fstest.MapFS{})
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(strings.ToLower(string(shared))) {
		for _, folder := range folders {
			if strings.Contains(line, path.Dir(folder)) {
				t.Errorf("this belongs in %s/%s: %s", gamesFolder, folder, line)
			}
		}
	}
}

// The linter does not look inside a custom property, and one of these there would undo every use of it.
func TestStylesheetsUseNoColoursThatOldBrowsersLack(t *testing.T) {
	all, err := joinSheets(realWeb, os.DirFS(filepath.Join("../..", gamesFolder)))
	if err != nil {
		t.Fatal(err)
	}
	for _, found := range regexp.MustCompile(`.*(light-dark|color-mix|oklch|oklab)\(.*|.*\(from .*`).FindAll(all, -1) {
		t.Errorf("%s", found)
	}
}

package main

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// stubs stand in for what the toolchain makes.
func stubs(wasm string) files {
	return files{pageWasm: []byte(wasm), "wasm_exec.js": nil}
}

func mustAssemble(t *testing.T, web fs.FS, compiled files) site {
	t.Helper()
	s, err := assemble(web, fstest.MapFS{}, compiled, hosting{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

var realWeb = os.DirFS("../../web")

func smallWeb() fstest.MapFS {
	return fstest.MapFS{
		index:          {Data: []byte("__VERSION__ __WASM_BYTES__ __RELEASE__ __RECOVER_DIGEST__ __RECOVER__")},
		recovery:       {Data: []byte("mend()\r\n")},
		serviceWorker:  {Data: []byte("__VERSION__ __FILES__")},
		"boot.css":     {Data: []byte("boot")},
		"css/10-b.css": {Data: []byte("b")},
		"css/00-a.css": {Data: []byte("a")},
		"icons/a.png":  {Data: []byte("icon")},
	}
}

func TestVersionFollowsEverySourceAndNothingElse(t *testing.T) {
	first := mustAssemble(t, smallWeb(), stubs("one"))
	web := smallWeb()
	web[".DS_Store"] = &fstest.MapFile{}
	if again := mustAssemble(t, web, stubs("one")); !reflect.DeepEqual(first, again) {
		t.Error("two builds of the same sources differ")
	}
	if mustAssemble(t, smallWeb(), stubs("two")).version == first.version {
		t.Error("another program has the same version")
	}
	for name := range smallWeb() {
		web := smallWeb()
		web[name].Data = append(web[name].Data, '!')
		if mustAssemble(t, web, stubs("one")).version == first.version {
			t.Errorf("a change to %s kept the version", name)
		}
	}
}

func TestThePageAllowsItsOwnScriptByItsDigest(t *testing.T) {
	s := mustAssemble(t, smallWeb(), stubs(""))
	if page := string(s.files[index]); !strings.HasSuffix(page, digest([]byte("mend()\n"))+" mend()\n") {
		t.Errorf("the page is %q", page)
	}
	if _, ok := s.files[s.inRelease(recovery)]; ok {
		t.Error("the script is shipped as a file too")
	}
}

func TestMissingBlankIsAnError(t *testing.T) {
	web := smallWeb()
	web[serviceWorker].Data = []byte("__VERSION__")
	if _, err := assemble(web, fstest.MapFS{}, stubs(""), hosting{}); err == nil || !strings.Contains(err.Error(), "web/sw.js has no __FILES__") {
		t.Errorf("got %v", err)
	}
}

func TestPageAndManifestNameOnlyShippedFiles(t *testing.T) {
	s := mustAssemble(t, realWeb, stubs(""))
	links := regexp.MustCompile(`(?:href=|src=|"src": )"([^"#]+)"`)
	for _, name := range []string{index, "manifest.json"} {
		found := links.FindAllSubmatch(s.files[name], -1)
		if len(found) == 0 {
			t.Errorf("%s names no file", name)
		}
		for _, link := range found {
			if _, ok := s.files[string(link[1])]; !ok {
				t.Errorf("%s names %s, which is not shipped", name, link[1])
			}
		}
	}
}

func TestTheBudgetIsForAllFilesTogetherAfterGzip(t *testing.T) {
	noise := func(size int) []byte { // gzip cannot shrink it.
		b := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(b)
		return b
	}
	for _, test := range []struct {
		name     string
		compiled files
		fits     bool
	}{
		{"large until it is gzipped", files{pageWasm: make([]byte, 2*budget)}, true},
		{"one file takes nearly all", files{workerWasm: noise(budget * 9 / 10)}, true},
		{"too large together", files{pageWasm: noise(budget / 2), "puzzles.txt": noise(budget / 2)}, false},
	} {
		_, err := mustAssemble(t, smallWeb(), test.compiled).checkSize()
		if fits := err == nil; fits != test.fits {
			t.Errorf("%s: got %v", test.name, err)
		}
	}
}

func TestWriteReplacesOnlyTheOldRelease(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"CNAME": {}, "release-notes/1.txt": {}}); err != nil {
		t.Fatal(err)
	}
	var s site
	for _, wasm := range []string{"old", "new", "new"} {
		s = mustAssemble(t, smallWeb(), stubs(wasm))
		if err := s.write(dir); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := fs.Glob(os.DirFS(dir), "*")
	if want := []string{"CNAME", "icons", index, s.inRelease(""), "release-notes", serviceWorker}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if page, _ := os.ReadFile(filepath.Join(dir, index)); !strings.HasPrefix(string(page), s.version+" 3 ") {
		t.Errorf("the page is %q", page)
	}
}

func TestLibraryWithoutALicenceIsAnError(t *testing.T) {
	if _, err := notice("example.com/lib v1.0.0", t.TempDir()); err == nil || !strings.Contains(err.Error(), "example.com/lib") {
		t.Errorf("got %v", err)
	}
}

func TestDownloadsAreLinkedButAreNoPartOfTheRelease(t *testing.T) {
	plain := mustAssemble(t, realWeb, stubs(""))
	linked, err := assemble(realWeb, fstest.MapFS{}, stubs(""), hosting{downloads: "linux-amd64"})
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(plain.files[index]), `name="downloads"`) || !strings.Contains(string(linked.files[index]), `content="linux-amd64"`) {
		t.Error("the page does not follow the flag")
	}
	if linked.version == plain.version {
		t.Error("a browser that has saved one page would never take the other")
	}
	if len(linked.files) != len(plain.files) || strings.Contains(string(linked.files[serviceWorker]), "downloads/") {
		t.Error("the archives would be saved for offline use, or count against the budget")
	}
}

//go:build unix

// Package browsertest drives the built site in real Chromium, for tests.
//
// A test package calls [Main] from TestMain. Each test then calls [Open] and
// acts on the [Page] as a user would. One browser and one build serve the whole
// run; every test has its own host, storage and caches.
//
// A helper waits until it can do its job, and fails the test if it never can.
// A test also fails on an uncaught error in the page, a Go panic, a breach of
// the content security policy or a request to another origin; see [Expect].
//
// Under go test -short no browser starts, and a test is skipped when it asks
// for a site.
//
// The environment may name the browser in CHROME, and a built site in SANQI_SITE.
package browsertest

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// patience is how long a helper waits. It is generous because only a failing
// test uses it up.
const patience = 30 * time.Second

// T is the part of [testing.TB] that this package needs.
type T interface {
	Helper()
	Cleanup(func())
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// scratch holds the run's builds, saved files and browser profile.
var scratch string

// Main starts the browser, runs m and clears up. It returns the exit status.
// If the machine has no browser it says what to install, and fails.
func Main(m interface{ Run() int }) int {
	var err error
	scratch, err = os.MkdirTemp("", "sanqi-browser-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // The system clears what is left.
	if short() {
		return m.Run()
	}
	find := FindBrowser
	if takesShortcuts() {
		find = findForTests
		doubleParallel()
	}
	shared, err := launch(find, filepath.Join(scratch, "profile"))
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer shared.stop()
	chromium = shared.browser
	return m.Run()
}

// Site returns the folder of the site, which it builds on the first call.
func Site(t T) string {
	t.Helper()
	skipIfShort(t)
	dir, err := site()
	check(t, "building the site", err)
	return dir
}

var site = sync.OnceValues(func() (string, error) {
	if dir := os.Getenv("SANQI_SITE"); dir != "" {
		return dir, nil
	}
	return build("")
})

// variants has the folders of the releases that Variant has built, by their extra files.
var variants = struct {
	sync.Mutex
	dirs map[string]string
}{dirs: map[string]string{}}

// Variant returns the folder of another release, with extra files in web/. It
// builds each such release once.
func Variant(t T, extra map[string]string) string {
	t.Helper()
	skipIfShort(t)
	variants.Lock()
	defer variants.Unlock()
	key := fmt.Sprintf("%q", extra)
	if variants.dirs[key] == "" {
		variants.dirs[key] = buildVariant(t, extra)
	}
	return variants.dirs[key]
}

func buildVariant(t T, extra map[string]string) string {
	t.Helper()
	root, err := moduleRoot()
	check(t, "finding the sources", err)
	web := tempDir(t)
	check(t, "copying web/", os.CopyFS(web, os.DirFS(filepath.Join(root, "web"))))
	for name, content := range extra {
		check(t, "adding to web/", os.WriteFile(filepath.Join(web, name), []byte(content), 0o644))
	}
	dir, err := build(web)
	check(t, "building the site", err)
	return dir
}

func build(web string) (string, error) {
	root, err := moduleRoot()
	if err != nil {
		return "", err
	}
	// go test reuses a result until something that the test itself looked at
	// changes. It cannot see what the build reads, so look at the sources here.
	for _, dir := range []string{"app", "cmd", "rules", "web"} {
		_ = fs.WalkDir(os.DirFS(filepath.Join(root, dir)), ".", func(string, fs.DirEntry, error) error { return nil })
	}
	out, err := os.MkdirTemp(scratch, "site-")
	if err != nil {
		return "", err
	}
	cmd := exec.Command("go", "run", "./cmd/site", "-out", out, "-web", cmp.Or(web, "web"))
	cmd.Dir = root
	if log, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, log)
	}
	return out, nil
}

func moduleRoot() (string, error) {
	out, err := exec.Command("go", "env", "GOMOD").Output()
	return filepath.Dir(strings.TrimSpace(string(out))), err
}

func tempDir(t T) string {
	t.Helper()
	dir, err := os.MkdirTemp(scratch, "")
	check(t, "making a folder", err)
	return dir
}

func check(t T, doing string, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", doing, err)
	}
}

//go:build unix

package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// runWithoutBrowser runs one of this package's browser tests in a new process
// that has no browser, and returns what it printed.
func runWithoutBrowser(t *testing.T, flags ...string) (string, error) {
	cmd := exec.Command(os.Args[0], append(flags, "-test.v", "-test.run=^TestKeyboard$")...)
	cmd.Env = append(cmd.Environ(), "CHROME="+filepath.Join(t.TempDir(), "missing"))
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestWithoutABrowserTheRunFailsAndSaysWhatToInstall(t *testing.T) {
	if out, err := runWithoutBrowser(t); err == nil || !strings.Contains(out, "install Chromium or Chrome") {
		t.Errorf("got %v and the output:\n%s", err, out)
	}
}

func TestShortRunNeedsNoBrowserAndSaysWhatItSkips(t *testing.T) {
	if out, err := runWithoutBrowser(t, "-test.short"); err != nil || !strings.Contains(out, "--- SKIP: TestKeyboard") {
		t.Errorf("got %v and the output:\n%s", err, out)
	}
}

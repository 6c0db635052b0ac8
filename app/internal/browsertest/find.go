//go:build unix

package browsertest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/go-rod/rod/lib/launcher"
)

// whatToInstall ends every error that comes of having no browser that works.
const whatToInstall = "install Chromium or Chrome (on Debian: sudo apt-get install chromium), or set CHROME to the path of one; " +
	"`go test -short ./...` runs the tests that need no browser"

// findForTests returns Chromium's headless shell if it is installed and CHROME
// names no other browser. The shell is the same engine with no window round the
// page, and opens one for half the work.
func findForTests() (string, error) {
	if os.Getenv("CHROME") == "" {
		for _, name := range []string{"chromium-headless-shell", "chrome-headless-shell"} {
			if path, err := exec.LookPath(name); err == nil {
				return path, nil
			}
		}
	}
	return FindBrowser()
}

// FindBrowser returns the path of a browser as users have it: the one named
// in CHROME, or else an installed one. Its error says what to install.
func FindBrowser() (string, error) {
	if name := os.Getenv("CHROME"); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("CHROME is %q, which is not a program: %s", name, whatToInstall)
		}
		return path, nil
	}
	if path, ok := launcher.LookPath(); ok {
		return path, nil
	}
	return "", errors.New("the browser tests found no browser: " + whatToInstall)
}

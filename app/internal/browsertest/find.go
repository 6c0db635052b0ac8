//go:build unix

package browsertest

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"github.com/go-rod/rod/lib/launcher"
)

// find returns the path of a browser, and gets one if the machine has none.
func find() (string, error) {
	if name := os.Getenv("CHROME"); name != "" {
		return exec.LookPath(name)
	}
	// go test runs packages side by side. None may install while another does,
	// or start a browser that is half installed.
	unlock, err := lock(filepath.Join(os.TempDir(), fmt.Sprintf("sanqi-browser-%d.lock", os.Geteuid())))
	if err != nil {
		return "", err
	}
	defer unlock()

	if path, ok := launcher.LookPath(); ok {
		return path, nil
	}
	if _, err := os.Stat("/etc/debian_version"); err == nil && os.Geteuid() == 0 {
		fmt.Fprintln(os.Stderr, "Installing Debian's chromium for the browser tests.")
		install := exec.Command("sh", "-c", "apt-get update && apt-get install -y -o DPkg::Lock::Timeout=300 --no-install-recommends chromium")
		install.Env = append(install.Environ(), "DEBIAN_FRONTEND=noninteractive")
		if install.Run() == nil {
			return exec.LookPath("chromium")
		}
	}
	return download()
}

// lock waits until no other process holds the file, and then holds it.
func lock(path string) (unlock func(), err error) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDONLY, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return func() { _ = file.Close() }, nil
}

// download gets the driver's own build of Chromium, once for each user.
func download() (path string, err error) {
	failed := errors.New("none is installed and none could be downloaded")
	defer func() {
		if recover() != nil { // The driver panics on some failures.
			err = failed
		}
	}()
	fetcher := launcher.NewBrowser()
	fetcher.Logger = log.New(io.Discard, "", 0)
	if path, err = fetcher.Get(); err != nil {
		return "", failed
	}
	return path, nil
}

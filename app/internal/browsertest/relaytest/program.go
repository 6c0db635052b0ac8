//go:build unix

package relaytest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// Program returns the path of cmd/relay, built from the present sources. With -short it skips the test.
func Program(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("this test builds the relay, so -short skips it")
	}
	program, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// buildOnce keeps the program in bin/test, where go build links it again only after a change.
var buildOnce = sync.OnceValues(func() (string, error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("finding the module: %w", err)
	}
	root := filepath.Dir(strings.TrimSpace(string(module)))
	// go test forgets a cached result when a file or folder that the test read has changed.
	_, _ = os.ReadDir(filepath.Join(root, "cmd", "relay"))
	_, _ = os.Stat(filepath.Join(root, "go.mod"))

	folder := filepath.Join(root, "bin", "test")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	// Several packages' tests may build at once.
	lock, err := os.Open(folder)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil {
		return "", err
	}
	program := filepath.Join(folder, "relay")
	build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "sanqi/cmd/relay")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the relay: %w\n%s", err, output)
	}
	return program, nil
})

//go:build unix

package relaytest

import (
	"os"
	"os/exec"
	"testing"
)

// Tool returns the path of an installed program. Without it the test is skipped, or fails if SANQI_ALL_TOOLS is set.
func Tool(t testing.TB, name string) string {
	t.Helper()
	program, err := exec.LookPath(name)
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/" + name) // Only root has that on the PATH.
	}
	if err != nil && os.Getenv("SANQI_ALL_TOOLS") != "" {
		t.Fatal("this test needs " + name)
	}
	if err != nil {
		t.Skip("this test needs " + name)
	}
	return program
}

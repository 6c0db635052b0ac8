// Package outside gives tests the optional third-party test data that may lie
// beside the checkout. A test that asks for a file that is not there is
// skipped, and says so.
package outside

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Read returns a data file, such as "tomek/solved.tsv".
func Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(moduleRoot(t), "..", "shared", "data", name))
	if os.IsNotExist(err) {
		t.Skipf("outside data %s is not here", name)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Table returns the rows of a tab-separated data file.
func Table(t testing.TB, name string) [][]string {
	t.Helper()
	var rows [][]string
	for line := range strings.Lines(string(Read(t, name))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows
}

func moduleRoot(t testing.TB) string {
	t.Helper()
	for dir := "."; len(dir) < 60; dir = filepath.Join(dir, "..") {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the test")
	return ""
}

package main

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
)

func TestPuzzlesAreListedInAFormThatSolveReads(t *testing.T) {
	stdout, stderr, status := sanqi("", "puzzles")
	lines := strings.Split(strings.TrimSuffix(stdout, "\n"), "\n")
	if status != exitDone || stderr != "" || len(lines) < 300 {
		t.Fatalf("status %d, %d lines, %q", status, len(lines), stderr)
	}
	for i := 0; i < len(lines); i += 40 {
		columns := strings.Split(lines[i], "\t")
		solved, _, _ := sanqi(columns[0]+"\n", "solve", "gomoku", "-rule", columns[1], "-nodes", "500000")
		if len(columns) != 3 || !strings.HasPrefix(columns[2], "win ") || len(strings.Fields(solved)) != len(strings.Fields(columns[2])) {
			t.Errorf("%q is solved by %q", lines[i], solved)
		}
	}
}

func TestThePlainListOfPuzzlesNeverChanges(t *testing.T) {
	stdout, _, _ := sanqi("", "puzzles")
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(stdout))); got != "8b80d6fc1e773d60409d94924dbb69fb23f5b79ccab66edc9802bc533200a179" {
		t.Errorf("its hash is %s", got)
	}
}

func TestPuzzlesAreListedByKind(t *testing.T) {
	var together string
	for _, c := range []struct {
		kind, task string
		least      int
	}{{"fours", "win ", 400}, {"threats", "win ", 300}, {"defence", "defend ", 150}} {
		stdout, stderr, status := sanqi("", "puzzles", "-kind", c.kind)
		together += stdout
		if status != exitDone || stderr != "" || strings.Count(stdout, "\n") < c.least {
			t.Errorf("%s: status %d, %d lines, %q", c.kind, status, strings.Count(stdout, "\n"), stderr)
		}
		for line := range strings.Lines(stdout) {
			if columns := strings.Split(line, "\t"); len(columns) != 7 || !strings.HasPrefix(columns[2], c.task) || columns[3] != c.kind {
				t.Fatalf("%s: %q", c.kind, line)
			}
		}
	}
	if all, _, _ := sanqi("", "puzzles", "-kind", "all"); len(all) != len(together) {
		t.Error("all is not the three kinds together")
	}
	if stdout, stderr, status := sanqi("", "puzzles", "-kind", "vct"); status == exitDone || stdout != "" || !strings.Contains(stderr, "fours, threats, defence or all") {
		t.Errorf("status %d, %q", status, stderr)
	}
}

package main

import (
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

package main

import (
	"slices"
	"strings"
	"testing"
)

func TestOpening(t *testing.T) {
	stdout, stderr, status := sanqi("h8h9i9\r\n\r\n1. H8 2. G7 3. J10 4. a1\nh8h9\ng7g8h8\nh8h9h11\nh8h8\nj10j11k11s19\n", "opening")
	want := "D4\t花月\tKagetsu\nI13\t彗星\tSuisei\n-\n-\n-\nInvalid\nD4\t花月\tKagetsu\n"
	if stdout != want || status != exitBadInput || !strings.Contains(stderr, "Line 7, column 3: Move 2 (h8) is illegal") {
		t.Errorf("%q, %q, status %d", stdout, stderr, status)
	}
}

func TestUnderABoardProgramsNameItIsTheEngine(t *testing.T) {
	for line, want := range map[string]string{
		`C:\games\pbrain-sanqi.exe`: "pbrain", "/bin/pbrain-sanqi": "pbrain", "pbrain-sanqi help": "help", "/pbrain-x/sanqi": "",
		"./engine": "pbrain", "Engine.exe --force-utf8": "pbrain", "engine help": "help", "engines": "",
	} {
		if got := arguments(strings.Fields(line)); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s stands for %q", line, got)
		}
	}
}

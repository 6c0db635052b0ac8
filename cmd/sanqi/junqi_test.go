package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestMovesJunqi(t *testing.T) {
	rows := ".z.../" + strings.Repeat("...../", 10) + "AZ..."
	stdout, stderr, status := sanqi(rows+" red\r\n"+rows+" blue\n"+rows+"\n", "moves", "junqi")
	if stdout != "a1-a2\n-\nInvalid\n" || !strings.Contains(stderr, "Line 3, column 73") || status != exitBadInput {
		t.Errorf("stdout %q, stderr %q, status %d", stdout, stderr, status)
	}
}

func TestMatchJunqiIsRepeatable(t *testing.T) {
	line := regexp.MustCompile(`^open\teasy\trandom\t\+\d =\d -\d\t[\d.]+% ±[\d.]+\t`)
	args := strings.Fields("match junqi -mode open -n 4 -seed 7 easy random")
	first, stderr, status := sanqi("", args...)
	second, _, _ := sanqi("", args...)
	if score := line.FindString(first); score == "" || !strings.HasPrefix(second, score) || status != exitDone {
		t.Errorf("%q, then %q; stderr %q, status %d", first, second, stderr, status)
	}
}

func TestMatchJunqiWrongCalls(t *testing.T) {
	for args, want := range map[string]string{"-n 0": "at least 1", "-mode blind": "“blind”", "hard nobody": "“nobody”"} {
		if _, stderr, status := sanqi("", strings.Fields("match junqi "+args)...); status != exitWrongCall || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, stderr %q", args, status, stderr)
		}
	}
}

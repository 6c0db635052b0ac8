package main

import (
	"strings"
	"testing"
)

const twoTwos = "........./........./..xx...../....x..../....x..../........./........./........./......... x"

func TestSolveGomokuByThreats(t *testing.T) {
	stdout, _, status := sanqi(twoTwos, "solve", "gomoku", "-by", "threats", "-time", "1m")
	if !strings.HasPrefix(stdout, "win e7 ") || len(strings.Fields(stdout)) != 4 || status != exitDone {
		t.Errorf("status %d, stdout %q", status, stdout)
	}
}

func TestSolveGomoku(t *testing.T) {
	const rest = "/........./........./........./........."
	for _, c := range []struct {
		position, flags, want string
		status                int
	}{
		{"........./oxxx...../....x..../....x..../........." + rest + " x", "", "win e8 f8 e5\n", exitDone},
		{"xxx....../........./oxxx...../........./........." + rest + " x", "-nodes 1", "unknown\n", exitDone},
		{"........./oxxx...../....x..../....x..../........." + rest + " o", "", "none\n", exitDone},
		{"xxx.xx.../........./........./........./........." + rest + " x", "-rule freestyle", "win d9\n", exitDone},
		{"xxx.xx.../........./........./........./........." + rest + " x", "-rule renju", "none\n", exitDone},
		{"xxxxx..../........./........./........./........." + rest + " o", "", "Invalid\n", exitBadInput},
		{"xx/.. x", "", "Invalid\n", exitBadInput},
		{"", "-rule caro", "", exitWrongCall},
		{"........./oxxx...../....x..../....x..../........." + rest + " x", "-by fours -time 1m", "win e8 f8 e5\n", exitDone},
		{twoTwos, "", "none\n", exitDone},
		{"xxx....../........./oxxx...../........./........." + rest + " x", "-by threats -time 1m -nodes 1", "unknown\n", exitDone},
		{"xxx....../........./oxxx...../........./........." + rest + " x", "-by threats -time 1ns", "unknown\n", exitDone},
		{"........./oxxx...../....x..../....x..../........." + rest + " o", "-by threats", "none\n", exitDone},
		{"xxx.xx.../........./........./........./........." + rest + " x", "-by threats", "win d9\n", exitDone},
		{"xxxxx..../........./........./........./........." + rest + " o", "-by threats", "Invalid\n", exitBadInput},
		{"", "-by threes", "", exitWrongCall},
		{"", "-time 0s", "", exitWrongCall},
		{"", "-time 5", "", exitWrongCall},
	} {
		stdout, stderr, status := sanqi(c.position, strings.Fields("solve gomoku "+c.flags)...)
		if stdout != c.want || status != c.status || (stderr == "") != (status == exitDone) {
			t.Errorf("%s %s: status %d, stdout %q, stderr %q", c.position, c.flags, status, stdout, stderr)
		}
	}
}

func TestPbrainExplainsItsErrors(t *testing.T) {
	stdout, _, status := sanqi("BEGIN\nSTART 15\nEND\n", "pbrain")
	if want := "ERROR There is no board yet. Send START first.\nOK\n"; stdout != want || status != exitDone {
		t.Errorf("status %d, stdout %q", status, stdout)
	}
}

// The count signs the search. A change that is meant only to be faster keeps
// it; any other must win a match, and then brings its own count.
func TestBenchSignsTheSearch(t *testing.T) {
	stdout, _, status := sanqi("", "bench", "-depth", "9")
	if want := "nodes 73707\nnodes/s "; !strings.HasPrefix(stdout, want) || status != exitDone {
		t.Errorf("status %d, stdout %q, want %q", status, stdout, want)
	}
}

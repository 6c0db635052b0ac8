package main

import (
	"strings"
	"testing"
)

func TestConvert(t *testing.T) {
	const foul = "g8a15f8c15h9e15h10g15h8"
	for _, c := range []struct {
		stdin, args, stdout, stderr string
		status                      int
	}{
		{"(;B[hh](;W[ig])(;W[ih]))(;B[aa])", "-to pos", "h8i9\n", "", exitDone},
		{"(;B[hh])(;B[aa])", "-to pos -game 2", "a15\n", "", exitDone},
		{"H8", "-to psq -size 9", "Piskvorky 9x9, 11:11, 0\r\n8,2,0\r\n-1\r\n", "", exitDone},
		{"h8i9h8", "-to pos", "h8i9\n", "Line 1, column 5: Move 3 (h8) is illegal. h8 is already taken.", exitBadInput},
		{foul, "-to pos -rule renju", foul + "\n", "two open threes, f8–h8 and h10–h8", exitDone},
		{"h8", "-to pos -game 2", "", "holds one game", exitBadInput},
		{"", "-to sgf", "", "No game was found", exitBadInput},
		{"h8", "", "", "-to pos", exitWrongCall},
		{"h8", "-to pos -size 8", "", "from 9 to 20", exitWrongCall},
		{"h8", "-to pos -rule go", "", "freestyle, standard or renju", exitWrongCall},
		{"h8", "-to pos -game 0", "", "counts from 1", exitWrongCall},
	} {
		stdout, stderr, status := sanqi(c.stdin, strings.Fields("convert "+c.args)...)
		if stdout != c.stdout || status != c.status || !strings.Contains(stderr, c.stderr) || (stderr == "") != (c.stderr == "") {
			t.Errorf("%s of %q: %q, %q, status %d", c.args, c.stdin, stdout, stderr, status)
		}
	}
}

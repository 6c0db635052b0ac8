package main

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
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
	for args, want := range map[string]string{
		"junqi -n 0": "at least 1", "junqi -mode blind": "“blind”", "junqi hard nobody": "“nobody”",
		"junqi4 -mode flip": "“flip”", "junqi4 -mode recorded": "“recorded”",
	} {
		if _, stderr, status := sanqi("", strings.Fields("match "+args)...); status != exitWrongCall || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, stderr %q", args, status, stderr)
		}
	}
}

func TestMatchTakesLayoutsFromAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	layout := junqi.RandomLayout(rand.New(rand.NewPCG(1, 0)))
	folders := fstest.MapFS{
		"good/a.JQL": {Data: layout.JQL()}, "good/b.jgs": {Data: replayFile()}, "good/notes.txt": {},
		"bad/cut.jql": {Data: layout.JQL()[:30]}, "none/notes.txt": {},
	}
	if err := os.CopyFS(".", folders); err != nil {
		t.Fatal(err)
	}
	for _, game := range []string{"junqi", "junqi4"} {
		for folder, want := range map[string]string{"good": "hidden\teasy\trandom\t+2 =0 -0", "bad": "cut.jql", "none": "none"} {
			stdout, stderr, status := sanqi("", "match", game, "-mode", "hidden", "-n", "2", "-layouts", folder, "easy", "random")
			if !strings.Contains(stdout+stderr, want) || (status == exitDone) != (folder == "good") {
				t.Errorf("%s with %s: status %d, stdout %q, stderr %q", game, folder, status, stdout, stderr)
			}
		}
	}
}

func TestSidesAreSwappedAndWorkersChangeNothing(t *testing.T) {
	// A player against itself plays each game twice, once from each side.
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		m := junqiPairing{junqi.Rules{Board: board}, [2]junqiPlayer{{engine: engine.Greedy}, {engine: engine.Greedy}}}.match(6, 1, nil)
		one, three := m.Run(1), m.Run(3)
		one.Thinking, three.Thinking = 0, 0
		if one != three || one.Wins != one.Losses || one.Moves == 0 {
			t.Errorf("%+v and %+v", one, three)
		}
	}
}

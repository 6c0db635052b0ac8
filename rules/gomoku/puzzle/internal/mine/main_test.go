package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/gomoku/puzzle/internal/table"
)

func readFile(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// mine adds to a table, and returns its text and its packed copy.
func mine(t *testing.T, text string, games int) (string, string) {
	dir := t.TempDir()
	file := filepath.Join(dir, "list.tsv")
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := run(options{file: file, games: games, seed: 7}, shares()); err != nil {
		t.Fatal(err)
	}
	return readFile(t, file), readFile(t, filepath.Join(dir, "list.bin"))
}

func TestGeneratingAgainChangesNothing(t *testing.T) {
	released := readFile(t, "../../puzzles.tsv")
	if text, packed := mine(t, released, 5); text != released || packed != readFile(t, "../../puzzles.bin") {
		t.Error("the table has room for more puzzles, or puzzles.bin is out of date: run go generate")
	}
}

func TestMiningOnlyAddsAndFollowsTheSeed(t *testing.T) {
	kept := strings.Join(slices.Collect(strings.Lines(readFile(t, "../../puzzles.tsv")))[395:405], "")
	text, _ := mine(t, kept, 6)
	if again, _ := mine(t, kept, 6); !strings.HasPrefix(text, kept) || text == kept || text != again {
		t.Errorf("Six games gave:\n%s", text)
	}
}

func TestTheWorkOfAChoice(t *testing.T) {
	// Two of the four fours of an open three win; the others are blocked in the gap.
	rows, err := table.Parse("freestyle\th8 a1 i8 a15 j8 o1\tk8\t-\tfours\t1\t1\t-")
	if err != nil {
		t.Fatal(err)
	}
	if work := newMiner(nil, shares(), 1).attackWork(&rows[0]); work != 1 {
		t.Errorf("got %v bits", work)
	}
}

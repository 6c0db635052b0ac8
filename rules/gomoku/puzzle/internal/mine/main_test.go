package main

import (
	"strings"
	"testing"
)

func TestTheSameSeedMinesTheSamePuzzles(t *testing.T) {
	mine := func() string {
		m := newMiner(7)
		for range 60 {
			m.dig()
		}
		return m.table()
	}
	table := mine()
	if lines := strings.Count(table, "\n"); lines < 5 || strings.Count(table, "\t") != 3*lines || table != mine() {
		t.Errorf("60 games gave:\n%s", table)
	}
}

package ui

import (
	"strings"
	"testing"
)

func TestALongTextIsCutBetweenCharacters(t *testing.T) {
	if shown, cut := Shorten(strings.Repeat("棋", mostShown)); !cut || shown != strings.Repeat("棋", mostShown/3)+"…" {
		t.Errorf("it ends in %q", shown[len(shown)-12:])
	}
	if shown, cut := Shorten("好棋"); cut || shown != "好棋" {
		t.Errorf("got %q", shown)
	}
}

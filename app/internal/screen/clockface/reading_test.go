package clockface

import (
	"testing"
	"time"
)

func TestAReadingLastsUntilItChanges(t *testing.T) {
	for milliseconds, want := range map[int]string{
		10_800_000: "180:00", 300_000: "5:00", 299_001: "5:00", 59_000: "0:59", 10_001: "0:11", 10_000: "0:10", 9_900: "9.9", 1: "0.1", 0: "0.0",
	} {
		left := time.Duration(milliseconds) * time.Millisecond
		text, lasts := reading(left)
		if text != want || lasts <= 0 {
			t.Errorf("%v: got %s for %v, want %s", left, text, lasts, want)
		}
		before, _ := reading(left - lasts + 1)
		if after, _ := reading(max(left-lasts, 0)); left > 0 && (before != text || after == text) {
			t.Errorf("%v: after %v it goes from %s to %s", left, lasts, before, after)
		}
	}
}

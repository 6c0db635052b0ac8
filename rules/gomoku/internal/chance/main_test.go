package main

import (
	"math"
	"testing"
)

func TestFitFindsAKnownScale(t *testing.T) {
	var samples []sample
	for score := -900; score <= 900; score += 50 {
		samples = append(samples, sample{score: score, points: 1 / (1 + math.Exp(-float64(score)/340))})
	}
	if got := fit(samples); math.Abs(got-340) > 1 {
		t.Errorf("scale %.1f, want 340", got)
	}
}

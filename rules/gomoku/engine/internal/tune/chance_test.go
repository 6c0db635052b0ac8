package main

import (
	"math"
	"testing"
)

func TestFitFindsAKnownScale(t *testing.T) {
	var forecasts []forecast
	for score := -900; score <= 900; score += 50 {
		forecasts = append(forecasts, forecast{score: score, points: 1 / (1 + math.Exp(-float64(score)/340))})
	}
	if got := fitScale(forecasts); math.Abs(got-340) > 1 {
		t.Errorf("scale %.1f, want 340", got)
	}
}
